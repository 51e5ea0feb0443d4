// The options of a search that a lesson can also offer.
import { map, settings } from "../document/document";
import { HEURISTICS, supports } from "../engine/methods";
import { choicesOf, NumberField, SelectField, setting } from "../kit/fields";
import type { PaneSide } from "../runs/runs";

export function BuiltInHeuristicField({ side }: { side: PaneSide }) {
  const { method, search } = settings.value[side];
  const ownHeuristic = supports(method, "formula") && search.formula !== null;
  return (
    <SelectField
      label="Heuristic"
      hint={ownHeuristic ? "Not used while h has a formula." : "Guesses the cost still to pay."}
      choices={choicesOf(HEURISTICS).filter(
        ([name]) => !map.value.hex || name === "auto" || name === "euclidean" || name === search.heuristic,
      )}
      {...setting((all) => all[side].search, "heuristic")}
    />
  );
}

export function WeightField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Weight"
      hint="Above 1 is quicker, and may miss the best."
      {...setting((all) => all[side].search, "weight")}
    />
  );
}
