import { Flow } from "../wasm/solver.js";
import type { Cell } from "../wasm/types.js";
import type { SharedWorld } from "./bindings.js";
import { type Given, list, pairs, whole } from "./checks.js";
import { Handle, Held } from "./core.js";

/** Every cell's cost to the nearest of some goals, and its best move. After edits it repairs just what they changed. */
export class FlowField extends Handle {
  readonly #shared: SharedWorld;
  readonly #core: Held<Flow>;
  #copies: { edits: number; distances?: Float64Array; directions?: Int8Array } = { edits: -1 };

  /** @internal */
  constructor(shared: SharedWorld, goals: Given<Cell | Cell[]>) {
    super();
    const given = list<unknown>("the goals", goals);
    const cells = (typeof given[0] === "number" ? [given] : given).map((goal) => whole(goal, "a goal"));
    this.#shared = shared;
    this.#core = new Held("field", () => shared.core.use((world) => new Flow(world, cells)));
  }

  /** The cost to the nearest goal; `Infinity` if the cell is cut off, or a wall. */
  distance(cell: Given<Cell>): number {
    return this.#core.use((field) => this.#shared.core.use((world) => field.distance(world, ...whole(cell))));
  }

  /** The cell to move to; `null` at a goal, and where there is no way. From a wall, it is the best way out. */
  next(cell: Given<Cell>): Cell | null {
    return (
      pairs(this.#core.use((field) => this.#shared.core.use((world) => field.next(world, ...whole(cell)))))[0] ?? null
    );
  }

  #current() {
    if (this.#copies.edits !== this.#shared.edits) this.#copies = { edits: this.#shared.edits };
    return this.#copies;
  }

  /** Every cell's distance, at `y * width + x`. It is a copy, so ask again after an edit. */
  get distances(): Float64Array {
    const copies = this.#current();
    copies.distances ??= this.#core.use((field) => this.#shared.core.use((world) => field.distances(world)));
    return copies.distances;
  }

  /** Likewise every cell's move: 0 to 7 are E, S, W, N, SE, SW, NW and NE, 8 is a portal, and -1 is none. */
  get directions(): Int8Array {
    const copies = this.#current();
    copies.directions ??= this.#core.use((field) => this.#shared.core.use((world) => field.directions(world)));
    return copies.directions;
  }

  /** Releases its memory now, rather than when it is collected. */
  free(): void {
    this.#copies = { edits: -1 };
    this.#core.free();
  }
}
