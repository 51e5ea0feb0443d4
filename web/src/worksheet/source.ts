// What a worksheet is made from: the scenario on screen, and the lesson's step if one is open.
import { lesson, onScreen } from "../document/document";
import { engine } from "../engine/client";
import type { LessonStep, Scenario } from "../engine/types";
import { readExample } from "../examples/files";
import { lessonAt } from "../lessons/player";

export interface Source {
  title: string;
  scenario: Scenario;
  step?: LessonStep;
  /** The step's own scenario, if each student's problem is drawn from it. */
  base?: Scenario;
}

export async function findSource(): Promise<Source> {
  const [scenario, at] = [onScreen(), lesson.peek()];
  if (!at || (!at.name && !at.link)) return { title: scenario.settings.title, scenario };
  const { title, steps } = await lessonAt(at);
  const step = steps[at.step];
  const example = step?.example === undefined ? undefined : await readExample(step.example);
  const base = step?.draw ? await engine.call("stepScenario", step, example) : undefined;
  return { title: steps.length > 1 ? `${title || "Lesson"}, step ${at.step + 1}` : title, scenario, step, base };
}
