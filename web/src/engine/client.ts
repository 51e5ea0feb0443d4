import { decompress } from "lzma1";
import init from "#wasm";
import { createState } from "../util/createState";
import type { Commands } from "./commands";
import type { FileCommands } from "./file-worker";
import { type CommandSet, LoadError, type Reply, type Request } from "./protocol";

/** The worker died. The next call starts another, which knows nothing of the first. */
export class Crash extends Error {}

/** Counts the scripts and wasm modules that could not be fetched. */
const [loadFailures, setLoadFailures] = createState(0);

export { loadFailures };

export const countLoadFailure = (): void => setLoadFailures(loadFailures.peek() + 1);

/** Calls commands in a worker that owns the wasm. They run in the order in which they were called. */
export class Client<Offered extends CommandSet> {
  /** Counts the workers lost, so a caller can tell that what it loaded is gone. */
  restarts = 0;
  #worker: Worker | undefined;
  #nextId = 0;
  #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();

  constructor(private readonly spawn: () => Worker) {}

  call<Name extends keyof Offered & string>(name: Name, ...parameters: Parameters<Offered[Name]>) {
    const id = this.#nextId++;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, name, parameters } satisfies Request);
    return new Promise<Awaited<ReturnType<Offered[Name]>>>((resolve, reject) =>
      this.#waiting.set(id, { resolve, reject }),
    );
  }

  stop(reason = "stopped"): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.restarts++;
    for (const { reject } of this.#waiting.values()) reject(new Crash(reason));
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = this.spawn();
    // A dying worker may fail several requests, and its later words must not stop its successor.
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      // A script that could not be fetched gives an event with no message.
      if (!event.message) countLoadFailure();
      this.stop(event.message || new LoadError("a worker's script").message);
    };
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if ("error" in reply && reply.loadFailed) countLoadFailure();
      if ("crashed" in reply && reply.crashed) return this.stop(reply.error);
      const caller = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      if ("error" in reply) caller?.reject(Object.assign(new Error(reply.error), reply.fault));
      else caller?.resolve(reply.value);
    };
    return worker;
  }
}

let compiled: WebAssembly.Module | undefined;

/** Call it first. The page runs the module too, for quick rules whose answer it needs at once. */
export async function loadWasm(): Promise<void> {
  const response = await fetch(new URL("../../../lib/wasm/trilha.lzma", import.meta.url));
  if (!response.ok) throw new LoadError(response.status);
  compiled = await WebAssembly.compile(decompress(new Uint8Array(await response.arrayBuffer())));
  await init({ module_or_path: compiled });
}

/** A worker's first message is the module that the page has compiled. */
export function withModule(worker: Worker): Worker {
  worker.postMessage(compiled);
  return worker;
}

export const newEngine = () =>
  new Client<Commands>(() => withModule(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })));
export const engine = newEngine();
export const filer = new Client<FileCommands>(
  () => new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" }),
);
