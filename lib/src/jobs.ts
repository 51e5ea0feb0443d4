// Searches that wait in a queue, and share a budget.
import { cellsOfRuns } from "../wasm/solver.js";
import type { Cell, Ended, Outcome, Sets } from "../wasm/types.js";
import type { SharedWorld } from "./bindings.js";
import { numbers, pairs, slip } from "./checks.js";
import type { Packed } from "./request.js";

/** The expansions between two looks at the clock: some tens of microseconds. */
const SLICE = 128;
const MOST_STEPS = 2 ** 32 - 1;

/** How much work to do. With both, it stops at whichever comes first. */
export interface Budget {
  ms?: number;
  /** Expansions. */
  steps?: number;
}

/** A search that `world.update` advances. */
export interface Job {
  /** Whether it has ended: with a result, with an error, or by `cancel`. */
  readonly done: boolean;
  /** What `findPath` would give, once it is done. */
  readonly result: Outcome | null;
  /** Why an edit made it impossible, as by putting a wall on its goal. */
  readonly error: Error | null;
  /** Its open cells. It has none until its turn comes. */
  readonly open: Cell[];
  readonly closed: Cell[];
  cancel(): void;
}

/** @internal */
export class Queue {
  readonly #shared: SharedWorld;
  readonly #waiting = new Map<number, (ended: Ended) => Job>();

  constructor(shared: SharedWorld) {
    this.#shared = shared;
  }

  get length(): number {
    return this.#waiting.size;
  }

  add(request: Packed): Job {
    const [{ core }, waiting] = [this.#shared, this.#waiting];
    const id = core.use((world) => world.request(...request));
    let last: Sets | null = null;
    const cells = (which: "open" | "closed"): Cell[] => {
      const sets = last ?? core.use((world) => world.sets(id));
      return pairs(cellsOfRuns(sets[which], sets.width));
    };
    const job = {
      done: false,
      result: null as Outcome | null,
      error: null as Error | null,
      get open() {
        return cells("open");
      },
      get closed() {
        return cells("closed");
      },
      cancel() {
        if (waiting.delete(id)) core.use((world) => world.cancel(id));
        job.done = true;
      },
    };
    waiting.set(id, ({ outcome, error, sets }) => {
      last = sets;
      return Object.assign(job, { done: true, result: outcome, error });
    });
    return job;
  }

  update(budget: Budget): Job[] {
    const [began, finished] = [performance.now(), [] as Job[]];
    const given = numbers("the budget", budget, ["ms", "steps"]);
    const { ms = Infinity, steps = Infinity } = given;
    if (Object.keys(given).length === 0) throw slip("the budget", "{ ms } or { steps }", budget);
    if (ms < 0) throw slip("ms", "0 or more", ms);
    if (steps < 0 || steps !== Math.floor(steps)) throw slip("steps", "a whole number from 0", steps);
    const slice = ms === Infinity ? MOST_STEPS : SLICE;
    // However short the time, one slice is done, or a slow frame would starve the queue.
    for (let left = ms > 0 ? steps : 0; left > 0 && this.length > 0; left -= slice) {
      for (const ended of this.#shared.core.use((world) => world.update(Math.min(left, slice)))) {
        const finish = this.#waiting.get(ended.job);
        if (finish) finished.push(finish(ended));
        this.#waiting.delete(ended.job);
      }
      if (performance.now() - began >= ms) break;
    }
    return finished;
  }
}
