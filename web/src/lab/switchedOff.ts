// What is left of a genetic algorithm's part once it is switched off.
import { uses } from "../engine/methods";
import type { Pane } from "../engine/types";

type Breeder = Pick<Pane, "method" | "genetic">;

export const keepsElite = ({ method, genetic }: Breeder): boolean => uses(method, "elitist") || genetic.elite > 0;

/** The hint under "Switch off". */
export function whatRemains(pane: Breeder): string {
  const { method, genetic } = pane;
  const searches = uses(method, "local-search");
  if (genetic.without === "mutation" && searches) return "Local search still changes routes.";
  if (genetic.without === "local-search" && searches) return "Mutation still regrows routes that fall short.";
  if (genetic.without !== "selection") return "See what is lost without a part.";
  const remains = [
    uses(method, "elitist")
      ? "The elite still selects: the hybrid always keeps its best."
      : keepsElite(pane) && "The elite still selects: set Elite to 0 for none.",
    searches && "Local search still keeps improvements.",
  ].filter(Boolean);
  return ["Parents are drawn at random.", ...remains].join(" ");
}
