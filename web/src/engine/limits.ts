import type { Limit } from "./types";

/** Why a search gave up, as the beginning of a sentence. */
export const LIMIT_REASONS: Record<Limit, string> = {
  steps: "The step budget is used up",
  paths: "The search tree has grown too large to keep",
  beam: "The beam is empty",
};
