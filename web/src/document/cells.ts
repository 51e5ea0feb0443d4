// Plain operations on a map's arrays.

import type { Cell, MapData, Node, Rect } from "../engine/types";
import { cellAt, centreOf, distanceBetween, type Layout } from "./geometry";

export const sameCell = (a: Cell | null | undefined, b: Cell | null | undefined): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

type State = Pick<Node, "cell" | "heading" | "path">;

export const sameNode = (a: State, b: State | null): boolean =>
  sameCell(a.cell, b?.cell) && a.heading === b?.heading && a.path === b?.path;

export const cellsOf = (points: ArrayLike<number>): Cell[] =>
  Array.from({ length: points.length / 2 }, (_, index) => [points[2 * index] ?? 0, points[2 * index + 1] ?? 0]);

export const onMap = (map: MapData, [x, y]: Cell): boolean => x >= 0 && y >= 0 && x < map.width && y < map.height;

export const indexOf = (map: MapData, [x, y]: Cell): number => y * map.width + x;

export const isOpen = (map: MapData, cell: Cell): boolean => onMap(map, cell) && !map.walls[indexOf(map, cell)];

/** East, south, west and north. A cell's `edges` have a bit for each, set where the move out that way is shut. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export const beside = ([x, y]: Cell, side: number): Cell => [x + (SIDES[side]?.[0] ?? 0), y + (SIDES[side]?.[1] ?? 0)];

export const opposite = (side: number): number => side ^ 2;

export const isShut = (map: MapData, cell: Cell, side: number): boolean =>
  onMap(map, cell) && (((map.edges?.[indexOf(map, cell)] ?? 0) >> side) & 1) === 1;

/** A cell's `opacity`. Unless it is set, a cell blocks sight while it is a wall. */
export const OPACITY = { unset: 0, opaque: 1, clear: 2 } as const;

/** What a cell is called if it blocks only sight, or only moves. */
export function sightAt({ walls, opacity }: MapData, index: number): "smoke" | "window" | undefined {
  if (walls[index]) return opacity?.[index] === OPACITY.clear ? "window" : undefined;
  return opacity?.[index] === OPACITY.opaque ? "smoke" : undefined;
}

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export function union(a: Rect | null, b: Rect): Rect {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export const wholeOf = ({ width, height }: MapData): Rect => ({ x: 0, y: 0, width, height });

/** A block with a margin round it, as far as the map goes. */
export function grown(map: MapData, area: Rect, margin: number): Rect {
  const [x, y] = [Math.max(area.x - margin, 0), Math.max(area.y - margin, 0)];
  return {
    x,
    y,
    width: Math.min(area.x + area.width + margin, map.width) - x,
    height: Math.min(area.y + area.height + margin, map.height) - y,
  };
}

/** The level at a cell or, off the map, at the nearest cell on it. */
export const levelAt = (map: MapData, x: number, y: number): number =>
  map.levels?.[clamp(y, 0, map.height - 1) * map.width + clamp(x, 0, map.width - 1)] ?? 0;

export const heightAt = (map: MapData, x: number, y: number): number => (levelAt(map, x, y) * map.relief) / map.white;

/**
 * A copy of a block of the map. Where the block runs past the right or bottom edge, it is open and level.
 * It keeps the portals that have both ends in it.
 */
export function crop(map: MapData, area: Rect): MapData {
  const size = area.width * area.height;
  const copy = <Layer extends Uint8Array | Float64Array>(from: Layer, to: Layer): Layer => {
    const width = Math.min(area.width, map.width - area.x);
    for (let row = 0; row < Math.min(area.height, map.height - area.y); row++) {
      const first = indexOf(map, [area.x, area.y + row]);
      to.set(from.subarray(first, first + width), row * area.width);
    }
    return to;
  };
  const moved = ([x, y]: Cell): Cell => [x - area.x, y - area.y];
  const isInside = ([x, y]: Cell): boolean => x >= 0 && y >= 0 && x < area.width && y < area.height;
  return {
    ...map,
    portals: map.portals
      ?.map(({ from, to, cost }) => ({ from: moved(from), to: moved(to), cost }))
      .filter(({ from, to }) => isInside(from) && isInside(to)),
    levels:
      map.levels &&
      Float64Array.from({ length: size }, (_, index) =>
        levelAt(map, area.x + (index % area.width), area.y + Math.floor(index / area.width)),
      ),
    width: area.width,
    height: area.height,
    walls: copy(map.walls, new Uint8Array(size)),
    costs: map.costs && copy(map.costs, new Float64Array(size).fill(1)),
    edges: map.edges && copy(map.edges, new Uint8Array(size)),
    opacity: map.opacity && copy(map.opacity, new Uint8Array(size)),
  };
}

/** The cells from one to another, each sharing a side with the last, so no diagonal move can slip through. */
export function* unbrokenLine([x, y]: Cell, [endX, endY]: Cell): Generator<Cell> {
  const [across, down] = [Math.abs(endX - x), Math.abs(endY - y)];
  yield [x, y];
  for (let columns = 0, rows = 0; columns < across || rows < down; yield [x, y]) {
    if ((0.5 + columns) * down < (0.5 + rows) * across) {
      x += Math.sign(endX - x);
      columns++;
    } else {
      y += Math.sign(endY - y);
      rows++;
    }
  }
}

/** The same on any grid. Hexagons have no corners to slip through, so those under a straight line are enough. */
export function lineOn(map: Layout, from: Cell, to: Cell): Iterable<Cell> {
  if (!map.hex) return unbrokenLine(from, to);
  const [[x, y], [toX, toY]] = [centreOf(map, from), centreOf(map, to)];
  const steps = Math.max(Math.ceil(4 * distanceBetween(map, from, to)), 1);
  // The nudge settles which of two hexagons a line along their border is in.
  const cells = Array.from({ length: steps + 1 }, (_, step) =>
    cellAt(map, [x + ((toX - x) * step) / steps + 1e-6, y + ((toY - y) * step) / steps + 2e-6]),
  );
  return cells.filter((cell, step) => !sameCell(cell, cells[step - 1]));
}

/** The cells of the map under a round brush so many cells across, each with its distance from 0 to 1. */
export function* underBrush(map: MapData, [x, y]: Cell, size: number): Generator<[Cell, number]> {
  const [before, radius] = [Math.floor((size - 1) / 2), size / 2];
  const margin = map.hex ? Math.ceil(size / 8) + 1 : 0;
  for (let row = -margin; row < size + margin; row++) {
    for (let column = -margin; column < size + margin; column++) {
      const cell: Cell = [x - before + column, y - before + row];
      const distance =
        (map.hex ? distanceBetween(map, cell, [x, y]) - 1e-9 : Math.hypot(column + 0.5 - radius, row + 0.5 - radius)) /
        radius;
      if (distance <= 1 && onMap(map, cell)) yield [cell, distance];
    }
  }
}

/** The open cell nearest to a point, leaving out those that are taken. */
export function nearestOpen(map: MapData, [x, y]: Cell, taken: Cell[] = [], suits = isOpen): Cell | undefined {
  const [centreX, centreY] = [clamp(Math.round(x), 0, map.width - 1), clamp(Math.round(y), 0, map.height - 1)];
  for (let ring = 0; ring < map.width + map.height; ring++) {
    for (let across = -ring; across <= ring; across++) {
      for (const side of [1, -1]) {
        const cell: Cell = [centreX + across, centreY + side * (ring - Math.abs(across))];
        if (suits(map, cell) && !taken.some((other) => sameCell(other, cell))) return cell;
      }
    }
  }
  return undefined;
}
