// What the core makes of the terrain, cell by cell. An edit renews only the cells that it bears on.

import { engine } from "../engine/client";
import type { Cell, MapData, Rect, Settings } from "../engine/types";
import { createState } from "../util/createState";
import { crop, grown, indexOf, isOpen, wholeOf } from "./cells";

export const TOO_STEEP = 128;
const MOST_RESCANNED = 512 * 512;

export interface SlopeMap {
  map: MapData;
  /** Two bytes a cell: the slope in degrees plus `TOO_STEEP` if it is, then 32 for each doubling of cost. */
  bytes: Uint8Array;
  /** The lowest and highest levels. On a large map, an edit can only widen them. */
  range: [number, number];
  /** The cells that differ from the last slope map; `null` for all. */
  renewed: Rect | null;
}

const [slopeMap, setSlopeMap] = createState<SlopeMap | null>(null);

export { slopeMap };

export const isStandable = (map: MapData, cell: Cell): boolean =>
  isOpen(map, cell) && (slopeMap.peek()?.bytes[2 * indexOf(map, cell)] ?? 0) < TOO_STEEP;

export function rangeOf({ white }: MapData, levels: Iterable<number>): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const level of levels) {
    if (level < low) low = level;
    if (level > high) high = level;
  }
  return [low, high > low ? high : low + white / 2];
}

let asked = 0;

/** Call once the worker has been sent this map. `edited` is the block that changed, or `null` for all. */
export async function updateSlopeMap(
  map: MapData,
  { terrain }: Settings,
  edited: Rect | null,
  tick?: number,
): Promise<void> {
  const turn = edited ? asked : ++asked;
  const fits = slopeMap.peek()?.map.width === map.width && slopeMap.peek()?.map.height === map.height;
  if (!map.levels || !fits) setSlopeMap(null);
  if (!map.levels) return;
  const area = edited && grown(map, edited, Math.max(terrain.profiles[terrain.profile].neighbourhood, 1));
  const bytes = await engine.call("slopes", area ?? wholeOf(map), tick);
  const known = slopeMap.peek();
  if (turn !== asked) return;
  if (!area) setSlopeMap({ map, bytes, range: rangeOf(map, map.levels), renewed: null });
  if (!area || !known) return;
  for (let row = 0; row < area.height; row++) {
    known.bytes.set(
      bytes.subarray(2 * row * area.width, 2 * (row + 1) * area.width),
      2 * indexOf(map, [area.x, area.y + row]),
    );
  }
  const rescanned =
    map.levels.length <= MOST_RESCANNED ? map.levels : [...known.range, ...(crop(map, area).levels ?? [])];
  setSlopeMap({ ...known, map, range: rangeOf(map, rescanned), renewed: area });
}
