import { useSignal } from "@preact/signals";
import type { Row } from "../engine/types";
import { Chart, type Series } from "../kit/chart/Chart";
import { distinctColor } from "../kit/chart/chartLayout";
import { Checks } from "../kit/fields";
import { Tabs } from "../kit/Tabs";
import { dark } from "../render/palette";
import { showError } from "../ui/notices";
import { aligned, closeUp, curveName, type Quantity } from "./curveSeries";
import { exportCurves, type Results } from "./runner";

const QUANTITIES: Record<Quantity, { tab: string; title: string; remark: string }> = {
  cost: { tab: "Cost", title: "Cost of the best", remark: "A curve has a point only where every run has a solution." },
  fitness: {
    tab: "Fitness",
    title: "Highest fitness",
    remark: "Methods with different fitness functions cannot be compared by it.",
  },
  diversity: {
    tab: "Diversity",
    title: "Diversity, %",
    remark: "It is the share of genes, or of a tour's edges, in which two individuals differ.",
  },
};
const MOST_AT_FIRST = 8;
const MOST_OFFERED = 60;

/** Every configuration's progress by evaluations, averaged over its seeds. */
export function Curves(results: Results) {
  const { rows } = results.table;
  const [asked, isClose, hidden] = [
    useSignal<Quantity | null>(null),
    useSignal(false),
    useSignal<Record<string, boolean>>({}),
  ];
  const having = (quantity: Quantity): Row[] => rows.filter(({ curve }) => curve.some((point) => point[quantity]));
  const offered = (Object.keys(QUANTITIES) as Quantity[]).filter((quantity) => having(quantity).length > 0);
  const quantity = offered.find((each) => each === asked.value) ?? offered[0] ?? "cost";
  const { title, remark } = QUANTITIES[quantity];
  const all = rows.filter(({ curve }) => curve.length > 0);
  const listed = all.slice(0, MOST_OFFERED).map((row) => ({ row, name: curveName(row, rows) }));
  const ticked = listed.filter(({ name }, place) => !(hidden.value[name] ?? place >= MOST_AT_FIRST));
  const curves = ticked.map(({ row }) => row.curve);
  const { x, lines } = aligned(curves, quantity);
  const series = lines.flatMap(({ mean, low, high }, place): Series[] => {
    const [label, points] = [ticked[place]?.name ?? "", mean.filter((value) => value != null).length];
    const color = (opacity?: number): string => distinctColor(place, lines.length, dark.value, opacity);
    if (points === 0) return [];
    return [
      { label: `${label}, 95% interval`, color: color(0.16), values: low, upper: high, unlisted: true },
      { label, color: color(), look: "bold", dots: points === 1, values: mean },
    ];
  });
  const lacking = ticked.filter(({ row }) => !row.curve.some((point) => point[quantity])).map(({ name }) => name);
  const zooms = quantity !== "diversity";
  return (
    <section class="card curves" aria-label="Convergence">
      <header>
        <h2>
          {title} <small>by evaluations; the mean of the runs, with its 95% interval</small>
        </h2>
        <Tabs<string>
          names={Object.fromEntries(offered.map((each) => [each, QUANTITIES[each].tab]))}
          chosen={quantity}
          choose={(name) => (asked.value = offered.find((each) => each === name) ?? null)}
        />
        {zooms && (
          <label class="switch">
            <input type="checkbox" checked={isClose.value} onChange={() => (isClose.value = !isClose.value)} /> Close-up
          </label>
        )}
        <button
          type="button"
          disabled={results.state === "running"}
          onClick={() => exportCurves(results).catch(showError)}
        >
          Export curves
        </button>
      </header>
      <Chart
        label={`${title} by evaluations`}
        x={x}
        range={[0, x.at(-1) || 1]}
        series={series}
        limits={zooms && isClose.value ? closeUp(curves, quantity) : undefined}
      />
      <p class="remark">
        {remark} {lacking.length > 0 && `There is no curve for ${lacking.join("; ")}.`}
      </p>
      {all.length > MOST_AT_FIRST && (
        <details class="more">
          <summary>{`Showing ${ticked.length} of ${all.length} rows`}</summary>
          <Checks
            hint={
              all.length > listed.length
                ? `These are the first ${listed.length}. Export curves has the rest.`
                : undefined
            }
            choices={listed.map(({ name }) => [name, name] as const)}
            value={ticked.map(({ name }) => name)}
            set={(names) =>
              (hidden.value = Object.fromEntries(listed.map(({ name }) => [name, !names.includes(name)])))
            }
          />
        </details>
      )}
    </section>
  );
}
