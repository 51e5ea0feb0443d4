// The scenario that a step opens, and whether its task can be set there.
import * as wasm from "#wasm";
import { engine } from "../engine/client";
import type { Lesson, LessonStep, Scenario } from "../engine/types";
import { readExample } from "../examples/files";

export const scenarioOf = async (step: LessonStep): Promise<Scenario> =>
  engine.call("stepScenario", step, step.example === undefined ? undefined : await readExample(step.example));

/** Tries every step, so that damage shows as the lesson opens and not halfway through a lecture. */
export async function checkSteps({ steps }: Lesson): Promise<void> {
  for (const [index, step] of steps.entries()) {
    const fault = await scenarioOf(step).then(
      ({ settings }) => step.task && wasm.whyUnfit(step.task.kind, step.task.pane, settings),
      (error: Error) => error.message,
    );
    if (fault) throw new Error(`step ${index + 1} of the lesson cannot be opened: ${fault}`);
  }
}

/** Reads a link or a file's text. */
export async function readLesson(text: string): Promise<Lesson> {
  const lesson = wasm.readLesson(text);
  await checkSteps(lesson);
  return lesson;
}
