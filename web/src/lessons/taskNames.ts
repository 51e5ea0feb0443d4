import type { TaskKind } from "../engine/types";

export const TASK_NAMES: Record<TaskKind, string> = {
  predict: "Predict",
  value: "Question: g, h or f",
  "open-list": "Question: the open list",
  order: "Question: order of expansion",
  number: "Question: a number",
  choice: "Question: multiple choice",
  chance: "Question: selection chance",
  child: "Question: make the child",
  formula: "Challenge: a formula",
  walls: "Challenge: walls",
  evaluations: "Challenge: evaluations",
  generations: "Challenge: generations",
};
