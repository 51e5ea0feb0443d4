// Cells that are no squares cannot be drawn as a scaled image, so each is given the colour that its layers add up to.
import { centreOf, cornersOf } from "../document/geometry";
import type { MapData } from "../engine/types";
import { cellsInView, type Placement } from "./placement";
import { samplesAcross } from "./sampling";
import { type Polygons, type Raster, RIM } from "./scene";

/** In CSS pixels: smaller hexagons are drawn as an image, and larger ones get gaps. */
export const HEXAGONS_FROM = 5;
const GAPS_FROM = 7;

const channelsOf = (color: string): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(color.padEnd(9, "f").slice(at, at + 2), 16));

/** Gives a function for the colour of a cell, once the rasters are laid over the ground. */
export function flattened(rasters: Raster[], ground: string): (x: number, y: number) => string {
  const layers = rasters.map((raster) => ({ ...raster, ...raster.window, columns: samplesAcross(raster.window)[0] }));
  const valueAt = ({ area, stride, columns, values }: (typeof layers)[number], x: number, y: number): number =>
    x < area.x || x >= area.x + area.width
      ? 0
      : (values[Math.floor((y - area.y) / stride) * columns + Math.floor((x - area.x) / stride)] ?? 0);
  const mix = (x: number, y: number): string => {
    let mixed = channelsOf(ground).slice(0, 3);
    for (const layer of layers) {
      const over = channelsOf(layer.colors[valueAt(layer, x, y)] ?? "#00000000");
      mixed = mixed.map((under, channel) => under + (((over[channel] ?? 0) - under) * (over[3] ?? 0)) / 255);
    }
    return `#${mixed.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
  };
  const known = new Map<string, string>();
  return (x, y) => {
    let key = "";
    for (const layer of layers) key += String.fromCharCode(valueAt(layer, x, y));
    const color = known.get(key) ?? mix(x, y);
    known.set(key, color);
    return color;
  };
}

/** Collects polygons of one number of corners, by colour. */
export function polygonsByColor(corners: number) {
  const byColor = new Map<string, Polygons>();
  return {
    add(color: string, x: number, y: number, outline: number[][], size: number): void {
      const same = byColor.get(color) ?? { kind: "polygons", corners, color, points: [] };
      byColor.set(color, same);
      for (const [across = 0, down = 0] of outline) same.points.push(x + size * across, y + size * down);
    },
    all: (): Polygons[] => [...byColor.values()],
  };
}

/** The hexagons in view. Where a layer fills only the rims, a smaller hexagon lies on each. */
export function hexagonShapes(map: MapData, rasters: Raster[], ground: string, at: Placement): Polygons[] {
  if (!map.hex) return [];
  const [outline, view] = [cornersOf(map.hex), cellsInView(at, map)];
  const size = at.scale / at.ratio < GAPS_FROM ? 1.05 : 1 - Math.max(1, at.scale / 26) / at.scale;
  const middles = rasters.filter(({ rims }) => !rims);
  const outer = flattened(rasters, ground);
  const inner = middles.length < rasters.length ? flattened(middles, ground) : null;
  const [whole, within] = [polygonsByColor(6), polygonsByColor(6)];
  for (let row = Math.max(view.y, 0); row < Math.min(view.y + view.height, map.height); row++) {
    for (let column = Math.max(view.x, 0); column < Math.min(view.x + view.width, map.width); column++) {
      const [[x, y], color, middle] = [centreOf(map, [column, row]), outer(column, row), inner?.(column, row)];
      whole.add(color, x - 0.5, y - 0.5, outline, size);
      if (middle && middle !== color) within.add(middle, x - 0.5, y - 0.5, outline, 1 - 2 * RIM);
    }
  }
  return [...whole.all(), ...within.all()];
}
