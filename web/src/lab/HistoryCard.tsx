import { useSignal } from "@preact/signals";
import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { unitOf } from "../engine/methods";
import type { GenerationStats, GeneticDetail } from "../engine/types";
import { Chart, type Series } from "../kit/chart/Chart";
import { Tabs } from "../kit/Tabs";
import { faded } from "../render/color";
import { palette } from "../render/palette";
import { play, seek } from "../runs/playback";
import type { PaneSide } from "../runs/runs";
import { runs } from "../runs/runs";
import { showError } from "../ui/notices";
import { useHistory } from "./history";

const CHARTS = { fitness: "Fitness", diversity: "Diversity", cost: "Route cost", credit: "Credit" };
const CAUSES = [
  ["founding", "Founding", "muted"],
  ["crossover", "Crossover", "firstParent"],
  ["mutation", "Mutation", "goal"],
  ["local_search", "Local search", "secondParent"],
] as const;

function seriesOf(
  chart: keyof typeof CHARTS,
  history: GenerationStats[],
  detail: GeneticDetail | null,
  color: string,
): Series[] {
  const of = (value: (stats: GenerationStats) => number | null) => history.map(value);
  if (chart === "diversity") {
    return [
      {
        label: "Genes in which two individuals differ, %",
        color,
        look: "bold",
        values: of(({ diversity }) => 100 * diversity),
      },
    ];
  }
  if (chart === "credit")
    return CAUSES.map(([cause, label, ink]) => ({
      label,
      color: palette.value[ink],
      look: "bold",
      values: of(({ credit }) => credit[cause]),
    }));
  if (chart === "cost") {
    const seed = detail?.seed_cost;
    return [
      { label: "Best, once it arrives", color, look: "bold", values: of(({ cost }) => cost) },
      { label: "Optimal", color: palette.value.astar, look: "dashed", values: of(() => detail?.optimal ?? null) },
      ...(seed ? [{ label: "Greedy seed", color: palette.value.greedy, values: of(() => seed) }] : []),
    ];
  }
  const upper = of(({ best, mean, spread }) => Math.min(mean + spread, best));
  return [
    { label: "Best", color, look: "bold", values: of(({ best }) => best) },
    { label: "Mean", color: faded(color, 0.7), values: of(({ mean }) => mean) },
    { label: "Spread", color: faded(color, 0.15), values: of(({ mean, spread }) => mean - spread), upper },
  ];
}

async function keepEvolving(side: PaneSide, from: number): Promise<void> {
  await changeSettings((draft) => {
    draft[side].genetic.extra_generations += 100;
  });
  // The frame still has the old length, by which this step would count as the end.
  runs[side].receive({});
  seek(runs[side], from);
  play();
}

export function HistoryCard({ side }: { side: PaneSide }) {
  const [run, history, chart] = [runs[side], useHistory(side), useSignal<keyof typeof CHARTS>("fitness")];
  const report = run.frame.value?.report;
  const detail = report?.detail.kind === "genetic" ? report.detail : null;
  const { method, genetic } = settings.value[side];
  const title = `${chart.value === "credit" ? "Fitness gained" : CHARTS[chart.value]} by ${unitOf(method).toLowerCase()}`;
  return (
    <section class="card" aria-label="Charts">
      <header>
        <h2>{title}</h2>
        <Tabs names={CHARTS} chosen={chart.value} choose={(name) => (chart.value = name)} />
      </header>
      <Chart
        label={title}
        x={history.map(({ generation }) => generation)}
        range={[0, report?.length || 1]}
        marker={report?.step}
        onPick={(generation) => seek(run, Math.round(generation))}
        series={seriesOf(chart.value, history, detail, palette.value[method])}
      >
        {report && report.length > 0 && report.step === report.length && genetic.evaluations === null ? (
          <button type="button" class="link" onClick={() => keepEvolving(side, report.length).catch(showError)}>
            Keep evolving
          </button>
        ) : (
          <span class="hint">Click to jump</span>
        )}
      </Chart>
    </section>
  );
}
