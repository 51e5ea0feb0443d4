// What a worksheet is made from: the scenario on screen, and the lesson's step if one is open.
import { lesson, onScreen } from "../document/document";
import type { Lesson, LessonStep, Scenario } from "../engine/types";
import { draft } from "../lessons/draft";
import { lessonAt } from "../lessons/player";
import { scenarioOf } from "../lessons/steps";

export interface Source {
  title: string;
  scenario: Scenario;
  step?: LessonStep;
  /** The step's own scenario, if each student's problem is drawn from it. */
  base?: Scenario;
}

/** The step that is being read, or else the one that is chosen in the editor if it draws its problem. */
async function stepInHand(): Promise<[Lesson, number] | undefined> {
  const [at, writing] = [lesson.peek(), draft.peek()];
  if (at?.name || at?.link) return [await lessonAt(at), at.step];
  return writing?.lesson.steps[writing.chosen]?.draw ? [writing.lesson, writing.chosen] : undefined;
}

export async function findSource(): Promise<Source> {
  const [scenario, inHand] = [onScreen(), await stepInHand()];
  if (!inHand) return { title: scenario.settings.title, scenario };
  const [{ title, steps }, index] = inHand;
  const step = steps[index];
  const base = step?.draw ? await scenarioOf(step) : undefined;
  return { title: steps.length > 1 ? `${title || "Lesson"}, step ${index + 1}` : title, scenario, step, base };
}
