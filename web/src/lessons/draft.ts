// The lesson that is being written. It outlives the maps that are opened meanwhile, and each change goes to My maps.

import { LIMITS } from "#capabilities";
import { writeLessonLink } from "#wasm";
import { settings as shownSettings, type Version } from "../document/document";
import { enqueue, newTaskQueue } from "../engine/taskQueue";
import type { Lesson, LessonStep } from "../engine/types";
import { pause } from "../runs/playback";
import { contentsOf, enqueueWrite, linkNow, STORAGE_FAILED } from "../storage/autosave";
import { DRAFT_KEY, setWriting } from "../storage/lessonLinks";
import { askForPersistence } from "../storage/persistence";
import { type Contents, newId, saveEdit } from "../storage/savedMaps";
import { embedded } from "../ui/embedding";
import { notify, showError } from "../ui/notices";
import { createState } from "../util/createState";
import { UNTITLED_LESSON } from "./player";
import { layoutOnScreen } from "./stepLayout";
import { faultIn, scenarioOf, whyImpossible } from "./steps";

export interface Draft {
  lesson: Lesson;
  /** The step whose fields are showing. */
  chosen: number;
  /** Its place in My maps. All of a draft's states share this, and each save updates it. */
  entry: Version;
  /** The steps that were deleted, with the latest last. */
  deleted?: { step: LessonStep; index: number }[];
}

const [draft, setDraft] = createState<Draft | null>(null);

export { draft };

let storageFailed = false;

export async function lessonContents(lesson: Lesson, link: string): Promise<Contents> {
  const [first = { text: "" }] = lesson.steps;
  const contents = contentsOf(await scenarioOf(first), link, "");
  return { ...contents, title: lesson.title.trim() || UNTITLED_LESSON, steps: lesson.steps.length };
}

function storeForReload(): void {
  try {
    if (draft.peek()) sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft.peek()));
    else sessionStorage.removeItem(DRAFT_KEY);
  } catch {
    // The address still holds the lesson, and a failure of My maps is reported there.
  }
}

async function saveEntry({ lesson, entry }: Draft, link: string): Promise<void> {
  try {
    const saved = await saveEdit(entry, await lessonContents(lesson, link));
    if (saved.id !== entry.id) notify("This lesson was also changed in another tab. My maps has both versions.");
    Object.assign(entry, saved);
    storageFailed = false;
    askForPersistence();
  } catch {
    if (!storageFailed) showError(`${STORAGE_FAILED}. Your lesson is still here: share its link or save its file`);
    storageFailed = true;
  }
}

function put(next: Draft | null, edited: boolean): void {
  const fresh = next?.entry !== draft.peek()?.entry;
  setDraft(next);
  if (fresh) setWriting(next && { id: next.entry.id, link: null });
  storeForReload();
  if (!next) return;
  const isShown = (): boolean => draft.peek()?.entry === next.entry;
  enqueueWrite(async () => {
    // Typing outruns saving, and only the last state matters.
    if (isShown() && draft.peek()?.lesson !== next.lesson) return;
    const link = next.lesson.steps.length > 0 ? writeLessonLink(next.lesson) : null;
    if (link && edited) await saveEntry(next, link);
    if (isShown()) setWriting({ id: next.entry.id, link });
    storeForReload();
  }).catch(showError);
}

/** Without an entry it is a new lesson, which reaches My maps at its first edit. */
export function startDraft(
  lesson: Lesson = { title: "", markdown: true, steps: [] },
  chosen = 0,
  entry?: Version,
): void {
  put({ lesson, chosen, entry: entry ?? { id: newId(), revision: 0 } }, false);
}

/** Goes on with the lesson that this tab was writing before a reload. */
export async function resumeDraft(): Promise<void> {
  if (embedded) return;
  const stored: Draft | null = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "null");
  if (stored) put(stored, false);
}

export const closeDraft = (): void => put(null, false);

export function choose(chosen: number): void {
  const now = draft.peek();
  if (now) setDraft({ ...now, chosen });
  storeForReload();
}

export function revise(change: Partial<Lesson>, chosen?: number): void {
  const now = draft.peek();
  if (now) put({ ...now, lesson: { ...now.lesson, ...change }, chosen: chosen ?? now.chosen }, true);
}

const stepsNow = (): LessonStep[] => draft.peek()?.lesson.steps ?? [];

