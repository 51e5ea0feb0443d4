// What a pane of the Compare view says about its frame.
import { faded } from "../canvas/color";
import { closedColor, deadEndKeys, type Inks } from "../canvas/picture";
import type { Key } from "../canvas/scene";
import type { Cell, Frame, GeneticDetail, Pane, Report, SearchDetail, Settings } from "../engine/types";
import { cellText, gap, number, percent } from "../ui/format";
import type { Figure, Summary } from "../ui/RunPane";

function noRoute(nearest: Cell | null, inks: Inks): Summary {
  const remark = `The goal is cut off.${nearest ? ` The nearest reachable cell is ${cellText(nearest)}.` : ""}`;
  return { keys: deadEndKeys(inks), figures: [["No route", "to the goal"]], remark };
}

const routeFigures = (moves: number | null, cost: number | null): Figure[] => [
  [moves === null ? "–" : number(moves), "steps"],
  [cost === null ? "–" : number(cost), "cost"],
];

export function ofSearch(report: Report, detail: SearchDetail, inks: Inks): Summary {
  const expanded: Figure = [number(report.step), "expanded"];
  if (report.status === "no-route") {
    const summary = noRoute(detail.nearest, inks);
    return { ...summary, figures: [expanded, ...summary.figures] };
  }
  const keys: Key[] = [
    { label: "Open", color: inks.colors.open, look: "fill" },
    { label: "Closed", color: closedColor(inks.own), look: "fill" },
    { label: "Current", color: inks.own, look: "fill" },
    { label: "Route", color: inks.own, look: "line" },
  ];
  if (detail.in_range !== null)
    keys.push({
      label: `Within budget: ${number(detail.in_range)} cells`,
      color: faded(inks.colors.start, 0.4),
      look: "fill",
    });
  const figures: Figure[] = [expanded, [number(detail.open), "open"], ...routeFigures(detail.moves, detail.cost)];
  const { cost, optimal, nearest } = detail;
  if (cost !== null && optimal !== null) {
    figures.push(
      cost < optimal * (1 - 1e-9)
        ? [`−${percent(1 - cost / optimal)}`, "under the grid's best"]
        : [gap(cost, optimal), "over optimal"],
    );
  }
  const remarks = [
    detail.overestimates && "This estimate can be too high, so the route may not be the cheapest.",
    nearest && `The goal is cut off, so the route ends at ${cellText(nearest)}.`,
    report.status === "gave-up" && "It gave up at its step budget.",
  ];
  return { keys, figures, remark: remarks.filter(Boolean).join(" ") };
}

function ofEvolution(report: Report, detail: GeneticDetail, pane: Pane, inks: Inks, chosen: boolean): Summary {
  const stats = detail.history.at(-1);
  const blind = detail.blind
    ? "The paper's GA moves 4 ways and is blind to costs; its gap is to the 4-way optimum."
    : "";
  if (!stats) {
    const summary = noRoute(detail.nearest, inks);
    return { ...summary, remark: `${summary.remark} ${blind}` };
  }
  const { own, colors } = inks;
  const keys: Key[] = chosen
    ? [
        { label: "Chosen", color: own, look: "line" },
        { label: "A", color: colors.firstParent, look: "line" },
        { label: "B", color: colors.secondParent, look: "line" },
        { label: "Cut", color: colors.ink, look: "ring" },
        { label: "Mutated", color: colors.goal, look: "line" },
        { label: "Invalid", color: colors.ink, look: "dot" },
      ]
    : [
        { label: "Population", color: faded(own, 0.45), look: "ramp" },
        { label: "Best", color: own, look: "line" },
      ];
  keys.push({ label: "Optimal", color: colors.astar, look: "dashed" });
  if (detail.seed_cost !== null) keys.push({ label: "Greedy seed", color: colors.greedy, look: "line" });
  const figures: Figure[] = [
    ...routeFigures(detail.moves, stats.cost),
    [stats.cost === null ? "–" : gap(stats.cost, detail.optimal ?? 0), "over optimal"],
    [`${number(stats.arrivals)} / ${number(pane.genetic.population)}`, "reach the goal"],
  ];
  if (detail.seed_cost && stats.cost !== null) {
    const gain = percent(Math.max(0, 1 - stats.cost / detail.seed_cost));
    return {
      keys,
      figures,
      remark: `Greedy search's route cost ${number(detail.seed_cost)}; evolution has saved ${gain}.`,
    };
  }
  return { keys, figures, remark: report.status === "gave-up" ? `The best did not arrive. ${blind}` : blind };
}

export function summarise(frame: Frame | null, pane: Pane, { route }: Settings, inks: Inks, chosen: boolean): Summary {
  const report = frame?.report;
  if (report?.detail.kind === "search") {
    const summary = ofSearch(report, report.detail, inks);
    if (pane.method !== "jps" || report.status === "no-route") return summary;
    const keys = summary.keys.map((key) => (key.label === "Open" ? { ...key, label: "Jump point" } : key));
    return { ...summary, keys: [...keys, { label: "Scan", color: inks.colors.muted, look: "line" }] };
  }
  if (report?.detail.kind !== "genetic") return { keys: [], figures: [] };
  const summary = ofEvolution(report, report.detail, pane, inks, chosen);
  const ignores = route.waypoints.length + route.goals.length + route.turn_penalty > 0 || route.smooth;
  return ignores ? { ...summary, remark: `A GA leaves out the route's extras. ${summary.remark}` } : summary;
}
