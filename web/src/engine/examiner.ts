import { newEngine } from "./client";

/** Sets and marks a student's tasks, in a worker of its own. It starts on first use. */
export const examiner = newEngine();
