// The operators that a pane runs with. The core resolves them, and the page gives them their names.
import { operatorsOf } from "#wasm";
import { isTour } from "./methods";
import type {
  Crossover,
  Encoding,
  Method,
  Mutation,
  OperatorChoices,
  Operators,
  Pane,
  Part,
  Replacement,
  Selection,
} from "./types";

const known = new WeakMap<Pane, OperatorChoices | undefined>();

/** It is `undefined` unless the pane runs a genetic algorithm. */
function choicesIn(pane: Pane): OperatorChoices | undefined {
  if (!known.has(pane)) known.set(pane, operatorsOf(pane));
  return known.get(pane);
}

export const operatorsIn = (pane: Pane): Operators | undefined => choicesIn(pane)?.operators;

/** The method whose capabilities and genes a pane has. It is another preset once the encoding is changed. */
export const runsAs = (pane: Pane): Method => choicesIn(pane)?.runs_as ?? pane.method;

/** A tour's baselines take their small change from the mutations of its genetic algorithm. */
export const suitedTo = (pane: Pane): OperatorChoices | undefined =>
  choicesIn(pane) ?? (isTour(pane.method) ? operatorsOf({ method: "tour-genetic" }) : undefined);

export const ENCODINGS: Record<Encoding, string> = {
  bits: "Move bits",
  routes: "Routes",
  permutations: "Permutations",
};

export const SELECTIONS: Record<Selection, string> = {
  roulette: "Roulette",
  tournament: "Tournament",
  rank: "Rank",
  random: "Random",
};

export const CROSSOVERS: Record<Crossover, { name: string; hint: string }> = {
  "one-point": { name: "One-point", hint: "The beginning of one parent, and the end of the other." },
  "two-point": { name: "Two-point", hint: "A stretch of one parent, within the other." },
  uniform: { name: "Uniform", hint: "Each move from either parent, at random." },
  "shared-cell": { name: "Shared cell", hint: "One parent up to a cell that both pass, then the other." },
  pmx: { name: "PMX", hint: "A stretch of one parent, and the other's places where free." },
  order: { name: "Order crossover", hint: "A stretch of one parent, and the rest in the other's order." },
  eax: { name: "EAX", hint: "Exchanges a cycle of edges. Its repair looks at distances." },
};

export const MUTATIONS: Record<Mutation, { name: string; hint: string }> = {
  "bit-flip": { name: "Bit flip", hint: "Each bit may flip." },
  detour: { name: "Detour", hint: "Stretches are walked again, at random." },
  "new-tail": { name: "New tail", hint: "A route that falls short gets a new end." },
  swap: { name: "Swap", hint: "Two stops change places." },
  insert: { name: "Insert", hint: "One stop moves elsewhere." },
  reverse: { name: "Reverse", hint: "A stretch of stops is reversed." },
};

export const REPLACEMENTS: Record<Replacement, { name: string; hint: string }> = {
  generational: { name: "Generational", hint: "Children replace all but the elite." },
  "steady-state": { name: "Steady-state", hint: "In a generation, two children replace the two worst." },
  "against-parent": { name: "Against parent", hint: "A child replaces its parent if it is better." },
};

export const PARTS: Record<Part, string> = {
  selection: "Selection",
  crossover: "Crossover",
  mutation: "Mutation",
  "local-search": "Local search",
};

/** How a parent is drawn, to follow a verb. */
export const drawnBy = ({ selection, tournament_size }: Operators): string =>
  selection === "random" ? "at random" : `by ${selection}${selection === "tournament" ? ` of ${tournament_size}` : ""}`;

/** Where the budget ends a generation early, others live on too. */
export const wasElite = (pane: Pane, rank: number): boolean =>
  hasElite(pane) && rank < (operatorsIn(pane)?.elites ?? Infinity);

/** Only in generational replacement are those who live on an elite. */
export const hasElite = (pane: Pane): boolean => (operatorsIn(pane)?.replacement ?? "generational") === "generational";
