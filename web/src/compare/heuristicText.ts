import { HEURISTICS, supports, uses } from "../engine/methods";
import type { Pane, Scenario } from "../engine/types";
import { nodeAt } from "../graph/names";

/** Whether a graph's table of h is for the goal that is set. */
export const hasTableOfH = ({ map, settings }: Scenario): boolean =>
  map.graph?.h_goal === (nodeAt(map, settings.goal)?.name ?? "");

/** Names the heuristic that a search uses, if it has one. */
export function heuristicText({ method, search }: Pane, scenario: Scenario): string {
  if (!supports(method, "heuristic")) return "";
  const { map, settings } = scenario;
  const automatic = uses(method, "any-angle") ? "euclidean" : settings.movement.moves === 8 ? "octile" : "manhattan";
  const weight = supports(method, "weight") && search.weight !== 1 ? ` × ${search.weight}` : "";
  if (map.graph) return hasTableOfH(scenario) ? `table of h${weight}` : "no table of h for this goal, so h = 0";
  if (search.formula !== null) return weight ? `h = (${search.formula})${weight}` : `h = ${search.formula}`;
  const chosen = HEURISTICS[search.heuristic === "auto" ? automatic : search.heuristic];
  const name = map.hex && search.heuristic === "auto" ? "Hex distance" : chosen;
  return `${name} heuristic${weight}${map.portals.length > 0 ? ", allowing for portals" : ""}`;
}
