// From a search's options to the request that the core takes.
import type { Algorithm, Cell, Direction, Reach, RouteOptions, SearchOptions } from "../wasm/types.js";
import { flatCells, type Given, list, slip, whole } from "./checks.js";
import { fill, type Matrix, type Size } from "./map.js";
import { json, objectOf } from "./options.js";
import { flatRect, goalCell, isRect } from "./targets.js";

/** What some cells cost besides, for one search. It steers the route, and is no part of the route's `cost`. */
export interface CostLayer {
  /** A value for every cell: a row at a time, or in one flat array. */
  values?: Matrix | ArrayLike<number>;
  /** Values for just some cells. */
  cells?: [Cell, number][];
  /** Multiplies them all; 1 by default. */
  weight?: number;
}

type DirectionWord = "east" | "west" | `${"north" | "south"}${"" | `${"" | "-"}${"east" | "west"}`}`;

export interface PathOptions extends Omit<SearchOptions, "order">, Omit<RouteOptions, "facing">, Reach {
  /** The order in which neighbours are tried, as a list or as text such as `"N,E,S,W"`. */
  order?: Direction[] | string;
  /** Whether the result lists each expansion. */
  trace?: boolean;
  /** `astar` by default. `uniform-cost` and `ucs` are other names for `dijkstra`. */
  algorithm?: Algorithm | "uniform-cost" | "ucs";
  /** The direction faced at the start, so that a first move in any other pays `turn_penalty`. */
  facing?: Direction | DirectionWord | null;
  /**
   * Cells that count as walls for this search, so that any of `goals` on them is skipped. Those under the unit at its
   * start, its goal and its waypoints never do, so the list can be of everyone's cells.
   */
  blocked?: Cell[];
  /** Extra costs for this search. A layer may be just its `values`. */
  layers?: (CostLayer | Matrix | ArrayLike<number>)[];
}

function flatValues(size: Size, values: CostLayer["values"] = []): Float64Array {
  if (values?.length === undefined) throw slip("a layer's values", "an array", values);
  if (typeof values[0] !== "object") return new Float64Array(values as ArrayLike<number>);
  return fill(new Float64Array(size.width * size.height), size, "a layer", values as Matrix);
}

/** The cells and the layers' values go apart from the other options, since a typed array crosses in one copy. */
export type Packed = [options: string, endsAndBlocked: Int32Array, values: Float64Array[]];

export function requestOf(size: Size, start: unknown, goal: unknown, given: Given<PathOptions>): Packed {
  const { blocked = [], layers = [], ...rest } = objectOf(given) as PathOptions;
  const extras = list("layers", layers).map(
    (layer): CostLayer =>
      layer instanceof Object && "length" in layer ? { values: layer } : objectOf(layer, "a layer"),
  );
  const ends = [...whole(start, "the start"), ...(isRect(goal) ? flatRect(goal) : [...goalCell(goal), 0, 0])];
  return [
    json({ ...rest, layers: extras.map(({ values: _, ...others }) => others) }),
    flatCells("blocked", blocked, ends),
    extras.map(({ values }) => flatValues(size, values)),
  ];
}
