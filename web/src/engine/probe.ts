// Looks ahead in a run, in a worker of its own, so that nothing of it reaches the panes.
import { newEngine } from "./client";
import { frameFrom } from "./frameFrom";
import { newTaskQueue } from "./taskQueue";
import type { Focus, Frame, Scenario, Side } from "./types";

const [worker, enqueueProbe] = [newEngine(), newTaskQueue()];
let loaded: (Scenario & { restarts: number }) | undefined;

async function load({ map, settings }: Scenario): Promise<void> {
  const last = loaded;
  loaded = undefined;
  if (last?.map !== map || last.restarts !== worker.restarts) await worker.call("load", { map, settings });
  else if (last.settings !== settings) await worker.call("configure", settings);
  loaded = { map, settings, restarts: worker.restarts };
}

/** Any scenario's frame at a step. It rejects once `wanted` is aborted. */
export const probe = (scenario: Scenario, side: Side, step: number, focus: Focus = {}, wanted?: AbortSignal) =>
  enqueueProbe(async (): Promise<Frame> => {
    wanted?.throwIfAborted();
    await load(scenario);
    return frameFrom(worker, { side, step, focus }, wanted);
  });
