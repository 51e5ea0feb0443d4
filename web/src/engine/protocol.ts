import { type Fault, faultOf } from "./fault";

/** A worker's commands, by name. */
export type CommandSet = Record<string, (...parameters: never[]) => unknown>;

export interface Request {
  id: number;
  name: string;
  parameters: unknown[];
}

export type Reply =
  { id: number; value: unknown } | { id: number; error: string; fault?: Fault; crashed: boolean; loadFailed?: boolean };

/** A script or a wasm module could not be fetched, as when a new version has taken its place on the host. */
export class LoadError extends Error {
  constructor(cause: unknown) {
    super(`part of Trilha could not be loaded (${cause instanceof Error ? cause.message : cause})`);
  }
}

export function failToLoad(cause: unknown): never {
  throw new LoadError(cause);
}

/** After a trap, wasm's memory cannot be trusted; any other error is a fault of bad input. */
export const isCrash = (error: unknown): boolean =>
  error instanceof WebAssembly.RuntimeError || error instanceof RangeError;

function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** Makes this worker answer requests, once its wasm is ready. */
export function serve(commands: CommandSet, ready: Promise<unknown>): void {
  const answer = async ({ id, name, parameters }: Request): Promise<void> => {
    let loaded = false;
    try {
      await ready.catch(failToLoad);
      loaded = true;
      const value = await commands[name]?.(...(parameters as never[]));
      self.postMessage({ id, value } satisfies Reply, { transfer: buffersIn(value) });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      self.postMessage({
        id,
        error: message,
        fault: faultOf(error),
        crashed: !loaded || isCrash(error),
        loadFailed: error instanceof LoadError,
      } satisfies Reply);
    }
  };
  // A command may wait for a module to load, and the next must not overtake it.
  let last = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    last = last.then(() => answer(data));
  };
}
