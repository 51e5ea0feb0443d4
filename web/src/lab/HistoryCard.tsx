import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { faded } from "../canvas/color";
import { palette } from "../canvas/palette";
import type { GenerationStats, GeneticDetail } from "../engine/types";
import { Chart, type Series } from "../kit/Chart";
import { Tabs } from "../kit/Tabs";
import { changeSettings } from "../state/actions";
import { map, settings } from "../state/document";
import { complain } from "../state/notices";
import { play, seek } from "../state/playback";
import type { PaneSide } from "../state/runs";
import { runs } from "../state/runs";

/** The longest history seen of the current run, so that going back does not erase the chart. */
function useHistory(side: PaneSide): GenerationStats[] {
  const kept = useRef<{ of: unknown[]; history: GenerationStats[] }>({ of: [], history: [] });
  const detail = runs[side].frame.value?.report.detail;
  const history = detail?.kind === "genetic" ? detail.history : [];
  const of = [map.value, settings.value];
  if (of.some((part, index) => part !== kept.current.of[index])) {
    // Until the worker catches up, the frame is of the run before.
    kept.current = { of: runs[side].busy.value ? [] : of, history };
  } else if ((history.at(-1)?.generation ?? 0) >= (kept.current.history.at(-1)?.generation ?? 0)) {
    kept.current.history = history;
  }
  return kept.current.history;
}

const CHARTS = { fitness: "Fitness", diversity: "Diversity", cost: "Route cost" };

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
  runs[side].frame.value = null;
  seek(runs[side], from);
  play();
}

export function HistoryCard({ side }: { side: PaneSide }) {
  const [run, history, chart] = [runs[side], useHistory(side), useSignal<keyof typeof CHARTS>("fitness")];
  const report = run.frame.value?.report;
  const detail = report?.detail.kind === "genetic" ? report.detail : null;
  const title = `${CHARTS[chart.value]} by generation`;
  return (
    <section class="card" aria-label="Charts">
      <header>
        <h2>{title}</h2>
        <Tabs names={CHARTS} chosen={chart} />
      </header>
      <Chart
        label={title}
        x={history.map(({ generation }) => generation)}
        range={[0, report?.length || 1]}
        marker={report?.step}
        onPick={(generation) => seek(run, Math.round(generation))}
        series={seriesOf(chart.value, history, detail, palette.value[settings.value[side].method])}
      >
        {report && report.length > 0 && report.step === report.length ? (
          <button type="button" class="link" onClick={() => keepEvolving(side, report.length).catch(complain)}>
            Keep evolving
          </button>
        ) : (
          <span class="hint">Click to jump</span>
        )}
      </Chart>
    </section>
  );
}
