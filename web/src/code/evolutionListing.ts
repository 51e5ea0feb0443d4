// The pseudocode of a genetic algorithm, or of a tour's local search, put together from the operators that it runs with.
import { isTour, supports } from "../engine/methods";
import { drawnBy, operatorsIn, runsAs } from "../engine/operators";
import type { Crossover, Mutation, Operators, Pane } from "../engine/types";
import type { CodeLine } from "./listings";

export const CROSSINGS: Record<Crossover, string> = {
  "one-point": "child ← A's bits up to a cut, then B's",
  "two-point": "child ← A, with B's bits between two cuts",
  uniform: "child ← each move from A or B, at random",
  "shared-cell": "child ← A up to a cell that both pass, then B",
  pmx: "child ← a stretch of A, and the other stops in\nB's places, or in those that the stretch freed",
  order: "child ← a stretch of A, and the rest in B's order",
  eax: "child ← A, with a cycle of edges exchanged for\nB's, and its subtours joined where that adds least",
};

const CHANGES: Record<Mutation, string> = {
  "bit-flip": "flip each bit, with a small chance",
  detour: "walk stretches again, for better or worse;\nif it falls short, regrow its tail",
  "new-tail": "if it falls short, regrow its tail",
  swap: "swap two stops",
  insert: "move one stop elsewhere",
  reverse: "reverse a stretch",
};

function changing({ local_search, mutation, mutation_rate, without, encoding }: Operators): string {
  const byChance = encoding === "permutations" && mutation_rate < 1 ? "by chance, " : "";
  const changes = [
    local_search && "walk stretches again, and keep those no worse",
    without !== "mutation" && byChance + CHANGES[mutation],
  ];
  return changes.filter(Boolean).join(";\n") || "do not mutate";
}

/** The lines that say who breeds, and who lives on. */
function replacing(operators: Operators): Record<"elite" | "breed" | "select" | "score", string> {
  const { replacement, children, without } = operators;
  const select = `select parents A and B${operators.selection === "random" ? "" : ","} ${drawnBy(operators)}`;
  if (replacement === "generational")
    return {
      elite: "keep the elite unchanged",
      breed: "until the new population is full:",
      select,
      score: "score the child, and add it",
    };
  if (replacement === "steady-state")
    return {
      elite: "keep all but the two worst",
      breed: "for each of two children:",
      select,
      score: "score the child, and add it",
    };
  return {
    elite: "keep each individual, unless a child replaces it",
    breed: `for each individual A, and ${children === 1 ? "its child" : `each of its ${children} children`}:`,
    select: `take A's mate B, drawn ${drawnBy(operators)}`,
    score:
      without === "selection"
        ? "score the child; it takes A's place, even if it\nis worse, unless A is the best"
        : "score the child; the best child takes\nA's place, if it is better than A",
  };
}

function climbing({ method, tour }: Pane): CodeLine[] {
  const cools = supports(method, "temperature");
  return [
    ["begin", 0, "tour ← the stops in a random order"],
    ["loop", 0, "for each try:"],
    ["mutate", 1, `new ← tour; ${CHANGES[tour.mutation_operator]}`],
    [
      "score",
      1,
      cools
        ? "tour ← new if it is no worse, or else\nwith chance exp(−loss / T), as T cools"
        : "if new is no worse: tour ← new",
    ],
    ["end", 0, cools ? "return the best tour met" : "return tour"],
  ];
}

export function evolutionListing(pane: Pane): CodeLine[] {
  const operators = operatorsIn(pane);
  if (!operators) return isTour(pane.method) ? climbing(pane) : [];
  const { encoding, crossover, crossover_rate } = operators;
  const routes = runsAs(pane) === "hybrid" ? "routes from greedy searches" : "random walks";
  const founders = { bits: "strings of random moves", routes, permutations: "random orders of the stops" };
  const { elite, breed, select, score } = replacing(operators);
  return [
    ["begin", 0, `population ← ${founders[encoding]}`],
    ["loop", 0, "for each generation:"],
    ["elite", 1, elite],
    ["breed", 1, breed],
    ["select", 2, select],
    ["cross", 2, crossover_rate === 0 ? "child ← a copy of A" : `${CROSSINGS[crossover]};\nor, by chance, a copy of A`],
    ["mutate", 2, changing(operators)],
    ["score", 2, score],
    ["end", 0, "return the fittest"],
  ];
}
