// Turns to a step of a lesson. Each is an opening of its own, with a bookmark that says where it belongs.
import { batch } from "@preact/signals";
import { reducedMotion } from "../canvas/palette";
import { editable, embedded } from "../state/embedding";
import { linkNow } from "../state/keeping";
import { alone, coded, presented } from "../state/layout";
import type { Place } from "../state/lessonLinks";
import { complain } from "../state/notices";
import { openScenario } from "../state/opening";
import { finish, play } from "../state/playback";
import type { PaneSide } from "../state/runs";
import { tool } from "../state/tools";
import { inTurn } from "../state/turns";
import { BUNDLED } from "./bundled";
import type { Lesson } from "./format";
import { readLessonLink, writeLessonLink } from "./link";
import { scenarioOf } from "./steps";

export const UNTITLED_LESSON = "Untitled lesson";

/** What My maps calls a step's map once it is edited, apart from the lesson itself. */
export const frameName = (title: string, index: number): string => `${title || UNTITLED_LESSON}, step ${index + 1}`;

let lastRead: { link: string; lesson: Promise<Lesson> } | undefined;

export async function lessonAt({ name, link }: Place): Promise<Lesson> {
  if (link) {
    if (lastRead?.link !== link) lastRead = { link, lesson: readLessonLink(link) };
    return lastRead.lesson;
  }
  const found = BUNDLED.find((one) => one.name === name);
  if (!found) throw new Error(`there is no lesson called "${name}"; Learn lists them`);
  return found.lesson;
}

/** Call it in turn. */
export async function openStep({ name, link }: Place, index: number, inPlace = false): Promise<void> {
  const { title, steps } = await lessonAt({ name, link });
  const step = steps[index];
  if (!step) return;
  const [scenario, { task }] = [await scenarioOf(step), step];
  const predicting = task?.kind === "predict" ? task.pane : undefined;
  batch(() => {
    const lesson = { name, link, step: index, locked: step.lock, predicting };
    openScenario(scenario, { name: frameName(title, index), lesson }, inPlace);
    tool.value = step.tool ?? (step.lock ? "inspect" : "wall");
    // Where one pane has the view to itself, it must be the task's.
    if (task) for (const only of [alone, coded, presented]) only.value &&= task.pane;
    if (embedded) editable.value = task?.kind === "walls" || step.tool !== undefined;
  });
  if (predicting) return;
  if (step.show === "play" && !reducedMotion.peek()) play();
  else if (step.show || task) finish();
}

export const turnTo = (place: Place, index: number): Promise<void> =>
  inTurn(() => openStep(place, index)).catch(complain);

/** A prediction from the frame on screen is a lesson of one step, so it has a link like any other. */
export const linkToPrediction = async (pane: PaneSide): Promise<string> =>
  writeLessonLink({ title: "Predict", steps: [{ text: "", link: await linkNow(), task: { kind: "predict", pane } }] });
