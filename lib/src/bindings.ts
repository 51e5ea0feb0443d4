// The core's classes as this package's modules see them. They stay out of its published types.
import type { Pathfinder } from "../wasm/solver.js";
import type { Held } from "./core.js";

/** What a world shares with its crowds, fields and jobs. */
export interface SharedWorld {
  core: Held<Pathfinder>;
  /** Counts the edits. */
  edits: number;
}
