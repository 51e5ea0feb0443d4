// What the page knows of each method. It all comes from the core's table of capabilities.
import { CAPABILITIES } from "#capabilities";
import type { Capability, Feature } from "#solver";
import type { Behaviour, Heuristic, Method, Scenario } from "../engine/types";

interface Facts extends Pick<Capability, "hint" | "reason" | "honours"> {
  name: string;
  genetic: boolean;
}

function factsOf<Name extends string>(...families: Capability["family"][]): Record<Name, Facts> {
  const rows = CAPABILITIES.filter(({ family }) => families.includes(family));
  const entries = rows.map((row) => [row.name, { ...row, name: row.title, genetic: row.family === "genetic" }]);
  return Object.fromEntries(entries);
}

export const METHODS = factsOf<Method>("search", "genetic");
export const BEHAVIOURS = factsOf<Behaviour>("tactic");

export const honours = (method: Method, feature: Feature): boolean => METHODS[method].honours.includes(feature);

/** A search without an estimate has no h and no f to show. */
export const estimates = (method: Method): boolean => honours(method, "heuristic");

export const HEURISTICS: Record<Heuristic, string> = {
  auto: "Automatic",
  manhattan: "Manhattan",
  octile: "Octile",
  chebyshev: "Chebyshev",
  euclidean: "Euclidean",
};

/** A new map starts as a textbook would search it, with every neighbour opened. */
export function unpruned(scenario: Scenario): Scenario {
  for (const { search } of [scenario.settings.left, scenario.settings.right]) search.prune = false;
  return scenario;
}
