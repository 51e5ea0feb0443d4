// What a pane of the Compare view says about its frame.

import { closedColor, deadEndKeys, type Inks, reopenedKeys } from "../canvas/picture";
import { LIMIT_REASONS } from "../engine/limits";
import { isBaseline, uses } from "../engine/methods";
import { runsAs } from "../engine/operators";
import type {
  Cell,
  Frame,
  GeneticDetail,
  Lab,
  Line,
  Pane,
  Picture,
  Report,
  Role,
  SearchDetail,
  TradeoffDetail,
  Waypoint,
} from "../engine/types";
import { cellWord, isGraph } from "../graph/names";
import { cellText, compact, count, gap, noun, number, openLabel, percent } from "../kit/format";
import type { Figure, Summary } from "../kit/RunPane";
import { faded } from "../render/color";
import type { Key } from "../render/scene";
import { summariseTour } from "../tour/summary";
import { sentence } from "../ui/notices";
import { withVerdict } from "./verdictSummary";

const cutOff = (waypoint: Waypoint | null): string =>
  `${waypoint ? `Waypoint ${waypoint.number}, at ${cellText(waypoint.cell)},` : "The goal"} is cut off`;

function noRoute(nearest: Cell | null, waypoint: Waypoint | null, inks: Inks): Summary {
  const remark = `${cutOff(waypoint)}.${nearest && !isGraph.value ? ` The nearest reachable cell is ${cellText(nearest)}.` : ""}`;
  const figure: Figure = ["No route", waypoint ? `to waypoint ${waypoint.number}` : "to the goal"];
  return { keys: deadEndKeys(inks), figures: [figure], remark };
}

const routeFigures = (length: number | null, unit: string, cost: number | null): Figure[] => [
  [length === null ? "–" : number(length), noun(length, unit)],
  [cost === null ? "–" : number(cost), "cost"],
];

export function ofSearch(report: Report, detail: SearchDetail, inks: Inks): Summary {
  if (detail.refusal) return { keys: [], figures: [], remark: sentence(detail.refusal) };
  const expanded: Figure = [number(report.step), "expanded"];
  if (report.status === "no-route") {
    const summary = noRoute(detail.nearest, detail.waypoint, inks);
    return { ...summary, figures: [expanded, ...summary.figures] };
  }
  const keys: Key[] = [
    { label: "Open", color: inks.colors.open, look: "fill" },
    { label: detail.tree_search ? "Expanded" : "Closed", color: closedColor(inks.own), look: "fill" },
    { label: "Current", color: inks.own, look: "fill" },
    { label: "Route", color: inks.own, look: "line" },
  ];
  if (detail.reopened !== null) keys.push(...reopenedKeys(inks));
  if (detail.in_range !== null)
    keys.push({
      label: `Within budget: ${count(detail.in_range, cellWord())}`,
      color: faded(inks.colors.start, 0.4),
      look: "fill",
    });
  const { cost, optimal, nearest, moves, segments } = detail;
  const route = routeFigures(segments ?? moves, segments === null ? "step" : "segment", cost);
  const figures: Figure[] = [expanded, [number(detail.open), openLabel(detail)], ...route];
  if (detail.reopened !== null) figures.splice(2, 0, [number(detail.reopened), "reopened"]);
  if (cost !== null && optimal !== null) {
    figures.push(
      cost < optimal * (1 - 1e-9)
        ? [`−${percent(Math.max(1 - cost / optimal, 0.001))}`, "under the grid's best"]
        : [gap(cost, optimal), "over optimal"],
    );
  }
  const remarks = [
    detail.open_cells !== null &&
      "With a turn penalty, each heading in a cell is a state of its own. A cell shows its cheapest, so a closed cell may still hold open states.",
    detail.overestimates &&
      !detail.admissibility &&
      "This heuristic can be too high, so the route may not be the cheapest.",
    nearest && `${cutOff(detail.waypoint)}, so the route ends at ${cellText(nearest)}.`,
    detail.tree_search &&
      `A tree search has no closed set. A ${cellWord()} shows its cheapest open path, if it has one.`,
    detail.tests_early && "The goal is tested early, so the route may not be the cheapest.",
    report.status === "gave-up" &&
      (detail.limit === "beam" || detail.limit === "paths"
        ? `${LIMIT_REASONS[detail.limit]}, so it gave up.`
        : "It gave up at its step budget."),
  ];
  return { keys, figures, remark: remarks.filter(Boolean).join(" ") };
}

