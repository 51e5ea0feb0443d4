// What a pane of the Compare view says about its frame.
import { faded } from "../canvas/color";
import { closedColor, deadEndKeys, type Inks } from "../canvas/picture";
import type { Key } from "../canvas/scene";
import type { Cell, Frame, GeneticDetail, Pane, Report, SearchDetail } from "../engine/types";
import { cellText, gap, number } from "../ui/format";
import type { Figure, Summary } from "../ui/RunPane";

function noRoute(nearest: Cell | null, inks: Inks): Summary {
  const remark = `The goal is cut off.${nearest ? ` The nearest reachable cell is ${cellText(nearest)}.` : ""}`;
  return { keys: deadEndKeys(inks), figures: [["No route", "to the goal"]], remark };
}

const routeFigures = (moves: number | null, cost: number | null): Figure[] => [
  [moves === null ? "–" : number(moves), "steps"],
  [cost === null ? "–" : number(cost), "cost"],
];

function ofSearch(report: Report, detail: SearchDetail, inks: Inks): Summary {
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
  return { keys, figures: [expanded, [number(detail.open), "open"], ...routeFigures(detail.moves, detail.cost)] };
}

function ofEvolution(report: Report, detail: GeneticDetail, pane: Pane, inks: Inks): Summary {
  const stats = detail.history.at(-1);
  const blind = detail.blind
    ? "The paper's GA moves 4 ways and is blind to costs; its gap is to the 4-way optimum."
    : "";
  if (!stats) {
    const summary = noRoute(detail.nearest, inks);
    return { ...summary, remark: `${summary.remark} ${blind}` };
  }
  const keys: Key[] = [
    { label: "Population", color: faded(inks.own, 0.35), look: "fill" },
    { label: "Best", color: inks.own, look: "line" },
    { label: "Optimal", color: inks.colors.astar, look: "dashed" },
  ];
  const figures: Figure[] = [
    ...routeFigures(detail.moves, stats.cost),
    [stats.cost === null ? "–" : gap(stats.cost, detail.optimal ?? 0), "over optimal"],
    [`${number(stats.arrivals)} / ${number(pane.genetic.population)}`, "reach the goal"],
  ];
  return { keys, figures, remark: report.status === "gave-up" ? `The best did not arrive. ${blind}` : blind };
}

export function summarise(frame: Frame | null, pane: Pane, inks: Inks): Summary {
  const report = frame?.report;
  if (report?.detail.kind === "search") return ofSearch(report, report.detail, inks);
  if (report?.detail.kind === "genetic") return ofEvolution(report, report.detail, pane, inks);
  return { keys: [], figures: [] };
}
