// What the page knows of each method. It all comes from the core's table of capabilities.
import { CAPABILITIES } from "#capabilities";
import type { Capability, Feature, Technique } from "#solver";
import type { Algorithm, Behaviour, Heuristic, Method, Pane, Preset, Scenario, TourMethod } from "./types";

interface Metadata
  extends Pick<Capability, "family" | "exact" | "hint" | "reason" | "honours" | "stack" | "priority" | "techniques"> {
  name: string;
}

function metadataOf<Name extends string>(...families: Capability["family"][]): Record<Name, Metadata> {
  const rows = CAPABILITIES.filter(({ family }) => families.includes(family));
  const entries = rows.map((row) => [row.name, { ...row, name: row.title }]);
  return Object.fromEntries(entries);
}

export const METHODS = metadataOf<Method>("search", "genetic", "tradeoff", "tour");
/** Those that find one route, as a race needs. */
export const ROUTE_METHODS = metadataOf<Algorithm | Preset>("search", "genetic");
export const TOUR_METHODS = metadataOf<`tour-${TourMethod}`>("tour");
export const BEHAVIOURS = metadataOf<Behaviour>("tactic");

export const supports = (method: Method, feature: Feature): boolean => METHODS[method].honours.includes(feature);

export const uses = (method: Method | Behaviour, technique: Technique): boolean =>
  CAPABILITIES.some(({ name, techniques }) => name === method && techniques.includes(technique));

export const testsEarly = ({ method, search }: Pane): boolean =>
  supports(method, "goal_test") && search.goal_test === "early";
export const isTreeSearch = ({ method, search }: Pane): boolean =>
  supports(method, "tree_search") && search.tree_search;

export const isSearch = (method: Method): boolean => METHODS[method].family === "search";
export const isTour = (method: Method): boolean => METHODS[method].family === "tour";
/** Hill climbing, annealing and random search, which improve routes without breeding them. */
export const isBaseline = (method: Method): boolean =>
  METHODS[method].family === "genetic" && !supports(method, "crossover");

/** What changes a child after it is crossed. */
export const mutationName = (method: Method): string =>
  uses(method, "local-search") ? "Local search and mutation" : "Mutation";

/** What one step of a method is called. */
export function unitOf(method: Method): string {
  if (isSearch(method)) return "Expansion";
  if (isTour(method)) return supports(method, "population") ? "Generation" : "Step";
  return isBaseline(method) ? "Step" : supports(method, "generations") ? "Generation" : "Route";
}

/** A search without a heuristic has no h and no f to show. */
export const usesHeuristic = (method: Method): boolean => supports(method, "heuristic");

export const HEURISTICS: Record<Heuristic, string> = {
  auto: "Automatic",
  manhattan: "Manhattan",
  octile: "Octile",
  chebyshev: "Chebyshev",
  euclidean: "Euclidean",
};

/** A new map starts as a textbook would search it, with every neighbour opened in order. */
export function asNew(scenario: Scenario): Scenario {
  for (const { search } of [scenario.settings.left, scenario.settings.right])
    Object.assign(search, { prune: false, push_order: false });
  return scenario;
}
