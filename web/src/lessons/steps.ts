// The scenario that a step opens, and whether its task can be set there.
import { engine } from "../engine/client";
import { isSearch, METHODS, supports } from "../engine/methods";
import type { Scenario, Settings } from "../engine/types";
import { readExample } from "../examples/files";
import { isLessonLink } from "../storage/lessonLinks";
import { type Lesson, readLessonFile, type Step, stepFault, type Task } from "./format";
import { readLessonLink } from "./link";

const isGroup = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);

function merge(into: object, changes: object): void {
  for (const [name, change] of Object.entries(changes)) {
    if (!Object.hasOwn(into, name)) throw new Error(`there is no setting called "${name}"`);
    const present: unknown = Reflect.get(into, name);
    if (isGroup(present) && isGroup(change)) merge(present, change);
    else Reflect.set(into, name, change);
  }
}

export async function scenarioOf({ link, example = "", map, settings }: Step): Promise<Scenario> {
  if (map) return engine.call("readJson", JSON.stringify({ format: "trilha", version: 1, map, settings }));
  const scenario = await (link === undefined ? readExample(example) : engine.call("readLink", link));
  if (!settings) return scenario;
  merge(scenario.settings, settings);
  return engine.call("completed", scenario);
}

/** Why a task cannot be set on a frame, if it cannot. */
export function whyUnfit({ kind, pane }: Pick<Task, "kind" | "pane">, settings: Settings): string | null {
  const { method } = settings[pane];
  if (settings.view !== "compare") return "a prediction or a challenge needs the Compare view";
  if (kind === "generations")
    return METHODS[method].family === "genetic" ? null : "its challenge needs a genetic algorithm";
  if (!isSearch(method)) return `its ${kind === "predict" ? "prediction" : "challenge"} needs a search`;
  if (kind === "formula" && !supports(method, "formula")) return "its challenge needs a search that takes a formula";
  return null;
}

/** Tries every step, so that damage shows as the lesson opens and not halfway through a lecture. */
export async function checkSteps({ steps }: Lesson): Promise<void> {
  for (const [index, step] of steps.entries()) {
    const { settings } = await scenarioOf(step).catch((error) => {
      throw stepFault(index, error);
    });
    const unfit = step.task && whyUnfit(step.task, settings);
    if (unfit) throw stepFault(index, unfit);
  }
}

/** Reads a link or a file's text. */
export async function readLesson(text: string): Promise<Lesson> {
  const isFile = text.trimStart().startsWith("{") || !isLessonLink(text);
  const lesson = isFile ? readLessonFile(text) : await readLessonLink(text);
  await checkSteps(lesson);
  return lesson;
}
