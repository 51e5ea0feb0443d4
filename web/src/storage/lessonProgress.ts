// How a reader left each step of a lesson. It lasts as long as the tab, so the next student at a shared computer starts afresh.
import type { Bookmark, OpenDocument } from "../document/document";
import type { Place } from "./lessonLinks";

const PREFIX = "trilha.progress.";

/** A step's document, and the link to its scenario. */
export interface StepProgress {
  opening: OpenDocument;
  link: string;
}

interface Progress {
  /** The step that was on screen last. */
  step: number;
  /** By `slotOf`. */
  steps: Record<string, StepProgress>;
}

/** Also serves where storage is full or blocked, until a reload. */
const known = new Map<string, Progress>();

const keyOf = ({ name, link }: Place): string => PREFIX + (name ?? link);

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

/** The keys of the student numbers under which a drawn problem of this lesson has been worked on. */
export function numbersUsedIn(place: Place): string[] {
  const worked = Object.values(progressIn(place).steps).flatMap(({ opening: { lesson, edits } }) =>
    lesson?.student && (edits > 0 || lesson.texts?.length || lesson.answers?.length) ? lesson.student : [],
  );
  return [...new Set(worked)];
}

/** Does nothing outside a lesson. */
export function saveProgress(own: OpenDocument, link: string): void {
  const at = own.lesson;
  if (!at || !(at.name ?? at.link)) return;
  // The key already holds the lesson's link, which may be long.
  const saved = { opening: { ...own, lesson: { ...at, link: undefined } }, link };
  const progress = { step: at.step, steps: { ...progressIn(at).steps, [slotOf(at)]: saved } };
  known.set(keyOf(at), progress);
  try {
    // If the new one does not fit, an older one must not stand in for it. The history's entry still has this step.
    sessionStorage.removeItem(keyOf(at));
    sessionStorage.setItem(keyOf(at), JSON.stringify(progress));
  } catch {}
}
