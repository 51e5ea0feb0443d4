// Plays the lessons, which are the JSON files in this folder.
import { batch } from "@preact/signals";
import { reducedMotion } from "../canvas/palette";
import { engine } from "../engine/client";
import { readExample } from "../examples";
import { home } from "../state/embedding";
import { openScenario } from "../state/opening";
import { finish, play } from "../state/playback";
import { type Tool, tool } from "../state/tools";
import { inTurn } from "../state/turns";

interface Step {
  text: string;
  /** The example that it opens. */
  example: string;
  /** Changes to that example's settings, at any depth. */
  settings?: object;
  /** Without this, the runs wait where `settings.position` puts them. */
  show?: "play" | "finish";
  tool?: Tool;
}

interface LessonFile {
  title: string;
  hint: string;
  /** The last is something to try. */
  steps: Step[];
}

export interface Lesson extends LessonFile {
  name: string;
}

const FILES = import.meta.glob<LessonFile>("./*.json", { import: "default", eager: true });

/** In the order of the number that begins each file's name. */
export const LESSONS: Lesson[] = Object.entries(FILES).map(([path, lesson]) => ({
  ...lesson,
  name: path.replace(/^\W*\d+-|\.json$/g, ""),
}));

function merge(into: object, changes: object): void {
  for (const [name, change] of Object.entries(changes)) {
    if (change instanceof Object && !Array.isArray(change)) merge(Reflect.get(into, name), change);
    else Reflect.set(into, name, change);
  }
}

export const turnTo = (lesson: Lesson, index: number): Promise<void> =>
  inTurn(async () => {
    const step = lesson.steps[index];
    if (!step) return;
    const scenario = await readExample(step.example);
    merge(scenario.settings, step.settings ?? {});
    await engine.call("checkScenario", scenario);
    batch(() => {
      openScenario(scenario, { name: lesson.title, lesson: { name: lesson.name, step: index } });
      tool.value = step.tool ?? "wall";
    });
    if (step.show === "play" && !reducedMotion.peek()) play();
    else if (step.show) finish();
  });

export const linkTo = ({ name }: Lesson): string => `${home()}?lesson=${name}`;

/** Starts the lesson that the address names, if it names one. */
export async function openAskedLesson(): Promise<boolean> {
  const lesson = LESSONS.find(({ name }) => name === new URLSearchParams(location.search).get("lesson"));
  if (!lesson) return false;
  await turnTo(lesson, 0);
  return true;
}
