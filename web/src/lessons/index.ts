// The little of lessons that the first view holds.
import { onDemand } from "../kit/onDemand";
import { visited } from "../storage/address";
import { DRAFT_KEY, lessons } from "../storage/lessonLinks";
import { embedded } from "../ui/embedding";

export const classroom = () => import("./classroom");

lessons.load = async () => (await classroom()).service;

export const LessonMenu = onDemand(async () => (await classroom()).LessonMenu);

/** Starts the lesson that the address names, unless this is a return to one of its steps. */
export async function openAskedLesson(): Promise<boolean> {
  const name = new URLSearchParams(location.search).get("lesson");
  if (name === null || visited().opening) return false;
  await (await lessons.load()).openBundled(name);
  return true;
}

/** Goes on with the lesson that this tab was writing before a reload. */
export async function resumeWriting(): Promise<void> {
  if (!embedded && sessionStorage.getItem(DRAFT_KEY)) (await classroom()).resumeDraft();
}
