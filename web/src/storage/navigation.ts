// Opens scenarios, and moves between those that have been opened. None ever takes the place of another.

import { batch } from "@preact/signals";
import { holdsHandIns, isLessonLink } from "#wasm";
import { type Bookmark, lesson, type OpenDocument, openDocument, setLesson } from "../document/document";
import { type DocumentState, endGesture, historyNow, switchTo, tooMany } from "../document/undo";
import { engine } from "../engine/client";
import { enqueue } from "../engine/taskQueue";
import type { Scenario } from "../engine/types";
import { laidOut } from "../graph/layout";
import { setLayout } from "../runs/paneLayout";
import { pause } from "../runs/playback";
import { placeRuns, settingsWithPosition } from "../runs/runs";
import { resetCamera } from "../ui/camera";
import { embedded } from "../ui/embedding";
import { dismissNotice, showError } from "../ui/notices";
import { setInspected } from "../ui/pointedCells";
import { addEntry, catchUp, takeEntry, visited } from "./address";
import { enqueueWrite, isUnsaved, saveNow, UNTITLED } from "./autosave";
import { readLegacyData } from "./legacyStore";
import type { Place } from "./lessonLinks";
import { adoptProgress, answersAt, isSameStep, lessonKey, progressAt } from "./lessonProgress";
import { unmovedEntries } from "./migration";
import type { ProgressCopy } from "./progressCopies";
import { type Entry, latestEntry, newId, readEntry } from "./savedMaps";

const MOST_SUSPENDED = 20;

/** The documents as they were left, which Back or Forward resumes. */
let suspended: DocumentState[] = [];
/** Counts the moves back and forward. */
let travels = 0;

type About = Partial<Pick<OpenDocument, "name" | "source" | "lesson" | "entry">>;

function afresh(scenario: Scenario, about: About | OpenDocument): DocumentState {
  const id = newId();
  const blank = { name: UNTITLED, source: "other", lesson: null, entry: { id, revision: 0 } } as const;
  return { own: { id, edits: 0, keptEdits: 0, ...blank, ...about }, ...laidOut(scenario), past: [], future: [] };
}

function leave(): void {
  if (!openDocument.peek()) return;
  endGesture();
  pause();
  saveNow();
  // A class's replays would crowd out the teacher's own documents.
  if (lesson.peek()?.replay) return;
  const left = { ...historyNow(), settings: settingsWithPosition() };
  suspended = [...suspended.filter(({ own }) => own.id !== left.own.id), left];
  const groups = suspended.map((one) => [one, ...one.past, ...one.future]);
  const surplus = Math.max(tooMany(groups), suspended.length - MOST_SUSPENDED);
  suspended = suspended.filter((one, age) => age >= surplus || isUnsaved(one.own));
}

function enter(next: DocumentState): void {
  batch(() => {
    leave();
    suspended = suspended.filter(({ own }) => own.id !== next.own.id);
    switchTo(next);
    setLesson(next.own.lesson);
    dismissNotice();
    setInspected(null);
    resetCamera();
    placeRuns(next.settings);
    setLayout({});
  });
}

function open(next: DocumentState, inPlace: boolean): void {
  const first = !openDocument.peek();
  enter(next);
  if (first || inPlace) takeEntry(next.own);
  else enqueueWrite(async () => addEntry(next.own));
}

/** Opens a whole scenario, paused where it says. The one before it is a step back in the browser's history, unless `inPlace`. */
export const openScenario = (scenario: Scenario, about: About = {}, inPlace = false): void =>
  open(afresh(scenario, about), inPlace);

/** A step of a lesson as this tab left it, if it has been there. */
async function leftAt(at: Bookmark): Promise<DocumentState | undefined> {
  const [kept, saved] = [suspended.findLast(({ own }) => isSameStep(own.lesson, at)), progressAt(at)];
  if (kept || !saved) return kept;
  const { name, lesson, entry, edits } = saved.opening;
  const stored = await readEntry(entry.id).catch(() => undefined);
  // An entry that was changed outside the lesson is no longer this step's.
  const about = { name, lesson, ...(stored?.revision === entry.revision && { entry }) };
  const next = afresh(await readLink(saved.link), about);
  Object.assign(next.own, { edits, keptEdits: edits });
  return next;
}

/** Opens a step of a lesson as it was left, and tells whether this tab had been there. Call it from the task queue. */
export async function resumeStep(at: Bookmark, inPlace: boolean): Promise<boolean> {
  if (isSameStep(lesson.peek(), at)) {
    if (inPlace) takeEntry(openDocument.peek());
    return true;
  }
  const next = await leftAt(at);
  if (next) open(next, inPlace);
  return next !== undefined;
}

