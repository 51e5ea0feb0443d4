// How a reader left each step of a lesson. Each tab starts afresh, for the next student at a shared computer.
import type { Bookmark, OpenDocument } from "../document/document";
import type { Place } from "./lessonLinks";
import { listCopies, type Progress, type ProgressCopy, type StepProgress, saveCopy } from "./progressCopies";
import { newId } from "./savedMaps";
import { describeStudent, student } from "./student";

const PREFIX = "trilha.progress.";

/** Also serves where storage is full or blocked, until a reload. */
const known = new Map<string, Progress>();

/** The copies that were begun since the page loaded. Another tab may be writing to any other. */
const ownCopies = new Set<string>();

export const lessonKey = ({ name, link }: Place): string => name ?? link ?? "";

const keyOf = (place: Place): string => PREFIX + lessonKey(place);

/** Each number has a problem of its own, so work under one never replaces work under another. */
const slotOf = ({ step, student }: Bookmark): string => (student === undefined ? `${step}` : `${step}:${student}`);

export const isSameStep = (a: Bookmark | null, b: Bookmark): boolean =>
  a !== null && slotOf(a) === slotOf(b) && a.name === b.name && a.link === b.link;

function progressIn(place: Place): Progress {
  const none = { step: 0, steps: {} };
  try {
    return known.get(keyOf(place)) ?? JSON.parse(sessionStorage.getItem(keyOf(place)) ?? "null") ?? none;
  } catch {
    return none;
  }
}

export const lastStepIn = (place: Place): number => progressIn(place).step;

export function progressAt(at: Bookmark): StepProgress | undefined {
  const saved = progressIn(at).steps[slotOf(at)];
  const lesson = { ...saved?.opening.lesson, name: at.name, link: at.link, step: at.step };
  return saved && { ...saved, opening: { ...saved.opening, lesson } };
}

/** The latest answers at a step, which no other copy of that step may take back. */
export function answersAt(at: Bookmark): Partial<Bookmark> {
  const left = progressAt(at)?.opening.lesson;
  return left ? { answers: left.answers, stopped: left.stopped, texts: left.texts, typed: left.typed } : {};
}

/** The steps that have been edited or answered. */
export const workedSteps = ({ steps }: Progress): StepProgress[] =>
  Object.values(steps).filter(
    ({ opening: { lesson, edits } }) => edits > 0 || lesson?.texts?.length || lesson?.typed || lesson?.answers?.length,
  );

/** The keys of the student numbers under which a drawn problem of this lesson has been worked on. */
export const numbersUsedIn = (place: Place): string[] => [
  ...new Set(workedSteps(progressIn(place)).flatMap(({ opening }) => opening.lesson?.student || [])),
];

function setProgress(place: Place, progress: Progress): void {
  known.set(keyOf(place), progress);
  try {
    // If the new one does not fit, an older one must not stand in for it. The history's entry still has this step.
    sessionStorage.removeItem(keyOf(place));
    sessionStorage.setItem(keyOf(place), JSON.stringify(progress));
  } catch {}
}

/** Does nothing outside a lesson. */
export async function saveProgress({ name, entry, edits, lesson: at }: OpenDocument, link: string): Promise<void> {
  if (!at || !lessonKey(at)) return;
  // The key already holds the lesson's link, which may be long.
  const saved = { opening: { name, entry, edits, lesson: { ...at, link: undefined } }, link };
  const { steps, id: last } = progressIn(at);
  const progress = { step: at.step, steps: { ...steps, [slotOf(at)]: saved } };
  if (!last && workedSteps(progress).length === 0) return setProgress(at, progress);
  const id = last && ownCopies.has(last) ? last : newId();
  ownCopies.add(id);
  setProgress(at, { ...progress, id });
  await saveCopy(lessonKey(at), { ...progress, id, version: 1, saved: Date.now(), student: student.peek() }, last);
}

/** The work that this browser holds on a lesson, apart from this tab's. */
export async function otherWorkOn(place: Place): Promise<ProgressCopy[]> {
  const own = progressIn(place).id;
  return (await listCopies(lessonKey(place))).filter((copy) => copy.id !== own && workedSteps(copy).length > 0);
}

/** Makes a copy this tab's progress. What the tab had stays in its own copy. */
export function adoptProgress(place: Place, { step, steps, id, student: who }: ProgressCopy): void {
  setProgress(place, { step, steps, id });
  describeStudent(who);
}
