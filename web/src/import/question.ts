// The file that the import dialog is asking about.

import type { ReadOptions } from "#files";
import { createState } from "../util/createState";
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

export const [question, setQuestion] = createState<Question | null>(null);
