// Turns to a step of a lesson. Each is a document of its own, with a bookmark that says where it belongs.

import { batch } from "@preact/signals";
import { readLesson, studentKey, writeLessonLink } from "#wasm";
import { type Bookmark, lesson as bookmark, settings } from "../document/document";
import { setTool, usualTool } from "../editing/tools";
import { enqueue } from "../engine/taskQueue";
import type { Lesson, LessonStep } from "../engine/types";
import { reducedMotion } from "../render/palette";
import { finish, play } from "../runs/playback";
import type { PaneSide } from "../runs/runs";
import { linkNow, saveNow } from "../storage/autosave";
import { askedIn, type Place } from "../storage/lessonLinks";
import { answersAt, lastStepIn, progressAt } from "../storage/lessonProgress";
import { openScenario, readLink, resumeStep, switchProgress } from "../storage/navigation";
import type { ProgressCopy, StepProgress } from "../storage/progressCopies";
import { student } from "../storage/student";
import { embedded, setEditable } from "../ui/embedding";
import { notify, showError } from "../ui/notices";
import { BUNDLED } from "./bundled";
import { isChallenge } from "./challenges";
import { layoutOnScreen, showLayoutOf } from "./stepLayout";
import { hidesRun, problemOf, scenarioOf } from "./steps";

export const UNTITLED_LESSON = "Untitled lesson";

/** What My maps calls a step's map once it is edited, apart from the lesson itself. */
export const frameName = (title: string, index: number): string => `${title || UNTITLED_LESSON}, step ${index + 1}`;

let lastRead: { link: string; lesson: Lesson } | undefined;

export async function lessonAt({ name, link }: Place): Promise<Lesson> {
  if (link) {
    if (lastRead?.link !== link) lastRead = { link, lesson: readLesson(link) };
    return lastRead.lesson;
  }
  const found = BUNDLED.find((one) => one.name === name);
  if (!found) throw new Error(`there is no lesson called "${name}"; Learn lists them`);
  return found.lesson;
}

/** Where the student in this tab keeps their work on a step. */
export const bookmarkOf = ({ name, link }: Place, index: number, { draw }: LessonStep): Bookmark => ({
  name,
  link,
  step: index,
  student: draw && studentKey(student.peek().number),
});

interface Opener {
  /** Whether the browser's present entry already stands for the step. */
  inPlace?: boolean;
  /** Opens the step anew, and not as it was left: on this frame or else its own, with these marks in its bookmark. */
  anew?: { frame?: string; marks?: Partial<Bookmark> };
}

/** Call it from the task queue. */
export async function openStep(
  { name, link }: Place,
  index: number,
  { inPlace = false, anew }: Opener = {},
): Promise<void> {
  const { title, steps } = await lessonAt({ name, link });
  const step = steps[index];
  if (!step) throw new Error(`the lesson has no step ${index + 1}`);
  const [{ task }, at] = [step, bookmarkOf({ name, link }, index, step)];
  const resumed = !anew && (await resumeStep(at, inPlace));
  const set = resumed ? null : await problemOf(step, at.student);
  const scenario = set && anew?.frame ? await readLink(anew.frame) : set;
  const lacksNumber = at.student === "";
  const predicting = lacksNumber || (set && (await hidesRun(step, set))) ? (task?.pane ?? "left") : undefined;
  batch(() => {
    const marks = lacksNumber ? { frame: anew?.frame } : anew?.marks;
    const lesson = { locked: step.lock, predicting, ...marks, ...answersAt(at), ...at };
    if (scenario) openScenario(scenario, { name: frameName(title, index), lesson }, inPlace);
    setTool(step.tool ?? (step.lock ? "inspect" : usualTool()));
    showLayoutOf(step);
    if (embedded) setEditable(task?.kind === "walls" || step.tool !== undefined);
  });
  if (predicting || resumed || anew?.frame) return;
  if (step.show === "play" && !reducedMotion.peek()) play();
  else if (step.show || isChallenge(task)) finish();
}

/** Opens a step's scenario, panes and cards outside its lesson, for the editor. */
export async function openFrame(step: LessonStep, name: string): Promise<void> {
  openScenario(await scenarioOf(step), { name });
  showLayoutOf(step);
}

/** Opens a lesson where `address` asks, or else at its start. An embedded one goes on, since its address never changes. */
export function openLesson(place: Place, address: string, inPlace = false): Promise<void> {
  const { step = embedded ? lastStepIn(place) : 0, frame } = askedIn(address);
  return openStep(place, step, { inPlace, anew: frame ? { frame, marks: { predicting: undefined } } : undefined });
}

/** Opens the step on screen as its author set it. Its answers are kept, and the rest is one Undo away. */
export const resetStep = (): Promise<void> =>
  enqueue(async () => {
    await saveNow();
    const at = bookmark.peek();
    if (!at) return;
    const left = progressAt(at);
    await openStep(at, at.step, { anew: {} });
    const back = ({ link }: StepProgress): unknown =>
      enqueue(() => openStep(at, at.step, { anew: { frame: link, marks: at } })).catch(showError);
    if (left?.opening.edits) notify("The step is as it began.", { label: "Undo", act: () => back(left) });
  }).catch(showError);

/** Puts the problem of the number now given in place of the one on screen, whose work stays under its own number. */
export const redrawStep = (): Promise<void> =>
  enqueue(async () => {
    const at = bookmark.peek();
    if (at?.student === undefined || at.student === studentKey(student.peek().number)) return;
    const anew = at.frame ? { frame: at.frame, marks: { predicting: undefined } } : undefined;
    await openStep(at, at.step, { inPlace: true, anew });
  }).catch(showError);

export const turnTo = (place: Place, index: number): Promise<void> =>
  enqueue(() => openStep(place, index)).catch(showError);

/** Goes on with work from another tab, at the step where it was left. */
export const continueWith = (place: Place, copy: ProgressCopy): Promise<void> =>
  enqueue(() => switchProgress(place, copy, () => openStep(place, copy.step, { inPlace: true }))).catch(showError);

/** A prediction from the frame on screen is a lesson of one step, so it has a link like any other. */
export async function linkToPrediction(pane: PaneSide): Promise<string> {
  const [link, layout] = [await linkNow(), layoutOnScreen(settings.peek())];
  return writeLessonLink({ title: "Predict", steps: [{ text: "", link, task: { kind: "predict", pane }, layout }] });
}
