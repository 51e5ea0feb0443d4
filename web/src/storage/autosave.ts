// Keeps each change of the open scenario: in the address and, once it is the user's own work, in My maps.

import { effect } from "@preact/signals";
import { lesson, map, type OpenDocument, onScreen, openDocument } from "../document/document";
import { gesture } from "../document/undo";
import { Crash, engine } from "../engine/client";
import { newTaskQueue } from "../engine/taskQueue";
import type { Scenario } from "../engine/types";
import { playing } from "../runs/playback";
import { settingsWithPosition } from "../runs/runs";
import { flush } from "../runs/sync";
import { embedded } from "../ui/embedding";
import { notify, showError } from "../ui/notices";
import { createState } from "../util/createState";
import { showLink } from "./address";
import { lessonPlace } from "./lessonLinks";
import { saveProgress } from "./lessonProgress";
import { askForPersistence } from "./persistence";
import { type Contents, saveEdit, savePlace } from "./savedMaps";
import { thumbnailOf } from "./thumbnail";

const MILLISECONDS_WHILE_PLAYING = 400;
export const UNTITLED = "Untitled map";
export const STORAGE_FAILED = "browser storage is full or blocked, so My maps cannot keep this";

/** What is written to My maps and to the browser's history goes in the order in which it happened. */
export const enqueueWrite = newTaskQueue();
/** Whether the last edit could be stored. */
const [storageWorks, setStorageWorks] = createState(true);
/** The link to the scenario on screen, a moment after each change. */
const [lastLink, setLastLink] = createState("");

export { lastLink, storageWorks };

let timer: ReturnType<typeof setTimeout> | undefined;
/** Counts the changes, and those of them that `lastLink` has. */
const changes = { made: 0, linked: -1 };

export const isLinkCurrent = (): boolean => changes.linked === changes.made;

/** Drawing in an embedded copy is a trial, and stays out of the visitor's maps. */
export const isUnsaved = ({ edits, keptEdits }: OpenDocument): boolean => edits !== keptEdits && !embedded;

export const contentsOf = (scenario: Scenario, link: string, name: string): Contents => ({
  title: scenario.settings.title.trim() || name,
  edited: Date.now(),
  width: scenario.map.width,
  height: scenario.map.height,
  nodes: scenario.map.graph?.nodes.length,
  thumbnail: thumbnailOf(scenario),
  link,
});

async function saveEntry(own: OpenDocument, edits: number, contents: Contents): Promise<void> {
  try {
    const saved = await saveEdit(own.entry, contents);
    if (saved.id !== own.entry.id) notify("This map was also changed in another tab. My maps has both versions.");
    [own.entry, own.keptEdits] = [saved, edits];
    setStorageWorks(true);
    askForPersistence();
  } catch {
    if (storageWorks.peek()) showError(`${STORAGE_FAILED}. Your work is still here: share a link or save a file`);
    setStorageWorks(false);
  }
}

/** The link to the scenario as it now stands, without its address. */
export function linkNow(): Promise<string> {
  flush();
  return engine.call("link", settingsWithPosition());
}

/** Keeps the scenario as it now stands, even if another is opened before that is done. */
export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const [own, scenario, moving, linking] = [openDocument.peek(), onScreen(), playing.peek(), linkNow()];
  const [{ edits }, place, bookmark, { made }] = [own, lessonPlace.peek(), lesson.peek(), changes];
  own.lesson = bookmark;
  // It is awaited only when its turn comes.
  linking.catch(() => {});
  return enqueueWrite(async () => {
    const link = await linking;
    setLastLink(link);
    changes.linked = made;
    if (edits !== own.keptEdits && !embedded) await saveEntry(own, edits, contentsOf(scenario, link, own.name));
    else if (own.entry.revision > 0 && !moving) await savePlace(own.entry, link).catch(() => {});
    showLink({ ...own, edits }, link, place);
    await saveProgress({ ...own, edits, lesson: bookmark }, link);
  }).catch((error) => {
    // No link is better than one to an earlier state.
    if (changes.linked !== made) setLastLink("");
    if (!(error instanceof Crash)) showError(error);
  });
}

export function startAutosave(): void {
  effect(() => {
    void [map.value, lesson.value, lessonPlace.value, openDocument.value, settingsWithPosition()];
    changes.made++;
    if (playing.value && timer !== undefined) return;
    clearTimeout(timer);
    timer = undefined;
    if (gesture.value) return;
    // Packing a large map takes a while, so it waits for a pause in the drawing.
    timer = setTimeout(
      saveNow,
      playing.value ? MILLISECONDS_WHILE_PLAYING : Math.min(map.value.walls.length / 2000, 600),
    );
  });
  // A phone may discard a hidden page without another word.
  addEventListener("visibilitychange", () => document.hidden && isUnsaved(openDocument.peek()) && saveNow());
}
