// The numbers of a small map's columns and rows, by which sentences name its cells.
import { centreOf, type Layout } from "../document/geometry";
import type { Placement } from "../render/placement";

const LONGEST_NUMBERED_SIDE = 40;
/** In CSS pixels: the room that a number needs. */
const PITCH = 14;

export const isNumbered = ({ width, height, graph }: Layout): boolean =>
  !graph && Math.max(width, height) <= LONGEST_NUMBERED_SIDE;

/** A number, and where the middle of its column or row lies, in CSS pixels. */
export type Tick = [number: number, at: number];

export function ticksOf(map: Layout, at: Placement): { columns: Tick[]; rows: Tick[] } {
  const every = [1, 2, 5].find((cells) => (cells * at.scale) / at.ratio >= PITCH) ?? 10;
  const along = (cells: number, offset: number, room: number, axis: 0 | 1): Tick[] =>
    Array.from(
      { length: isNumbered(map) ? cells : 0 },
      (_, cell) => offset + centreOf(map, axis ? [0, cell] : [cell, 0])[axis] * at.scale,
    ).flatMap((middle, cell): Tick[] =>
      cell % every === 0 && middle > 0 && middle < room ? [[cell, middle / at.ratio]] : [],
    );
  return { columns: along(map.width, at.left, at.width, 0), rows: along(map.height, at.top, at.height, 1) };
}
