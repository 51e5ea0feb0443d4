// What is left of a genetic algorithm's part once it is switched off.
import { isTour, uses } from "../engine/methods";
import { hasElite, operatorsIn, runsAs } from "../engine/operators";
import type { Pane } from "../engine/types";

export const keepsElite = (pane: Pane): boolean => hasElite(pane) && (operatorsIn(pane)?.elites ?? 0) > 0;

/** The hint under "Switch off". */
export function whatRemains(pane: Pane): string {
  const [method, { without, replacement, mutation, mutation_rate } = {}] = [runsAs(pane), operatorsIn(pane)];
  const searches = uses(method, "local-search");
  if (without === "mutation" && searches) return "Local search still changes routes.";
  if (without === "local-search" && searches)
    return mutation === "new-tail"
      ? "Mutation still regrows routes that fall short."
      : "Mutation still changes routes.";
  if (without === "crossover" && isTour(method) && mutation_rate === 1) return "Each child is a mutated copy.";
  if (without !== "selection") return "See what is lost without a part.";
  const remains = [
    keepsElite(pane) &&
      (uses(method, "elitist")
        ? "The elite still selects: the hybrid always keeps its best."
        : "The elite still selects: set Elite to 0 for none."),
    replacement === "steady-state" && "Replacement still selects: the worst make way.",
    replacement === "against-parent" && "A child replaces any parent but the best, even if it is worse.",
    searches && "Local search still keeps improvements.",
  ].filter(Boolean);
  return ["Parents are drawn at random.", ...remains].join(" ");
}
