// From a value for each cell to one for each block of cells, for a map with more cells than pixels.
import type { Window } from "../engine/types";
import { faded } from "./color";
import type { Size } from "./placement";
import type { Raster } from "./scene";

export const samplesAcross = ({ area, stride }: Window): [number, number] => [
  Math.ceil(area.width / stride),
  Math.ceil(area.height / stride),
];

/** The first cell of each block, which is enough for what changes smoothly. */
export function sample(map: Size, window: Window, valueAt: (index: number) => number): Uint8Array {
  const { area, stride } = window;
  const [columns, rows] = samplesAcross(window);
  const values = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const first = (area.y + row * stride) * map.width + area.x;
    for (let column = 0; column < columns; column++) values[row * columns + column] = valueAt(first + column * stride);
  }
  return values;
}

/** Of the cells on a block's diagonal, which meets all its rows and columns, the first that does not hold `usual`. */
export function standingOut(map: Size, cells: Float64Array, usual: number, stride: number, first: number): number {
  if (stride === 1) return cells[first] ?? usual;
  const room = map.width - (first % map.width) - 1;
  for (let step = 0; step < stride; step++) {
    const value = cells[first + step * map.width + Math.min(step, room)] ?? usual;
    if (value !== usual) return value;
  }
  return usual;
}

/** Which cells are marked: those with bit number `bit` set in the first of their `size` bytes. */
export interface Marks {
  bytes: Uint8Array;
  size: number;
  bit: number;
}

/** How strongly a block with a single marked cell shows. The rest of the scale tells a wall from a thicket. */
const FAINTEST = 0.5;

/** For each block, 0 if none of its cells is marked, and up to 255 if all are. */
function coverage(map: Size, window: Window, { bytes, size, bit }: Marks): Uint8Array {
  const { area, stride } = window;
  if (stride === 1) return sample(map, window, (index) => 255 * (((bytes[size * index] ?? 0) >> bit) & 1));
  const [columns, rows] = samplesAcross(window);
  const [values, sums] = [new Uint8Array(columns * rows), new Uint8Array(size * area.width)];
  const [sumsView, bytesView] = [new DataView(sums.buffer), new DataView(bytes.buffer, bytes.byteOffset)];
  // A last block that the map's edge cuts short may get no pixel, so the one before takes in its cells too.
  const end = (first: number, limit: number): number => (first + 2 * stride > limit ? limit : first + stride);
  for (let row = 0; row < rows; row++) {
    const [top, bottom] = [row * stride, end(row * stride, area.height)];
    sums.fill(0);
    for (let y = top; y < bottom; y++) addRow(sumsView, bytesView, size * ((area.y + y) * map.width + area.x), bit);
    for (let column = 0; column < columns; column++) {
      const left = column * stride;
      const right = end(left, area.width);
      let count = 0;
      for (let x = left; x < right; x++) count += sums[size * x] ?? 0;
      values[row * columns + column] = Math.ceil((255 * count) / ((right - left) * (bottom - top)));
    }
  }
  return values;
}

/**
 * Adds a bit of each byte from `first` to that byte's sum, four at a time, since every edit passes over the whole
 * map. A sum holds 255 rows, far more than a pixel ever spans.
 */
function addRow(sums: DataView, bytes: DataView, first: number, bit: number): void {
  // For a moment after a resize, the marks may be those of a smaller map.
  const length = Math.min(sums.byteLength, bytes.byteLength - first);
  let at = 0;
  for (; at + 4 <= length; at += 4)
    sums.setInt32(at, sums.getInt32(at, true) + ((bytes.getInt32(first + at, true) >> bit) & 0x01010101), true);
  for (; at < length; at++) sums.setUint8(at, sums.getUint8(at) + ((bytes.getUint8(first + at) >> bit) & 1));
}

/** Cells that block the way. Every one of them shows, however small the map is drawn. */
export const obstacleRaster = (map: Size, window: Window, marks: Marks, color: string, opacity = 1): Raster => ({
  window,
  values: coverage(map, window, marks),
  colors: Array.from({ length: 256 }, (_, share) =>
    faded(color, share && opacity * (FAINTEST + ((1 - FAINTEST) * share) / 255)),
  ),
});
