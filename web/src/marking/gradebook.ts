// The lesson that is being marked, its hand-ins and their marks. They last until the page is left.

import { holdsHandIns, isLesson, isLessonLink, lessonFingerprint, readHandIn } from "#wasm";
import { newEngine } from "../engine/client";
import type { Source } from "../engine/courseworkCommands";
import { newTaskQueue } from "../engine/taskQueue";
import type { HandIn, Lesson, Marks } from "../engine/types";
import { lessonAt } from "../lessons/player";
import { readLesson, scenarioOf } from "../lessons/steps";
import { bytesOf, textOf } from "../storage/files";
import { lessonPlace } from "../storage/lessonLinks";
import { sentence } from "../ui/notices";
import { createState } from "../util/createState";

const SLICE_MILLISECONDS = 60;

interface Gradebook {
  lesson?: Lesson;
  sources: Source[];
  /** The first of the hand-ins, while they wait for their lesson. */
  first?: HandIn;
  marked?: { marks: Marks; csv: string };
  /** While files are read, it has no total. */
  progress?: { done: number; total?: number };
  problem?: string;
}

const [gradebook, setGradebook] = createState<Gradebook>({ sources: [] });

export { gradebook };

const [worker, inLine] = [newEngine(), newTaskQueue()];
/** What the worker has been given. */
let loaded: { lesson: Lesson; sources: number; restarts: number } | undefined;

const update = (change: Partial<Gradebook>): void => setGradebook({ ...gradebook.peek(), ...change });

/** Marks the hand-ins that are new, or all of them if the lesson is. */
async function markAgainst(lesson: Lesson): Promise<void> {
  if (loaded?.lesson !== lesson || loaded.restarts !== worker.restarts) {
    await worker.call("beginMarking", lesson, await Promise.all(lesson.steps.map(scenarioOf)));
    loaded = { lesson, sources: 0, restarts: worker.restarts };
    update({ lesson, marked: undefined });
  }
  const { sources } = gradebook.peek();
  const total = await worker.call("queueHandIns", sources.slice(loaded.sources));
  loaded.sources = sources.length;
  for (let left = total; left > 0; left = await worker.call("markHandIns", SLICE_MILLISECONDS))
    update({ progress: { done: total - left, total } });
  update({ marked: await worker.call("marks") });
}

const working = (work: () => Promise<void>): Promise<void> =>
  inLine(async () => {
    update({ problem: undefined, progress: { done: 0 } });
    await work().catch((error) => update({ problem: sentence(error) }));
    update({ progress: undefined });
  });

async function sourceOf(file: File): Promise<Source> {
  try {
    return { name: file.name, text: await textOf(await bytesOf(file)) };
  } catch (error) {
    return { name: file.name, unread: `it could not be read. ${sentence(error)}` };
  }
}

/** Parts a lesson from the hand-ins that came with it. Its line is left blank, so that theirs keep their numbers. */
function sorted(source: Source): { lesson?: string; handIns?: Source } {
  if (!("text" in source)) return { handIns: source };
  if (!holdsHandIns(source.text)) return isLesson(source.text) ? { lesson: source.text } : { handIns: source };
  const lesson = source.text
    .split(/[\r\n]/)
    .find((line) => isLessonLink(line) && isLesson(line) && !holdsHandIns(line));
  return { lesson, handIns: lesson ? { ...source, text: source.text.replace(lesson, "") } : source };
}

function firstIn(sources: Source[]): HandIn | undefined {
  for (const source of sources) {
    try {
      if ("text" in source) return readHandIn(source.text);
    } catch {
      // It is listed with its reason once there is a lesson.
    }
  }
}

/** The lesson that is being read or written, if it is the one that a hand-in answers. */
async function openLessonOf(handIn: HandIn | undefined): Promise<Lesson | undefined> {
  const place = lessonPlace.peek();
  const lesson = place && handIn && (await lessonAt(place));
  return lesson && lessonFingerprint(lesson) === handIn.lesson ? lesson : undefined;
}

/** Takes a lesson, hand-ins, or both. A lesson takes the place of the last, and the hand-ins are marked again. */
export const addFiles = (files: File[]): Promise<void> =>
  working(async () => {
    const given = (await Promise.all(files.map(sourceOf))).map(sorted);
    const sources = [...gradebook.peek().sources, ...given.flatMap(({ handIns }) => handIns ?? [])];
    const first = gradebook.peek().first ?? firstIn(sources);
    update({ sources, first });
    const known = gradebook.peek().lesson;
    try {
      const [text, another] = new Set(given.flatMap(({ lesson }) => lesson ?? []));
      if (another) throw new Error("there are several lessons among these files; add the one to mark on its own");
      const lesson = text ? await readLesson(text) : (known ?? (await openLessonOf(first)));
      if (lesson) await markAgainst(lesson);
    } catch (error) {
      // A lesson that is refused does not hold up the hand-ins that came with it.
      if (known) await markAgainst(known);
      throw error;
    }
  });

let pastes = 0;

export const addText = (text: string): Promise<void> => addFiles([new File([text], `Pasted text ${++pastes}`)]);

export const takeOpenLesson = (): Promise<void> =>
  working(async () => markAgainst(await lessonAt(lessonPlace.peek() ?? {})));

/** Gives a function that brings it all back. */
export function clearGradebook(): () => Promise<void> {
  const { lesson, sources, first } = gradebook.peek();
  const replace = (next: Gradebook): Promise<void> =>
    working(async () => {
      loaded = undefined;
      setGradebook(next);
      if (next.lesson) await markAgainst(next.lesson);
    });
  replace({ sources: [] });
  return () => replace({ lesson, sources, first });
}

export const handInAt = (row: number): Promise<HandIn | undefined> => inLine(() => worker.call("handIn", row));
