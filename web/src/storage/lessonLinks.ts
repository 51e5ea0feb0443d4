// What the rest of the page knows of lessons, whose own code loads when one is asked for.
import { computed, signal } from "@preact/signals";
import { type Bookmark, lesson } from "../document/document";
import type { Contents, Entry } from "./savedMaps";

export const LESSON_FORMAT = "trilha-lesson";

export const isLessonLink = (text: string): boolean => /(^|#)lesson\d+\./.test(text.trim());

export const isLessonFile = (head: string): boolean => new RegExp(`"format"\\s*:\\s*"${LESSON_FORMAT}"`).test(head);

/** Call each in turn. */
export interface Lessons {
  /** Opens a link or a file's text; `inPlace` if the browser's present entry already stands for it. */
  open(text: string, inPlace?: boolean): Promise<void>;
  /** Opens the bundled lesson that the address names. */
  openBundled(name: string): Promise<void>;
  edit(entry: Entry): Promise<void>;
  /** A lesson as My maps keeps it, perhaps under another title. */
  describe(link: string, title?: string): Promise<Contents>;
  retitleDraft(title: string): void;
  /** Saves the lesson that is being read or written as a file. */
  save(): Promise<void>;
}

/** The page sets this as it starts. */
export const lessons: { load(): Promise<Lessons> } = { load: () => Promise.reject(new Error("lessons are absent")) };

/** The lesson that is being written. It has no link until it has a step. */
export const writing = signal<{ id: string; link: string | null } | null>(null);

/** Where a tab keeps the lesson that it is writing, for a reload. */
export const DRAFT_KEY = "trilha.draft";

/** Where a lesson is found: under a name, or in a link. */
export type Place = Pick<Bookmark, "name" | "link">;

/** A lesson's place, with what makes it open at one step and on one frame. */
export const placeAt = ({ name, link, step }: Bookmark, frame: string): Place => ({
  name,
  link: [link, `step=${step + 1}`, `frame=${frame}`].filter(Boolean).join("&"),
});

/** What `placeAt` added to a link. */
export function askedIn(link: string): { step?: number; frame?: string } {
  const [, step, frame] = /[#&]step=(\d+)(?:&frame=([\w.-]+))?$/.exec(link.trim()) ?? [];
  return { step: step ? Number(step) - 1 : undefined, frame };
}

/** That of the lesson being read or written. */
export const lessonPlace = computed((): Place | null => {
  const { name, link } = lesson.value ?? { link: writing.value?.link ?? undefined };
  return name || link ? { name, link } : null;
});
