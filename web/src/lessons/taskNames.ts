import type { TaskKind } from "../engine/types";

export const TASK_NAMES: Record<TaskKind, string> = {
  predict: "Predict",
  value: "Give g, h or f",
  "open-list": "Open list",
  order: "Order of expansion",
  number: "A number",
  choice: "Multiple choice",
  chance: "Selection chance",
  child: "Make the child",
  formula: "Challenge: a formula",
  walls: "Challenge: walls",
  evaluations: "Challenge: evaluations",
  generations: "Challenge: generations",
};
