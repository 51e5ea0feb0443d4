// The wasm module, and the objects that live in its memory.
import { defaultSettings, initSync } from "../wasm/solver.js";
import packed from "../wasm/solver.packed?inline";
import { unpack } from "./unpack.js";

const { memory } = initSync({ module: unpack(packed) });

/** @internal Its type is in the bindings, which the package does not ship. */
export const DEFAULTS = defaultSettings();

export const OUT_OF_MEMORY =
  "Trilha is out of memory; call free() on the worlds, crowds and fields that you are done with";

/** The bytes that Trilha has taken for all worlds. What is freed is used again, but never given back. */
export const memoryInUse = (): number => memory.buffer.byteLength;

/** A failed allocation is a bare trap. With little memory taken, a trap has some other cause. */
const explained = (cause: unknown): unknown =>
  cause instanceof WebAssembly.RuntimeError && memoryInUse() > 2 ** 30 ? new Error(OUT_OF_MEMORY, { cause }) : cause;

/** An object of the core's, which says so if it is used once it has been freed. */
export class Held<Core extends { free(): void }> {
  readonly #name: string;
  #core: Core | null;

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
    try {
      return call(this.#core);
    } catch (cause) {
      throw explained(cause);
    }
  }

  free(): void {
    const core = this.#core;
    this.#core = null;
    core?.free();
  }
}
