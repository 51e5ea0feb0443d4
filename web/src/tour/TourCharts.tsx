import { useSignal } from "@preact/signals";
import { settings } from "../document/document";
import { supports } from "../engine/methods";
import type { TourStats } from "../engine/types";
import { Chart, type Series } from "../kit/chart/Chart";
import { Tabs } from "../kit/Tabs";
import { useLongest } from "../lab/history";
import { faded } from "../render/color";
import { palette } from "../render/palette";
import { seek } from "../runs/playback";
import { type PaneSide, runs } from "../runs/runs";

const CHARTS = { cost: "Cost", diversity: "Diversity" };

export function TourCharts({ side }: { side: PaneSide }) {
  const [run, { method }, asked] = [runs[side], settings.value[side], useSignal<keyof typeof CHARTS>("cost")];
  const report = run.frame.value?.report;
  const detail = report?.detail.kind === "tour" ? report.detail : null;
  const history = useLongest(side, detail?.history ?? [], ({ step }) => step);
  const [breeds, color, optimal] = [supports(method, "population"), palette.value[method], detail?.optimal ?? null];
  const chart = breeds ? asked.value : "cost";
  const of = (value: (stats: TourStats) => number | null) => history.map(value);
  const other = breeds ? "Mean" : supports(method, "temperature") && "Current";
  const costs: (Series | false)[] = [
    { label: "Best", color, look: "bold", dots: report?.length === 0, values: of(({ best }) => best) },
    other && { label: other, color: faded(color, 0.55), values: of(({ mean }) => mean) },
    optimal !== null && { label: "Optimal", color: palette.value.astar, look: "dashed", values: of(() => optimal) },
  ];
  const diversity: Series = {
    label: "Edges in which two tours differ, %",
    color,
    look: "bold",
    values: of(({ diversity }) => (diversity === null ? null : 100 * diversity)),
  };
  // Every step spends the same, so the axis can reach the end of the run before the run does.
  const [first, last] = [history[0]?.evaluations ?? 0, history.at(-1)];
  const each = last?.step ? (last.evaluations - first) / last.step : 1;
  const title = `${CHARTS[chart]} by evaluations`;
  return (
    <section class="card" aria-label="Charts">
      <header>
        <h2>{title}</h2>
        {breeds && <Tabs names={CHARTS} chosen={chart} choose={(name) => (asked.value = name)} />}
      </header>
      <Chart
        key={report?.length === 0}
        label={title}
        x={history.map(({ evaluations }) => evaluations)}
        range={[0, first + each * (report?.length || 1)]}
        marker={detail?.history.at(-1)?.evaluations}
        onPick={(spent) => seek(run, Math.round((spent - first) / each))}
        series={chart === "cost" ? costs.filter((series) => series !== false) : [diversity]}
      >
        <span class="hint">Click to jump</span>
      </Chart>
    </section>
  );
}
