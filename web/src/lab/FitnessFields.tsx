import { SelectField, setting } from "../kit/fields";
import { FormulaField } from "../kit/settings/FormulaField";
import type { PaneSide } from "../runs/runs";
import { STARTERS } from "./starters";

const HINT =
  "Higher is better. Over cost steps turns arrived distance invalid exposure longest_exposure clearance climb.";

export function FitnessFields({ side }: { side: PaneSide }) {
  const fitness = setting((all) => all[side].genetic, "fitness");
  const starter = STARTERS.find(({ formula }) => formula === fitness.value);
  const own = fitness.value !== null && !starter ? [[fitness.value, "Your own"] as const] : [];
  return (
    <>
      <SelectField
        label="Fitness"
        hint={starter?.hint ?? "Choose a starter, or write a formula."}
        choices={[[null, "Built in"], ...STARTERS.map(({ formula, name }) => [formula, name] as const), ...own]}
        {...fitness}
      />
      <FormulaField label="fitness =" placeholder="-cost - 9 * distance" hint={HINT} {...fitness} />
    </>
  );
}
