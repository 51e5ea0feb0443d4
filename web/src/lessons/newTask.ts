// The terms that a task begins with in the editor.

import { whyUnfit } from "#wasm";
import { examiner } from "../engine/examiner";
import type { LessonStep, PaneLayout, Scenario, Settings, Task, TaskKind } from "../engine/types";
import type { PaneSide } from "../runs/runs";
import { sidesIn } from "./stepLayout";
import { faultIn, problemOf } from "./steps";

export const panesFor = (kind: TaskKind, settings: Settings, layout?: PaneLayout): PaneSide[] =>
  sidesIn(layout).filter((pane) => !whyUnfit(kind, pane, settings));

async function usualTask(kind: TaskKind, pane: PaneSide, step: LessonStep, scenario: Scenario): Promise<Task> {
  switch (kind) {
    case "predict":
    case "order":
      return { kind, pane, count: 5 };
    case "value":
      return { kind, pane, of: "f", step: 3 };
    case "open-list":
      return { kind, pane, step: 3 };
    case "number":
      return (await faultIn({ ...step, task: { kind, pane, of: "cost" } }))
        ? { kind, pane, answer: 0 }
        : { kind, pane, of: "cost" };
    case "choice":
      return { kind, pane, options: ["Yes", "No"], answer: 1 };
    case "chance":
    case "child":
      return { kind, pane, step: 0 };
    case "generations":
      return { kind, pane, most: 30 };
    case "evaluations":
      return { kind, pane, most: 2000 };
    case "formula":
      return { kind, pane, most: Math.max(30, 2 * ((await examiner.call("fewestMoves", scenario)) ?? 0)) };
    case "walls": {
      const withinReach = Math.floor(50 * (await examiner.call("mostExcess", scenario, pane))) / 100;
      return { kind, pane, most: 10, excess: Math.max(Math.min(withinReach, 0.5), 0.01) };
    }
  }
}

export async function newTask(kind: TaskKind, step: LessonStep): Promise<Task> {
  const scenario = await problemOf(step, "1");
  const panes = panesFor(kind, scenario.settings, step.layout);
  // Walls are set on the pane that they can mislead the most.
  const excess = (pane: PaneSide): Promise<number> => examiner.call("mostExcess", scenario, pane);
  const prefersRight = kind === "walls" && panes.length > 1 && (await excess("right")) > (await excess("left"));
  return usualTask(kind, prefersRight ? "right" : (panes[0] ?? step.layout?.only ?? "left"), step, scenario);
}