/** The best of generation 0 is the seeding's doing. Only what comes after is evolution's. */
function savings({ seed_cost: seed, history }: GeneticDetail): string {
  const [first, last] = [history[0]?.cost, history.at(-1)?.cost];
  if (!seed || first == null || last == null) return "";
  const saved = (from: number, to: number): string => percent(Math.max(0, from - to) / seed);
  const since = history.length > 1 ? `, and evolution ${saved(first, last)}` : "; evolution has not begun";
  return `Greedy search's route cost ${number(seed)}. Seeding saved ${saved(seed, first)} of that${since}.`;
}

const CROWDS: Partial<Record<Pane["method"], string>> = { annealing: "Current", "random-search": "This step's tries" };

/** Only what is drawn: a founder has no parents, and a copy has no cut. */
function lineageKeys({ chosen }: Lab, { lines }: Picture, pane: Pane, { own, colors }: Inks): Key[] {
  const method = runsAs(pane);
  const { origin, rank } = chosen;
  const ranks = origin.kind === "child" ? origin.parents : origin.kind === "elite" ? [origin.parent] : [];
  const parentKey = ({ index }: Line): Key => ({
    label: `Parent ${index ? "B" : "A"} (#${(ranks[index] ?? 0) + 1})`,
    color: index ? colors.secondParent : colors.firstParent,
    look: "line",
  });
  const isMutation = !isBaseline(method) && !uses(method, "local-search");
  const marks: [Role, Key][] = [
    [
      "cut",
      {
        label: origin.kind === "child" && origin.cut?.until != null ? "Cuts" : "Cut from A to B",
        color: colors.ink,
        look: "ring",
      },
    ],
    ["mutation", { label: isMutation ? "Mutated move" : "New move", color: colors.goal, look: "fill" }],
    ["invalid", { label: "Invalid move", color: colors.ink, look: "dot" }],
  ];
  return [
    { label: `Chosen (#${rank + 1})`, color: own, look: "line" },
    ...lines.filter(({ role }) => role === "parent").map(parentKey),
    ...marks.filter(([role]) => lines.some((line) => line.role === role)).map(([, key]) => key),
  ];
}

function ofEvolution({ report, picture }: Frame, detail: GeneticDetail, pane: Pane, inks: Inks): Summary {
  const { chosen, cost } = detail;
  const stats = detail.history.at(-1);
  const blind = detail.blind ? "Its gap is to the 4-way optimum." : "";
  if (!stats) {
    return noRoute(detail.nearest, null, inks);
  }
  const { own, colors } = inks;
  const keys: Key[] =
    chosen !== null && detail.lab
      ? lineageKeys(detail.lab, picture, pane, inks)
      : [
          ...(detail.size > 1
            ? [{ label: CROWDS[pane.method] ?? "Population", color: faded(own, 0.45), look: "ramp" } as const]
            : []),
          { label: "Best", color: own, look: "line" },
        ];
  if (!picture.lines.some(({ role }) => role === "parent"))
    keys.push({ label: "Optimal", color: colors.astar, look: "dashed" });
  if (detail.seed_cost !== null) keys.push({ label: "Greedy seed", color: colors.greedy, look: "line" });
  const figures: Figure[] = [
    ...routeFigures(detail.moves, "step", cost),
    [cost === null ? "–" : gap(cost, detail.optimal ?? 0), "over optimal"],
  ];
  if (!isBaseline(pane.method)) figures.push([`${number(stats.arrivals)} / ${number(detail.size)}`, "reach the goal"]);
  figures.push([number(stats.evaluations), noun(stats.evaluations, "evaluation")]);
  if (stats.temperature) figures.push([compact(stats.temperature), "temperature"]);
  const remarks = [
    chosen !== null && `Steps and cost are those of #${chosen + 1}${cost === null ? ", which does not arrive" : ""}.`,
    chosen === null && !pane.genetic.fitness && savings(detail),
    report.status === "gave-up" && "The best did not arrive.",
    blind,
  ];
  return { keys, figures, remark: remarks.filter(Boolean).join(" ") };
}

