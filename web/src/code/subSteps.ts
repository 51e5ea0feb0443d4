// One step of a run, taken apart into the lines of code that it ran.

import { sameCell } from "../document/cells";
import { LIMIT_REASONS } from "../engine/limits";
import { isBaseline, mutationName, unitOf, uses, usesHeuristic } from "../engine/methods";
import type { Cell, Lab, Method, Node, Relaxation, Report, SearchDetail } from "../engine/types";
import { cellWord } from "../graph/names";
import { cellText, count, nodeText, number } from "../kit/format";
import { crossingText, cutsOf } from "../lab/crossing";
import type { LineName } from "./listings";

/** One line, run once. */
export interface SubStep {
  line: LineName;
  text: string;
  /** The cell that it is about. */
  cell?: Cell;
  /** What it made of a neighbour. */
  relaxation?: Relaxation;
}

const values = (method: Method, { g, h }: Pick<Node, "g" | "h">): string =>
  usesHeuristic(method) ? `g ${number(g)} + h ${number(h)} = f ${number(g + h)}` : `g ${number(g)}`;

function neighbourSubStep(method: Method, current: Node, relaxation: Relaxation, bound: number | null): SubStep {
  const { cell, was, old_g: old, from, g, h, fate } = relaxation;
  const verdicts: Record<Relaxation["fate"], [LineName, string]> = {
    opened: ["take", `It opens${usesHeuristic(method) ? `, with ${values(method, relaxation)}` : ""}.`],
    improved: [
      "take",
      `That is cheaper, so its parent is now ${sameCell(from, current.cell) ? nodeText(current) : cellText(from)}.`,
    ],
    reopened: ["take", "That is cheaper, so it opens again."],
    "no-better": [
      "skip",
      old === null || g < old - 1e-6
        ? "An earlier round reached it sooner, so skip it."
        : "That is no cheaper, so skip it.",
    ],
    "too-late": [
      "skip",
      `That is cheaper, but ${was === "closed" ? "it is closed" : "it keeps its first way in"}, so skip it.`,
    ],
    beyond: [
      "beyond",
      `${usesHeuristic(method) ? `Its f of ${number(g + h)}` : "That"} is over the bound of ${number(bound ?? 0)}.`,
    ],
  };
  if (relaxation.path !== null) {
    const text = `Neighbour ${nodeText(relaxation)}: a new path to it opens, with ${values(method, relaxation)}.`;
    return { line: "take", text, cell, relaxation };
  }
  const [line, verdict] = verdicts[fate];
  const [before, way] = [
    old === null ? "∞" : number(old),
    sameCell(from, current.cell) ? "" : `, straight from ${cellText(from)}`,
  ];
  const text = `${uses(method, "jumping") ? "Jump point" : "Neighbour"} ${nodeText(relaxation)}, ${was}: old g ${before}, new g ${number(g)}${way}. ${verdict}`;
  return { line, text, cell, relaxation };
}

function goalTest({ status }: Report, detail: SearchDetail, { cell }: Node): string {
  const { sides, waypoint, nearest, relaxations, restarts } = detail;
  const stops = relaxations.length === 0 && (status === "found" || restarts === "waypoint");
  if (sides)
    return stops
      ? "No cheaper meeting is left, so the two halves are joined."
      : "A cheaper meeting may be left, so go on.";
  if (waypoint && sameCell(cell, waypoint.cell)) return `${cellText(cell)} is waypoint ${waypoint.number}.`;
  if (status !== "found" || !stops)
    return `${cellText(cell)} is not ${waypoint ? `waypoint ${waypoint.number}` : "the goal"}, so go on.`;
  return `${cellText(cell)} is ${nearest ? "as near to the goal as it can get" : "the goal"}: its parents give the route.`;
}

function earlyGoalTest({ generated_goal: goal, waypoint, nearest }: SearchDetail, cell: Cell): SubStep {
  const sought = nearest ? "as near to the goal as it can get" : waypoint ? `waypoint ${waypoint.number}` : "the goal";
  const verdict = sameCell(cell, goal)
    ? `is ${sought}: its parents give the route`
    : `is not ${waypoint ? sought : "the goal"}, so go on`;
  return { line: "goal", cell, text: `${cellText(cell)} ${verdict}.` };
}

/** Beam search's choice of the next level, if this step ended one. */
function dropSubSteps({ current, next_up: [next], open, dropped }: SearchDetail): SubStep[] {
  if (dropped.length === 0 && (next?.level ?? 0) <= (current?.level ?? 0)) return [];
  const rest = dropped.length > 0 ? `forgets ${count(dropped.length, "other")}` : "has no other to forget";
  return [{ line: "drop", text: `The level is done. The beam keeps ${count(open, cellWord())}, and ${rest}.` }];
}

function firstSubSteps({ restarted, bound, passed }: SearchDetail): SubStep[] {
  if (restarted === "round")
    return [{ line: "round", text: `A new round begins, with a bound of ${number(bound ?? 0)}.` }];
  if (restarted === "waypoint") return [{ line: "begin", text: `A new leg begins at waypoint ${passed}.` }];
  return restarted ? [{ line: "begin", text: "It begins again, for the nearest cell that it can reach." }] : [];
}

