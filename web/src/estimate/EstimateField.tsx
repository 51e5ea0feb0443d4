import { FormulaField } from "../kit/FormulaField";
import { setting } from "../kit/fields";
import type { PaneSide } from "../state/runs";

const HINT =
  "Over x y gx gy dx dy, with + - * / % ^, comparisons, and abs min max sqrt floor if. Used as written; empty is the built-in estimate.";

export const EstimateField = ({ side }: { side: PaneSide }) => (
  <FormulaField label="h =" placeholder="dx + dy" hint={HINT} {...setting((all) => all[side].search, "formula")} />
);