export const reviseStep = (index: number, change: Partial<LessonStep>): void =>
  revise({ steps: stepsNow().map((step, at) => (at === index ? { ...step, ...change } : step)) });

const inLine = newTaskQueue();

/** Rejects a change that would leave a step which cannot be opened or done. Each starts from what the last one left. */
export const tryRevising = (
  index: number,
  changeOf: (step: LessonStep) => Partial<LessonStep> | Promise<Partial<LessonStep>>,
): Promise<void> =>
  inLine(async () => {
    const step = stepsNow()[index];
    if (!step) return;
    const change = await changeOf(step);
    const next = { ...step, ...change };
    const fault = await faultIn(next);
    if (fault) throw new Error(fault);
    const reason = ("task" in change || "draw" in change) && (await whyImpossible(next));
    if (reason) throw new Error(`not with this frame: ${reason}`);
    // The step may have been moved meanwhile, or its words changed.
    const at = stepsNow().includes(step) ? stepsNow().indexOf(step) : index;
    if (stepsNow()[at]?.link === step.link && stepsNow()[at]?.task === step.task) reviseStep(at, change);
  });

/** Tells whether there was room for it. */
function insert(step: LessonStep, index: number): boolean {
  const fits = stepsNow().length < LIMITS.steps;
  if (fits) revise({ steps: stepsNow().toSpliced(index, 0, step) }, Math.min(index, stepsNow().length));
  else showError(`a lesson has at most ${LIMITS.steps} steps`);
  return fits;
}

export function moveStep(from: number, to: number): void {
  const step = stepsNow()[from];
  if (step) revise({ steps: stepsNow().toSpliced(from, 1).toSpliced(to, 0, step) }, to);
}

export function removeStep(index: number): void {
  const [now, step] = [draft.peek(), stepsNow()[index]];
  if (!now || !step) return;
  setDraft({ ...now, deleted: [...(now.deleted ?? []), { step, index }] });
  revise({ steps: stepsNow().toSpliced(index, 1) }, Math.max(index - 1, 0));
  offerToRestore();
}

function offerToRestore(news = ""): void {
  const { entry, deleted } = draft.peek() ?? {};
  const last = deleted?.at(-1);
  const act = (): void => (draft.peek()?.entry === entry ? restoreStep() : showError("that lesson is no longer open"));
  if (last) notify(`${news} Deleted step ${last.index + 1}.`.trim(), { label: "Undo", act });
  else notify(news);
}

/** Brings back the step that was deleted last. */
export function restoreStep(): void {
  const [now, last] = [draft.peek(), draft.peek()?.deleted?.at(-1)];
  if (!now || !last) return;
  if (stepsNow().length < LIMITS.steps) setDraft({ ...now, deleted: now.deleted?.slice(0, -1) });
  if (insert(last.step, last.index)) offerToRestore(`Step ${(draft.peek()?.chosen ?? 0) + 1} is back.`);
}

/** The scenario on screen, with its panes and cards. */
async function frameNow(): Promise<Pick<LessonStep, "link" | "layout">> {
  pause();
  const link = await enqueue(linkNow);
  if (JSON.stringify(draft.peek()).length + link.length > LIMITS.lessonCharacters)
    throw new Error(`the lesson is past the limit of ${LIMITS.lessonCharacters / 1e6} million characters`);
  return { link, layout: layoutOnScreen(shownSettings.peek()) };
}

export const addFrame = async (): Promise<boolean> => insert({ text: "", ...(await frameNow()) }, Infinity);

export async function replaceFrame(index: number): Promise<void> {
  const frame = { ...(await frameNow()), example: undefined, map: undefined, settings: undefined };
  const last = stepsNow()[index];
  if (!last) return;
  const [next, { link, example, map, settings, layout }] = [{ ...last, ...frame }, last];
  const unfit = (await faultIn(next)) ?? (await whyImpossible(next));
  if (unfit) throw new Error(`step ${index + 1} cannot use this frame: ${unfit}`);
  reviseStep(index, frame);
  const act = (): void => {
    const at =
      stepsNow()[index]?.link === frame.link ? index : stepsNow().findIndex((step) => step.link === frame.link);
    if (at >= 0) reviseStep(at, { link, example, map, settings, layout });
    notify(at >= 0 ? `Step ${at + 1} has its earlier frame again.` : "That step is no longer here.");
  };
  notify(`Step ${index + 1} now opens this frame.`, { label: "Undo", act });
}
