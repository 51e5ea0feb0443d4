// One sentence on what a generation, or a baseline's step, has done.

import { isBaseline, mutationName, unitOf } from "../engine/methods";
import { runsAs } from "../engine/operators";
import type { GenerationStats, GeneticDetail, Lab, Method, Pane, Report, TradeoffDetail } from "../engine/types";
import { compact, count, number, percent } from "../kit/format";
import { creditedFor, type Operator } from "./progress";

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const listed = new Intl.ListFormat("en-GB");

function operatorName(operator: Operator, method: Method): string {
  if (operator === "founding") return "a fresh random walk";
  return isBaseline(method) ? "trying small changes" : operator.replace("_", " ");
}

const stepName = (method: Method, { generation }: GenerationStats): string =>
  `${unitOf(method).toLowerCase()} ${number(generation)}`;

const outcome = (cost: number | null): string => (cost === null ? "falls short of the goal" : `costs ${number(cost)}`);

function opening(method: Method, { arrivals, cost }: GenerationStats, size: number): string {
  const made = method === "hybrid" ? "from greedy search" : "made at random";
  if (size === 1) return `It begins with one route ${made}, which ${outcome(cost)}.`;
  const begins = `It begins with ${count(size, "route")} ${made}`;
  if (arrivals === 0) return `${begins}, and none of them reaches the goal.`;
  return `${begins}: ${number(arrivals)} ${arrivals === 1 ? "arrives" : "arrive"}, and the fittest ${outcome(cost)}.`;
}

/** What a rise in the best fitness did to the route. A fitter route need not be a cheaper one. */
function gain(from: GenerationStats, to: GenerationStats): string {
  const raised = `raised the best fitness by ${compact(to.best - from.best)}`;
  if (to.cost === null) return `${raised}, but that route falls short of the goal`;
  if (from.cost === null) return `brought the best route to the goal, at a cost of ${number(to.cost)}`;
  const [before, after] = [number(from.cost), number(to.cost)];
  if (before === after) return `${raised}, and the best route still costs ${after}`;
  if (to.cost > from.cost) return `${raised}, but the cost rose from ${before} to ${after}`;
  return `cut the best route's cost by ${number(from.cost - to.cost)}, from ${before} to ${after}`;
}

/** Who improved on the entry before this one of the history, and how; `null` if it holds no record. */
function record(method: Method, history: GenerationStats[], place: number): string | null {
  const [first, from, to] = [history[0], history[place - 1], history[place]];
  const operators = first && from && to && to.best > from.best ? creditedFor(first, from, to) : [];
  if (!from || !to || operators.length === 0) return null;
  return `${listed.format(operators.map((operator) => operatorName(operator, method)))} ${gain(from, to)}`;
}

/** While nothing improves, the last improvement stays in the sentence, so that there is time to read it. */
function standstill(method: Method, history: GenerationStats[], now: GenerationStats): string {
  const place = history.findLastIndex(({ best }) => best !== now.best) + 1;
  const reached = history[place] ?? now;
  const since = `No fitter than in ${stepName(method, reached)}`;
  const how = history[place - 1]?.generation === reached.generation - 1 && record(method, history, place);
  return how ? `${since}, when ${how}.` : `${since}: the best route ${outcome(now.cost)}.`;
}

function ofProgress(method: Method, { history, size }: GeneticDetail, now: GenerationStats): string {
  const before = history.at(-2);
  if (!before) return opening(method, now, size);
  if (now.best === before.best) return standstill(method, history, now);
  // A long history is thinned, and the entry before may be some generations back.
  const since = before.generation === now.generation - 1 ? "" : `since ${stepName(method, before)}, `;
  const isWhole = history.length === now.generation + 1;
  const isFirst = isWhole && now.cost !== null && history.findIndex(({ arrivals }) => arrivals > 0) === now.generation;
  const change = `${now.best > before.best ? "rose" : "fell"} by ${compact(Math.abs(now.best - before.best))}`;
  const why = now.best > before.best ? "though an earlier route was as fit or fitter" : "as no elite is kept";
  const told =
    record(method, history, history.length - 1) ??
    `the best fitness ${change}, ${why}; the best route ${outcome(now.cost)}`;
  return capitalised(`${isFirst ? "first arrival: " : since}${told}.`);
}

/** Where an individual came from, to follow its name. */
function descent(method: Method, { chosen: { origin }, mutations }: Lab, step: number): string {
  if (origin.kind === "founder") return step === 0 ? "has no parents: the run began with it" : "is a fresh random walk";
  const before = `the ${unitOf(method).toLowerCase()} before`;
  if (origin.kind === "elite") return `is #${number(origin.parent + 1)} of ${before}, kept unchanged`;
  const [a, b] = origin.parents.map((rank) => `#${number(rank + 1)}`);
  const by = isBaseline(method) ? "random tries" : mutationName(method).toLowerCase().replace(" and ", " or ");
  const changes = mutations.length > 0 ? `, with ${count(mutations.length, "gene")} changed by ${by}` : "";
  if (!origin.cut) return `began as a copy of ${a} of ${before}${changes}`;
  if (origin.cut.mask != null) return `takes each move from parent A (${a}) or parent B (${b}), at random${changes}`;
  if (origin.cut.until != null)
    return `takes parent B's moves (${b}) between the cuts and parent A's (${a}) outside them${changes}`;
  return `takes parent A's moves (${a}) up to the cut and parent B's (${b}) after it${changes}`;
}

function ofFront(method: Method, { front, share, lab }: TradeoffDetail, step: number): string {
  if (!lab) return "";
  if (front.length === 0) return "No route reaches the goal yet, so those that end nearest to it survive.";
  const covers = share === null ? "" : `, with ${percent(share)} of the exact hypervolume`;
  const { origin } = lab.chosen;
  const operators = [
    origin.kind === "child" && origin.cut && "crossover",
    lab.mutations.length > 0 && mutationName(method).toLowerCase().replace(" and ", " or "),
  ].filter(Boolean);
  const made = operators.length > 0 ? `was just made by ${operators.join(", then ")}` : "is as it was";
  const drawn = step > 0 ? `; the one drawn ${made}` : "";
  return `The ${step > 0 ? "" : "first "}front has ${count(front.length, "route")}${covers}${drawn}.`;
}

/** It is empty for a run that has no generation to speak of. */
export function narrateEvolution(pane: Pane, { detail, step }: Report): string {
  const method = runsAs(pane);
  if (detail.kind === "tradeoff") return ofFront(method, detail, step);
  const now = detail.kind === "genetic" && detail.history.at(-1);
  if (!now) return "";
  if (detail.chosen === null || !detail.lab) return ofProgress(method, detail, now);
  return `#${number(detail.chosen + 1)} ${descent(method, detail.lab, step)}.`;
}
