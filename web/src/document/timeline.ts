// A chase's map through time. The rules are in Rust; this carries settings there, and writes the answer into a map.
import { Timeline } from "#wasm";
import type { CellEdit, MapChange, MapData, MapLayer, Settings } from "../engine/types";

type Tactics = Settings["tactics"];
type Chase = Tactics["chase"];

let parsed: { chase: Chase; timeline: Timeline } | undefined;

function forget(): void {
  parsed?.timeline.free();
  parsed = undefined;
}

/** Playing asks about the same chase at every tick, so it crosses once. */
function timelineOf(chase: Chase): Timeline {
  if (parsed?.chase !== chase) {
    const timeline = new Timeline({ chase });
    forget();
    parsed = { chase, timeline };
  }
  return parsed.timeline;
}

/** What a layer that is null stands for. Only heights have no such value. */
export const blankLayer = (layer: MapLayer | "opacity", cells: number): Float64Array | Uint8Array | null =>
  layer === "costs"
    ? new Float64Array(cells).fill(1)
    : layer === "edges" || layer === "opacity"
      ? new Uint8Array(cells)
      : null;

/** How many changes are still to come once a tick has been played. */
export const changesAfter = (tick: number, chase: Chase): number => timelineOf(chase).changesAfter(tick);

/** The map as it was once a tick had been played. */
export function mapAt(tick: number, last: MapData, chase: Chase): MapData {
  if (changesAfter(tick, chase) === 0) return last;
  const then = { ...last };
  for (const layer of ["walls", "costs", "levels", "edges"] as const) {
    const pairs = timelineOf(chase).earlierValues(layer, tick, last.width, last.height);
    const values = pairs.length > 0 && (last[layer]?.slice() ?? blankLayer(layer, last.walls.length));
    if (!values) continue;
    for (let at = 0; at < pairs.length; at += 2) values[pairs[at] ?? 0] = pairs[at + 1] ?? 0;
    Object.assign(then, { [layer]: values });
  }
  return then;
}

/** Notes, in a draft, that some cells hold new values from `tick` on. */
export function record(chase: Chase, tick: number, edits: CellEdit[]): void {
  if (parsed?.chase === chase) forget();
  Object.assign(chase, new Timeline({ chase }).record(tick, edits));
}

/** Makes a draft's timed changes part of the map from the start, and tells whether it had any. */
export const untime = ({ wall_changes, ground_changes }: Chase): boolean =>
  wall_changes.splice(0).length + ground_changes.splice(0).length > 0;

/** Drops from a draft the orders and timed changes that no longer fit the map, and names them. */
export function fitTimeline(tactics: Tactics, change: MapChange): string[] {
  const timeline = new Timeline(tactics);
  const dropped = timeline.refit(change);
  Object.assign(tactics, timeline.intoTactics());
  return dropped;
}
