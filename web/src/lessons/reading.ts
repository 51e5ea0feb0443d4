import { signal } from "@preact/signals";
import type { Lesson } from ".";

/** The lesson on screen. Opening any other scenario ends it. */
export const reading = signal<{ lesson: Lesson; step: number } | null>(null);