/** Leaves a lesson, and has `reopen` open it on a copy's progress. Call it from the task queue. */
export async function switchProgress(place: Place, copy: ProgressCopy, reopen: () => Promise<void>): Promise<void> {
  await saveNow();
  const left = openDocument.peek().id;
  setLesson(null);
  suspended = suspended.filter(({ own }) => !own.lesson || lessonKey(own.lesson) !== lessonKey(place));
  adoptProgress(place, copy);
  await reopen();
  // It was suspended without its lesson, and Back must find the copy's step instead.
  suspended = suspended.filter(({ own }) => own.id !== left);
}

/** Lessons are built on this module, so the page hands it the ways to open them. */
let lessons:
  | {
      open(link: string, inPlace: boolean): Promise<void>;
      edit(entry: Entry): Promise<void>;
      mark(handIns: File[]): void;
    }
  | undefined;

export function openLessonsWith(openers: typeof lessons): void {
  lessons = openers;
}

export const readLink = (link: string): Promise<Scenario> => engine.call("readLink", link);

export async function openEntry(entry: Entry): Promise<void> {
  const { id, revision, title, link } = entry;
  if (isLessonLink(link)) return lessons?.edit(entry);
  openScenario(await readLink(link), { name: title, entry: { id, revision } });
}

/** What the browser's present entry stands for, if anything. Of a map's versions it takes the newest. */
async function fromHistory(): Promise<DocumentState | undefined> {
  const { opening: noted, link = isLessonLink(location.hash) ? "" : location.hash.slice(1) } = visited();
  if (!noted) return link ? afresh(await readLink(link), { name: "Shared map" }) : undefined;
  const kept = suspended.find(({ own }) => own.id === noted.id);
  // The history's entry knows nothing of later visits to its step.
  const step = !kept && noted.lesson && (await leftAt(noted.lesson));
  if (step) return step;
  const own = kept?.own ?? noted;
  own.lesson &&= { ...own.lesson, ...answersAt(own.lesson) };
  const stored = await readEntry(own.entry.id).catch(() => undefined);
  const newer = stored && stored.revision > own.entry.revision && !(kept && isUnsaved(own));
  if (kept && !newer) return kept;
  if (stored && (newer || !link)) {
    const entry = { id: stored.id, revision: stored.revision };
    return afresh(await readLink(stored.link), { ...own, name: stored.title, entry, keptEdits: own.edits });
  }
  if (!link) throw new Error("that map is too large for the browser's history; open its file again");
  return afresh(await readLink(link), own);
}

/** Opens what the address holds, and tells whether it held anything. */
export async function openAddress(): Promise<boolean> {
  if (!visited().opening && isLessonLink(location.hash)) {
    await lessons?.open(location.hash, true);
    return true;
  }
  if (!visited().opening && holdsHandIns(location.hash)) {
    lessons?.mark([new File([location.hash], "The link in the address")]);
    // A hand-in has no map of its own, so the page opens or keeps its usual one.
    return false;
  }
  const [seen, next] = [travels, await fromHistory()];
  if (!next) return false;
  // The browser has moved on again, and that move is next in the queue.
  if (seen !== travels) return true;
  enter(next);
  takeEntry(next.own);
  return true;
}

/** Opens the map that was edited last, and tells whether there was one. */
export async function openLatest(): Promise<boolean> {
  if (embedded) return false;
  const latest =
    (await latestEntry().catch(() => undefined)) ?? unmovedEntries().toSorted((a, b) => b.edited - a.edited)[0];
  // The first release's map is still in its place only if it is damaged, which opening it reports.
  const damaged = latest ? undefined : (await readLegacyData().catch(() => undefined))?.single;
  if (latest) await openEntry(latest);
  else if (damaged) openScenario(await readLink(damaged));
  return Boolean(latest ?? damaged);
}

export function followHistory(): void {
  addEventListener("popstate", () => {
    const seen = ++travels;
    takeEntry(null);
    enqueue(async () => {
      await saveNow();
      if (seen !== travels) return;
      takeEntry(null);
      const stays = visited().opening?.id === openDocument.peek().id;
      if (!stays && (await openAddress().catch(showError))) return;
      if (seen === travels) takeEntry(openDocument.peek());
      saveNow();
    });
  });
  addEventListener("beforeunload", (event) => {
    catchUp();
    if (![openDocument.peek(), ...suspended.map(({ own }) => own)].some(isUnsaved)) return;
    saveNow();
    event.preventDefault();
  });
}
