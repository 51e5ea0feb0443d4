// Checks a trace in a worker of its own, which then gives the frames of the search that follows it.
import { newEngine } from "../engine/client";
import { frameFrom } from "../engine/frameFrom";
import type { Cell, Complete, Focus, Frame, Scenario, TraceCheck } from "../engine/types";
import type { PaneSide } from "../runs/runs";
import { bytesOf, textOf } from "../storage/files";

export interface Checked extends Complete<TraceCheck> {
  /** The scenario with the trace's own legal ties. */
  scenario: Scenario;
  side: PaneSide;
  /** The step at which playing stops. */
  last: number;
  /** Whether that is before the first difference or the end, because the trace is too long to play. */
  isCut: boolean;
  frameAt(step: number, focus: Focus): Promise<Frame>;
}

/** The worker ends when `wanted` is aborted. */
export async function checkTrace(file: File, own: Scenario, side: PaneSide, wanted: AbortSignal): Promise<Checked> {
  const text = await textOf(await bytesOf(file));
  wanted.throwIfAborted();
  const worker = newEngine();
  wanted.addEventListener("abort", () => worker.stop());
  const check = await worker.call("checkTrace", own, side, text).catch((error: Error) => {
    throw new Error(`${file.name}: ${error.message}`);
  });
  const { cells, length, search, first_difference: difference } = check;
  const end = difference?.step ?? length;
  const isCut = length > cells.length && end > cells.length;
  const picks: Cell[] = cells.slice(0, difference ? end - 1 : end);
  // A heat map would cover the open and closed cells.
  const pane = { ...own.settings[side], search, picks, lens: "off" };
  const scenario = { map: own.map, settings: { ...own.settings, [side]: pane } };
  await worker.call("load", scenario);
  const frameAt = (step: number, focus: Focus): Promise<Frame> => frameFrom(worker, { side, step, focus }, wanted);
  return { ...check, scenario, side, last: isCut ? cells.length : end, isCut, frameAt };
}
