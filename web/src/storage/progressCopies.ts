// A copy of each tab's work on a lesson, in IndexedDB, so that closing the tab loses nothing.
import { createStore, del, promisifyRequest } from "idb-keyval";
import type { OpenDocument } from "../document/document";
import { createState } from "../util/createState";
import type { Student } from "./student";

/** A step's document, and the link to its scenario. */
export interface StepProgress {
  opening: Pick<OpenDocument, "name" | "lesson" | "entry" | "edits">;
  link: string;
}

export interface Progress {
  /** The step that was on screen last. */
  step: number;
  /** By the step's index, followed on a drawn problem by a colon and the student's key. */
  steps: Record<string, StepProgress>;
  /** The id of its copy, once it has one. */
  id?: string;
}

/** A stored format: docs/stored.md describes it. */
export interface ProgressCopy extends Required<Progress> {
  version: 1;
  /** In milliseconds since 1970. */
  saved: number;
  student: Student;
}

const transact = createStore("trilha-lessons", "progress");

/** Whether the last copy could be stored. */
const [canStoreCopies, setCanStoreCopies] = createState(true);

export { canStoreCopies };

/** Stores a copy under its lesson's name or link, in place of the one that it goes on from. */
export async function saveCopy(lesson: string, copy: ProgressCopy, replaced = copy.id): Promise<void> {
  try {
    await transact("readwrite", (store) => {
      store.delete([lesson, replaced]);
      store.put(copy, [lesson, copy.id]);
      return promisifyRequest(store.transaction);
    });
    setCanStoreCopies(true);
  } catch {
    setCanStoreCopies(false);
  }
}

export const removeCopy = (lesson: string, { id }: ProgressCopy): Promise<void> => del([lesson, id], transact);

/** The newest first. */
export async function listCopies(lesson: string): Promise<ProgressCopy[]> {
  const range = IDBKeyRange.bound([lesson], [lesson, "\uffff"]);
  const copies: ProgressCopy[] = await transact("readonly", (store) => promisifyRequest(store.getAll(range)));
  return copies.sort((a, b) => b.saved - a.saved);
}