function ofTradeoffs(report: Report, detail: TradeoffDetail, { method, tradeoff }: Pane, inks: Inks): Summary {
  if (report.status === "no-route") return noRoute(detail.nearest, null, inks);
  const { own, colors } = inks;
  const point = detail.shown === null ? undefined : detail.points[detail.shown];
  const keys: Key[] = [
    ...(detail.lab ? [{ label: "Population", color: faded(own, 0.3), look: "ramp" } as const] : []),
    { label: "Front", color: faded(own, 0.5), look: "line" },
    { label: "Chosen", color: own, look: "line" },
    { label: "Pointed at", color: colors.ink, look: "line" },
  ];
  const figures: Figure[] = [[number(detail.front.length), "on the front"]];
  if (detail.share !== null) figures.push([percent(detail.share), "of exact hypervolume"]);
  figures.push([point ? number(point[0]) : "–", "cost"]);
  if (tradeoff.objective.trim() !== "exposure") figures.push([point ? number(point[1]) : "–", "second objective"]);
  const stopped =
    detail.stopped_at &&
    `The exact search stopped at its limit of ${count(detail.stopped_at, "label")}, so ${method === "exact" ? "this is" : "the reference is"} only the cheap end of the front.`;
  const remarks = [
    stopped,
    !detail.exact && "No exact method applies to this objective, so there is no reference.",
    detail.lab && detail.front.length === 0 && "No route has arrived.",
    detail.exact?.length === 1 && !stopped && "One route is best in both, so there is nothing to trade.",
    detail.exposure === null &&
      point &&
      tradeoff.objective.includes("exposure") &&
      "Place a watcher with the Watcher tool.",
  ];
  return { keys, figures, remark: remarks.filter(Boolean).join(" ") };
}

export function summarise(frame: Frame | null, pane: Pane, inks: Inks): Summary {
  const { keys, figures, remark } = ofMethod(frame, pane, inks);
  const [layer, detail] = [frame?.picture.layers.find(({ kind }) => kind === "exposure"), frame?.report.detail];
  const seen: Key[] = layer
    ? [{ label: `Exposure, 0 to ${number(layer.peak)}`, color: faded(inks.colors.threat, 0.4), look: "ramp" }]
    : [];
  const exposure = detail && "exposure" in detail ? detail.exposure : null;
  return {
    keys: [...keys, ...seen],
    figures: exposure === null ? figures : [...figures, [number(exposure), "exposure"]],
    remark,
  };
}

function ofMethod(frame: Frame | null, pane: Pane, inks: Inks): Summary {
  const report = frame?.report;
  if (frame && report?.detail.kind === "search") {
    const summary = withVerdict(ofSearch(report, report.detail, inks), report.detail.admissibility, frame, inks);
    if (!uses(pane.method, "jumping") || report.status === "no-route") return summary;
    const keys = summary.keys.map((key) => (key.label === "Open" ? { ...key, label: "Jump point" } : key));
    return { ...summary, keys: [...keys, { label: "Scan", color: inks.colors.muted, look: "line" }] };
  }
  if (frame && report?.detail.kind === "tour") return summariseTour(frame, report.detail, pane, inks);
  if (report?.detail.kind === "tradeoff") return ofTradeoffs(report, report.detail, pane, inks);
  if (!frame || report?.detail.kind !== "genetic") return { keys: [], figures: [] };
  return ofEvolution(frame, report.detail, pane, inks);
}
