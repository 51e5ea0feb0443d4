// What the rest of the page asks of lessons.
import { writeLessonFile, writeLessonLink } from "#wasm";

import { setLesson } from "../document/document";
import { visited } from "../storage/address";
import { download, fileName } from "../storage/files";
import { lessonPlace } from "../storage/lessonLinks";
import type { Contents, Entry } from "../storage/savedMaps";
import { lessonContents, startDraft } from "./draft";
import { frameName, lessonAt, openFrame, openLesson } from "./player";
import { readLesson } from "./steps";

/** Opens a link or a file's text; `inPlace` if the browser's present entry already stands for it. */
export const openLessonText = async (text: string, inPlace = false): Promise<void> =>
  openLesson({ link: writeLessonLink(await readLesson(text)) }, text, inPlace);

/** Starts the bundled lesson that the address names, unless this is a return to one of its steps. */
export async function openAskedLesson(): Promise<boolean> {
  const name = new URLSearchParams(location.search).get("lesson");
  if (name === null || visited().opening) return false;
  await openLesson({ name }, location.hash);
  return true;
}

export async function editLesson({ id, revision, title, link }: Entry): Promise<void> {
  const lesson = await readLesson(link);
  for (const step of lesson.steps.slice(0, 1)) await openFrame(step, frameName(title, 0));
  setLesson(null);
  startDraft(lesson, 0, { id, revision });
}

/** A lesson as My maps keeps it, perhaps under another title. */
export async function describeLesson(link: string, title?: string): Promise<Contents> {
  const lesson = await readLesson(link);
  if (title === undefined) return lessonContents(lesson, link);
  return lessonContents({ ...lesson, title }, writeLessonLink({ ...lesson, title }));
}

/** Saves the lesson that is being read or written as a file. */
export async function saveLesson(): Promise<void> {
  const lesson = await lessonAt(lessonPlace.peek() ?? {});
  download(fileName("lesson.json", lesson.title), writeLessonFile(lesson), "application/json");
}
