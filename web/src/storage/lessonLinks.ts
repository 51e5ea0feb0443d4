// What the rest of the page knows of lessons.

import { computed } from "@preact/signals";
import { type Bookmark, lesson } from "../document/document";
import { createState } from "../util/createState";

/** The lesson that is being written. It has no link until it has a step. */
export const [writing, setWriting] = createState<{ id: string; link: string | null } | null>(null);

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
