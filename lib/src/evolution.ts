import type { Breeder } from "../wasm/solver.js";
import type { Feature, GenerationStats, Member } from "../wasm/types.js";
import { slip } from "./checks.js";
import { Handle, Held } from "./core.js";

const ALL = 2 ** 31;

/** A genetic algorithm, a generation at a time. It runs on the map as it was when it began. */
export class Evolution extends Handle {
  readonly #core: Held<Breeder>;
  /** The options that were set, and that it takes no account of. */
  readonly ignored: Feature[];

  /** @internal */
  constructor(make: () => Breeder) {
    super();
    this.#core = new Held("evolution", make);
    this.ignored = this.#core.use((core) => core.ignored());
  }

  /** From 0. */
  get generation(): number {
    return this.#core.use((core) => core.generation());
  }

  /** Whether it has come to its last generation. */
  get done(): boolean {
    return this.#core.use((core) => core.isOver());
  }

  /** This generation in figures. */
  get stats(): GenerationStats {
    return this.#core.use((core) => core.history(core.generation()))[0] as GenerationStats;
  }

  /** Each generation up to this one. */
  get history(): GenerationStats[] {
    return this.#core.use((core) => core.history(0));
  }

  /** The fittest individual. */
  get best(): Member {
    return this.#core.use((core) => core.population(1))[0] as Member;
  }

  /** From the fittest down. */
  get population(): Member[] {
    return this.#core.use((core) => core.population(ALL));
  }

  /** Breeds the next generation, unless it is done. */
  step(): GenerationStats {
    return this.seek(this.generation + 1);
  }

  /** Goes to any generation up to the last, back or forward. */
  seek(generation: number): GenerationStats {
    if (!Number.isInteger(generation) || generation < 0)
      throw slip("the generation", "a whole number from 0", generation);
    this.#core.use((core) => core.seek(Math.min(generation, ALL)));
    return this.stats;
  }

  /** Releases its memory now, rather than when it is collected. */
  free(): void {
    this.#core.free();
  }
}
