// The wasm module, and the objects that live in its memory.
import { initSync } from "../wasm/solver.js";
import packed from "../wasm/solver.lzma?inline";
import { unpack } from "./unpack.js";

const { memory } = initSync({ module: unpack(packed) });

export const OUT_OF_MEMORY =
  "Trilha is out of memory; call free() on the worlds, crowds and fields that you are done with";

/** The bytes that Trilha has taken for all worlds. What is freed is used again, but never given back. */
export const memoryInUse = (): number => memory.buffer.byteLength;

/** Numbers where they lie in that memory. They must be read before the next call to the core. */
export const numbersAt = (address: number, length: number): Int32Array =>
  new Int32Array(memory.buffer, address, length);

/** A failed allocation is a bare trap. With little memory taken, a trap has some other cause. */
const explained = (cause: unknown): unknown =>
  cause instanceof WebAssembly.RuntimeError && memoryInUse() > 2 ** 30 ? new Error(OUT_OF_MEMORY, { cause }) : cause;

/** It may have been explained already, by a call within a call. */
const isTrap = (cause: unknown): boolean =>
  cause instanceof WebAssembly.RuntimeError || (cause instanceof Error && cause.message === OUT_OF_MEMORY);

interface Releasable {
  release(): void;
  free(): void;
}

/** An object of the core's, which says so if it is used once it has been freed, or after a call on it has trapped. */
export class Held<Core extends Releasable> {
  readonly #name: string;
  #core: Core | null;
  /** A trap stops a call halfway, so what it was changing cannot be trusted. */
  #trap: unknown = null;

  constructor(name: string, make: () => Core) {
    this.#name = name;
    try {
      this.#core = make();
    } catch (cause) {
      throw explained(cause);
    }
  }

  use<Result>(call: (core: Core) => Result): Result {
    if (!this.#core) throw new Error(`this ${this.#name} cannot be used after free()`);
    if (this.#trap)
      throw new Error(`a call on this ${this.#name} failed halfway; free() it, and make another`, {
        cause: this.#trap,
      });
    try {
      return call(this.#core);
    } catch (cause) {
      if (isTrap(cause)) this.#trap = cause;
      throw explained(cause);
    }
  }

  free(): void {
    const core = this.#core;
    this.#core = null;
    core?.release();
    // After a trap the empty shell still counts as borrowed, and is left to the collector.
    if (!this.#trap) core?.free();
  }
}

/** The base of the package's classes. */
export class Handle {
  /** Vue and its like wrap only plain objects in a proxy, through which private fields cannot be read. */
  get [Symbol.toStringTag](): string {
    return "Trilha";
  }
}
