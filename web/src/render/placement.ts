import { clamp } from "../document/cells";
import { extentOf, type Layout, pitchOf } from "../document/geometry";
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

export function place({ x, y, zoom }: Camera, map: Layout, canvas: Size, ratio: number): Placement {
  const drawn = extentOf(map);
  const scale = Math.min(canvas.width / drawn.width, canvas.height / drawn.height) * zoom;
  const offset = (room: number, extent: number, middle: number): number =>
    Math.round(extent <= room ? (room - extent) / 2 : clamp(room / 2 - middle * extent, room - extent, 0));
  const left = offset(canvas.width, drawn.width * scale, x) - drawn.x * scale;
  const top = offset(canvas.height, drawn.height * scale, y) - drawn.y * scale;
  return { width: canvas.width, height: canvas.height, left, top, scale, ratio };
}

/** Where a pixel lies in the drawing, in cell widths. */
export const placeAt = ({ left, top, scale }: Placement, x: number, y: number): Cell => [
  (x - left) / scale,
  (y - top) / scale,
];

/** The camera that takes the map's point under `from` to `to`, zoomed by `factor`. */
export function moved(at: Placement, map: Layout, from: Cell, to: Cell, factor: number): Camera {
  const fit = place(WHOLE_MAP, map, at, at.ratio).scale;
  const scale = Math.max(Math.min(at.scale * factor, LARGEST_CELL * at.ratio), fit);
  const { x, y, width, height } = extentOf(map);
  return {
    x: ((from[0] - at.left) / at.scale + (at.width / 2 - to[0]) / scale - x) / width,
    y: ((from[1] - at.top) / at.scale + (at.height / 2 - to[1]) / scale - y) / height,
    zoom: scale / fit,
  };
}

/** The cells worth drawing: those in view and a margin, at about one sample a pixel. */
export function windowOf(at: Placement, map: Layout): Window {
  const [whole, [across, down]] = [{ x: 0, y: 0, width: map.width, height: map.height }, pitchOf(map)];
  if (map.graph) return { area: whole, stride: 1 };
  // A sample narrower than a device pixel could fall between two, and a thin wall with it.
  const finest = Math.ceil(1 / at.scale / Math.min(across, down));
  if (map.width * map.height <= 128 * 128) return { area: whole, stride: finest };
  const stride = Math.max(finest, Math.round(at.ratio / at.scale));
  // Edges move in blocks, so that a small pan needs no new frame.
  const block = 32 * stride;
  const span = (offset: number, room: number, cells: number): [number, number] => {
    const first = Math.max(0, (Math.floor(-offset / at.scale / block) - 1) * block);
    return [first, Math.min(cells, (Math.ceil((room - offset) / at.scale / block) + 1) * block) - first];
  };
  const [[x, width], [y, height]] = [
    span(at.left / across, at.width / across, map.width),
    span(at.top / down, at.height / down, map.height),
  ];
  return { area: { x, y, width, height }, stride };
}

/** Zooms about the middle of the view, until some four cells fill it. */
export function zoomBy(factor: number, map: Layout): void {
  const { width, height } = extentOf(map);
  const most = Math.max(Math.max(width, height) / 4, 1);
  setCamera({ ...camera.peek(), zoom: clamp(camera.peek().zoom * factor, 1, most) });
}

/** In CSS pixels: the least cell that holds its values. On a larger map they would be clutter until it is zoomed in. */
const NOTES_FROM = { small: 33, large: 46 };
const SMALL_MAP = 16 * 16;

/** The most cells whose values a frame holds. */
const MOST_NOTES = 2500;

/** The cells in view, and a margin that may lie off the map. */
export function cellsInView({ left, top, width, height, scale }: Placement, map: Layout): Rect {
  const [across, down] = pitchOf(map);
  return {
    x: Math.floor(-left / scale / across) - 1,
    y: Math.floor(-top / scale / down) - 1,
    width: Math.ceil(width / scale / across) + 3,
    height: Math.ceil(height / scale / down) + 3,
  };
}

/** The cells in view, if they are large enough to write in. A graph needs all its nodes, for the search tree. */
export function notesOf(at: Placement, map: Layout): Rect | null {
  if (map.graph) return map.graph.nodes.length <= MOST_NOTES ? windowOf(at, map).area : null;
  const least = NOTES_FROM[map.width * map.height <= SMALL_MAP ? "small" : "large"];
  return at.scale / at.ratio < least ? null : cellsInView(at, map);
}
