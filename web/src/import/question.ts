// The file that the import dialog is asking about. The code that opens files is fetched on first use.
import { signal } from "@preact/signals";
import type { ReadOptions } from "#files";
import type { Legend } from "./legends";

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export type Answers = ReadOptions & { legend?: Legend };

export interface Question extends Upload {
  /** What to preview first. */
  answers: Answers;
  /** Why the first answers are only an offer, if they are. */
  offer?: string;
  /** Whether it holds heights for the map on screen. */
  isOntoMap?: boolean;
  /** The list of problems that came with it. */
  problems?: Upload;
}

export const question = signal<Question | null>(null);
