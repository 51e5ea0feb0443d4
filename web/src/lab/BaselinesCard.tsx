import { settings } from "../document/document";
import { METHODS } from "../engine/methods";
import type { GenerationStats } from "../engine/types";
import { Chart, type Series } from "../kit/chart/Chart";
import { palette } from "../render/palette";
import { PANE_NAMES, type PaneSide } from "../runs/runs";
import { useHistory } from "./history";

/** A run's cost at each of some evaluations, for as long as it ran. */
function costsAt(spent: number[], history: GenerationStats[]): (number | null)[] {
  const end = history.at(-1)?.evaluations ?? 0;
  return spent.map((count) =>
    count > end ? null : (history.findLast(({ evaluations }) => evaluations <= count)?.cost ?? null),
  );
}

/** Both panes on one axis. A generation of one method may cost far more than a generation of another. */
export function BaselinesCard() {
  const histories = { left: useHistory("left"), right: useHistory("right") };
  const spent = [...new Set([...histories.left, ...histories.right].map(({ evaluations }) => evaluations))].sort(
    (a, b) => a - b,
  );
  const [left, right] = [settings.value.left.method, settings.value.right.method];
  const seriesOf = (side: PaneSide): Series => ({
    label: left === right ? PANE_NAMES[side] : METHODS[settings.value[side].method].name,
    color: side === "right" && left === right ? palette.value.ink : palette.value[settings.value[side].method],
    look: "bold",
    values: costsAt(spent, histories[side]),
  });
  return (
    <section class="card" aria-label="By evaluations">
      <h2>
        Cost of the best route by evaluations spent <small>local search pays for each try</small>
      </h2>
      <Chart
        label="Cost by evaluations"
        x={spent}
        range={[0, spent.at(-1) || 1]}
        series={[seriesOf("left"), seriesOf("right")]}
      />
    </section>
  );
}
