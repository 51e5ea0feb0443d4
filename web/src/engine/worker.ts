import init from "#wasm";
import { commands, isCrash } from "./commands";
import type { Reply, Request } from "./protocol";

const ready = init();

function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

self.onmessage = async ({ data: { id, name, parameters } }: MessageEvent<Request>) => {
  let loaded = false;
  try {
    await ready;
    loaded = true;
    const value: unknown = Reflect.apply(commands[name], undefined, parameters);
    self.postMessage({ id, value } satisfies Reply, { transfer: buffersIn(value) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    self.postMessage({ id, error: message, crashed: !loaded || isCrash(error) } satisfies Reply);
  }
};