function lastSubSteps(method: Method, { status }: Report, detail: SearchDetail): SubStep[] {
  const { restarts, relaxations, sides, limit } = detail;
  if (status === "gave-up")
    return [{ line: limit === "beam" ? "end" : "loop", text: `${LIMIT_REASONS[limit ?? "steps"]}, so it stops here.` }];
  if (status === "running" && !restarts) return dropSubSteps(detail);
  if (uses(method, "beam") && (status === "no-route" || restarts === "nearest"))
    return [{ line: "end", text: `${LIMIT_REASONS.beam}, and a check of the map shows that there is no route.` }];
  if (restarts === "round") return [{ line: "end", text: "The stack is empty, so the bound must rise." }];
  const empty = sides ? "One side has nothing open" : "Nothing is open";
  if (status === "no-route" || restarts === "nearest")
    return [{ line: "end", text: `${empty}, so there is no route.` }];
  if (status !== "found") return [];
  if (uses(method, "flooding")) return [{ line: "end", text: `${empty}: the arrows give the route.` }];
  return sides && relaxations.length > 0 ? [{ line: "end", text: `${empty}: the best meeting gives the route.` }] : [];
}

function searchSubSteps(method: Method, report: Report, detail: SearchDetail): SubStep[] {
  const { current, relaxations, pruned, tied, bound, sides } = detail;
  if (!current)
    return [
      { line: "begin", text: `Open so far: ${count(detail.open, detail.open_cells === null ? cellWord() : "state")}.` },
    ];
  const { cell } = current;
  const side = sides ? ` on the ${current.backward ? "goal" : "start"}'s side` : "";
  const tie = tied > 0 ? ` It tied with ${count(tied, "other")}.` : "";
  const subSteps: SubStep[] = [
    ...firstSubSteps(detail),
    {
      line: "pop",
      cell,
      text: `Take ${nodeText(current)}${side}, with ${values(method, current)}, and ${detail.tree_search ? "remove it from the open list" : "close it"}.${tie}`,
    },
  ];
  // An early test leaves only a root to be found as it is taken.
  const arrives = !detail.generated_goal && (report.status === "found" || detail.restarts === "waypoint");
  if (!uses(method, "flooding") && (!detail.tests_early || arrives))
    subSteps.push({ line: "goal", cell, text: goalTest(report, detail, current) });
  if (pruned.length > 0)
    subSteps.push({ line: "each", cell, text: `Pruning passes over ${pruned.map(cellText).join(", ")}.` });
  return [
    ...subSteps,
    ...relaxations.flatMap((relaxation) => [
      neighbourSubStep(method, current, relaxation, bound),
      ...(detail.tests_early && relaxation.fate === "opened" ? [earlyGoalTest(detail, relaxation.cell)] : []),
    ]),
    ...lastSubSteps(method, report, detail),
  ];
}

function geneticSubSteps(
  method: Method,
  { chosen: { rank, origin, fitness, arrived, standing }, mutations, genes }: Lab,
  generation: number,
): SubStep[] {
  const [name, score] = [
    `#${rank + 1}`,
    standing
      ? `is on front ${standing.front + 1}`
      : `scores ${number(fitness)}, and ${arrived ? "reaches" : "does not reach"} the goal`,
  ];
  if (origin.kind === "founder") return [{ line: "begin", text: `Founder ${name} ${score}.` }];
  if (origin.kind === "elite")
    return [
      {
        line: "elite",
        text: `${name} was #${origin.parent + 1} a ${unitOf(method).toLowerCase()} ago, and passes on unchanged.`,
      },
    ];
  if (isBaseline(method))
    return [
      {
        line: "mutate",
        text: `The tries that were kept in this step made ${number(mutations.length)} of its ${count(genes, "move")}.`,
      },
      { line: "score", text: `It ${score}.` },
    ];
  const { parents, cut } = origin;
  return [
    { line: "select", text: `A is #${parents[0] + 1} and B is #${parents[1] + 1} of generation ${generation - 1}.` },
    {
      line: "cross",
      text:
        cut && cutsOf(cut).length !== 1
          ? crossingText(cut)
          : cut
            ? `The child takes ${count(cut.head, "move")}${cut.splits_gene ? " and a half" : ""} from A, and the rest from B.`
            : "There is no crossing, so the child is a copy of A.",
    },
    {
      line: "mutate",
      text:
        mutations.length > 0
          ? `${mutationName(method)} made ${number(mutations.length)} of its ${count(genes, "move")}.`
          : `${mutationName(method)} made no new move.`,
    },
    { line: "score", text: `The child ${score}. It ranks ${name}.` },
  ];
}

/** For a genetic algorithm, these are the lines that made the individual in focus. */
export function subStepsOf(method: Method, report: Report): SubStep[] {
  const { detail } = report;
  if (detail.kind === "search") return searchSubSteps(method, report, detail);
  if ("lab" in detail && detail.lab) return geneticSubSteps(method, detail.lab, report.step);
  if (detail.kind !== "tradeoff") return [];
  const text = `The front has ${count(detail.front.length, "route")} so far. A step shows one more, from the cheapest.`;
  return [{ line: report.step > 0 ? "goal" : "begin", text }];
}
