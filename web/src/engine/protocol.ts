import { type Fault, faultOf } from "./fault";

/** A worker's commands, by name. */
export type CommandSet = Record<string, (...parameters: never[]) => unknown>;

export interface Request {
  id: number;
  name: string;
  parameters: unknown[];
}

export type Reply = { id: number; value: unknown } | { id: number; error: string; fault?: Fault; crashed: boolean };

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
      await ready;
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
      } satisfies Reply);
    }
  };
  // A command may wait for a module to load, and the next must not overtake it.
  let last = Promise.resolve();
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    last = last.then(() => answer(data));
  };
}
