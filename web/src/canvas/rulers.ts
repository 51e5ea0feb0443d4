// The numbers of a small map's columns and rows, by which sentences name its cells.
import type { Placement, Size } from "../render/placement";

const LONGEST_NUMBERED_SIDE = 40;
/** In CSS pixels: the room that a number needs. */
const PITCH = 14;

export const isNumbered = ({ width, height }: Size): boolean => Math.max(width, height) <= LONGEST_NUMBERED_SIDE;

/** A number, and where the middle of its column or row lies, in CSS pixels. */
export type Tick = [number: number, at: number];

export function ticksOf(map: Size, at: Placement): { columns: Tick[]; rows: Tick[] } {
  const every = [1, 2, 5].find((cells) => (cells * at.scale) / at.ratio >= PITCH) ?? 10;
  const along = (cells: number, offset: number, room: number): Tick[] =>
    Array.from({ length: isNumbered(map) ? cells : 0 }, (_, cell) => offset + (cell + 0.5) * at.scale).flatMap(
      (middle, cell): Tick[] => (cell % every === 0 && middle > 0 && middle < room ? [[cell, middle / at.ratio]] : []),
    );
  return { columns: along(map.width, at.left, at.width), rows: along(map.height, at.top, at.height) };
}
