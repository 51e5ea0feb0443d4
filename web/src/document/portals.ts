// Plain operations on a map's portals.
import type { Cell, MapData } from "../engine/types";
import { indexOf, sameCell } from "./cells";

type Portals = MapData["portals"];

/** Two cells that a portal joins, in one direction or both. */
export interface Pair {
  from: Cell;
  to: Cell;
  /** What it costs there, and back if there is a way back. */
  cost: number;
  back?: number;
}

/** In reading order, so that a pair has the same number wherever the map is opened. */
export function pairsOf(map: MapData): Pair[] {
  const index = (cell: Cell): number => indexOf(map, cell);
  const sorted = map.portals.toSorted((a, b) => index(a.from) - index(b.from) || index(a.to) - index(b.to));
  const pairs = new Map<string, Pair>();
  for (const { from, to, cost } of sorted) {
    const there = pairs.get(String([to, from]));
    if (there) there.back = cost;
    else pairs.set(String([from, to]), { from, to, cost });
  }
  return [...pairs.values()];
}

export const touches = ({ from, to }: Pick<Pair, "from" | "to">, cell: Cell): boolean =>
  sameCell(from, cell) || sameCell(to, cell);

/** The portals with this pair in place of any between the same two cells. */
export const withPair = (portals: Portals, { from, to, cost, back }: Pair): Portals => [
  ...portals.filter((portal) => !(touches(portal, from) && touches(portal, to))),
  { from, to, cost },
  ...(back === undefined ? [] : [{ from: to, to: from, cost: back }]),
];

const movesByPortals = new WeakMap<Portals, Set<string>>();

/** Which moves along a flat list of cells take a portal, counted from 0. One to the cell beside needs none. */
export function hopsOf({ portals }: MapData, cells: ArrayLike<number>): number[] {
  if (portals.length === 0) return [];
  const moves = movesByPortals.get(portals) ?? new Set(portals.map(({ from, to }) => String([from, to])));
  movesByPortals.set(portals, moves);
  const hops: number[] = [];
  for (let at = 0; at + 3 < cells.length; at += 2) {
    const [x = 0, y = 0, toX = 0, toY = 0] = [cells[at], cells[at + 1], cells[at + 2], cells[at + 3]];
    if (Math.abs(toX - x) + Math.abs(toY - y) > 1 && moves.has(String([x, y, toX, toY]))) hops.push(at / 2);
  }
  return hops;
}
