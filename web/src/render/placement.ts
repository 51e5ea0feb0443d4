import { clamp } from "../document/cells";
import type { Cell, Rect, Window } from "../engine/types";
import { type Camera, camera, setCamera, WHOLE_MAP } from "../ui/camera";

export interface Size {
  width: number;
  height: number;
}

/** Where the map lies on a canvas, in device pixels. */
export interface Placement extends Size {
  left: number;
  top: number;
  /** The side of a cell. */
  scale: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

const LARGEST_CELL = 140;

export function place({ x, y, zoom }: Camera, map: Size, canvas: Size, ratio: number): Placement {
  const scale = Math.min(canvas.width / map.width, canvas.height / map.height) * zoom;
  const offset = (room: number, extent: number, middle: number): number =>
    Math.round(extent <= room ? (room - extent) / 2 : clamp(room / 2 - middle * extent, room - extent, 0));
  const [left, top] = [offset(canvas.width, map.width * scale, x), offset(canvas.height, map.height * scale, y)];
  return { width: canvas.width, height: canvas.height, left, top, scale, ratio };
}

/** Where a pixel lies on the map, in cells from its corner. */
export const placeAt = ({ left, top, scale }: Placement, x: number, y: number): Cell => [
  (x - left) / scale,
  (y - top) / scale,
];

export const cellAt = (at: Placement, x: number, y: number): Cell => placeAt(at, x, y).map(Math.floor) as Cell;

/** The camera that takes the map's point under `from` to `to`, zoomed by `factor`. */
export function moved(at: Placement, map: Size, from: Cell, to: Cell, factor: number): Camera {
  const fit = place(WHOLE_MAP, map, at, at.ratio).scale;
  const scale = Math.max(Math.min(at.scale * factor, LARGEST_CELL * at.ratio), fit);
  return {
    x: ((from[0] - at.left) / at.scale + (at.width / 2 - to[0]) / scale) / map.width,
    y: ((from[1] - at.top) / at.scale + (at.height / 2 - to[1]) / scale) / map.height,
    zoom: scale / fit,
  };
}

/** The cells worth drawing: those in view and a margin, at about one sample a pixel. */
export function windowOf(at: Placement, map: Size): Window {
  // A sample narrower than a device pixel could fall between two, and a thin wall with it.
  const finest = Math.ceil(1 / at.scale);
  if (map.width * map.height <= 128 * 128)
    return { area: { x: 0, y: 0, width: map.width, height: map.height }, stride: finest };
  const stride = Math.max(finest, Math.round(at.ratio / at.scale));
  // Edges move in blocks, so that a small pan needs no new frame.
  const block = 32 * stride;
  const span = (offset: number, room: number, cells: number): [number, number] => {
    const first = Math.max(0, (Math.floor(-offset / at.scale / block) - 1) * block);
    return [first, Math.min(cells, (Math.ceil((room - offset) / at.scale / block) + 1) * block) - first];
  };
  const [[x, width], [y, height]] = [span(at.left, at.width, map.width), span(at.top, at.height, map.height)];
  return { area: { x, y, width, height }, stride };
}

/** Zooms about the middle of the view, until some four cells fill it. */
export function zoomBy(factor: number, map: Size): void {
  const most = Math.max(Math.max(map.width, map.height) / 4, 1);
  setCamera({ ...camera.peek(), zoom: clamp(camera.peek().zoom * factor, 1, most) });
}

/** In CSS pixels: the least cell that holds its values. On a larger map they would be clutter until it is zoomed in. */
const NOTES_FROM = { small: 33, large: 46 };
const SMALL_MAP = 16 * 16;

/** The cells in view, if they are large enough to write in. */
export function notesOf({ left, top, width, height, scale, ratio }: Placement, map: Size): Rect | null {
  if (scale / ratio < NOTES_FROM[map.width * map.height <= SMALL_MAP ? "small" : "large"]) return null;
  return {
    x: Math.floor(-left / scale) - 1,
    y: Math.floor(-top / scale) - 1,
    width: Math.ceil(width / scale) + 3,
    height: Math.ceil(height / scale) + 3,
  };
}
