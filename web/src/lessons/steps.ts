// The scenario that a step opens, and whether the rest of the step suits it.
import * as wasm from "#wasm";
import { engine } from "../engine/client";
import { examiner } from "../engine/examiner";
import type { Lesson, LessonStep, Scenario } from "../engine/types";
import { readExample } from "../examples/files";
import { isChallenge, isQuestion } from "./challenges";

export const scenarioOf = async (step: LessonStep): Promise<Scenario> =>
  engine.call("stepScenario", step, step.example === undefined ? undefined : await readExample(step.example));

/** The scenario that a student works on: the one that their number draws, or else the step's own. */
export async function problemOf(step: LessonStep, number = ""): Promise<Scenario> {
  const own = await scenarioOf(step);
  return step.draw && number ? examiner.call("problemFor", step, own, number) : own;
}

/** Whether it has a task, other than a replay of someone's prediction. */
export const isMarked = ({ task }: LessonStep): boolean => !!task && !(task.kind === "predict" && task.answers);

/** Whether the run would give away what the step asks. */
export async function hidesRun(step: LessonStep, set: Scenario): Promise<boolean> {
  if (!isQuestion(step.task)) return step.task?.kind === "predict";
  // The question's own form reports why it cannot be asked.
  return examiner.call("askQuestion", step, set).then(
    (question) => question.step != null,
    () => true,
  );
}

/** Why a step cannot be opened, if it cannot. */
export async function faultIn(step: LessonStep): Promise<string | undefined> {
  try {
    const scenario = await scenarioOf(step);
    const unfit = wasm.whyStepUnfit(step, scenario.settings);
    if (!unfit && (step.draw || isQuestion(step.task))) await examiner.call("checkCoursework", step, scenario);
    if (unfit || !step.solution) return unfit;
    return await engine.call("solvedScenario", scenario, step.solution).then(
      () => undefined,
      (error: Error) => `in its solution, ${error.message}`,
    );
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/** Why a step's challenge could never be met, if it could not. */
export const whyImpossible = async (step: LessonStep): Promise<string | undefined> =>
  isChallenge(step.task) ? examiner.call("whyImpossible", step, await scenarioOf(step)) : undefined;

/** Tries every step, so that damage shows as the lesson opens and not halfway through a lecture. */
export async function checkSteps({ steps }: Lesson): Promise<void> {
  for (const [index, step] of steps.entries()) {
    const fault = await faultIn(step);
    if (fault) throw new Error(`step ${index + 1} of the lesson cannot be opened: ${fault}`);
  }
}

/** Reads a link or a file's text. */
export async function readLesson(text: string): Promise<Lesson> {
  const lesson = wasm.readLesson(text);
  await checkSteps(lesson);
  return lesson;
}
