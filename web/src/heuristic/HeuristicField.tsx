import { setting } from "../kit/fields";
import { FormulaField } from "../kit/settings/FormulaField";
import type { PaneSide } from "../runs/runs";

const HINT =
  "Over x y gx gy dx dy, with + - * / % ^, comparisons, and abs min max sqrt floor if. Used as written; empty is the built-in heuristic.";

export const HeuristicField = ({ side }: { side: PaneSide }) => (
  <FormulaField label="h =" placeholder="dx + dy" hint={HINT} {...setting((all) => all[side].search, "formula")} />
);
