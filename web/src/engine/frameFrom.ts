import type { Client } from "./client";
import type { Commands, FrameRequest } from "./commands";
import type { Frame } from "./types";

const SLICE_MILLISECONDS = 30;

/** A frame of the scenario that a worker has open, worked out in slices. It rejects once `wanted` is aborted. */
export async function frameFrom(worker: Client<Commands>, request: FrameRequest, wanted?: AbortSignal): Promise<Frame> {
  wanted?.throwIfAborted();
  for (;;) {
    const [{ frame, error } = {}] = await worker.call("frames", [request], SLICE_MILLISECONDS);
    wanted?.throwIfAborted();
    if (error) throw new Error(error);
    if (frame) return frame;
  }
}
