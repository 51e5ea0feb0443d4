// From a search's options to the request that the core takes.
import type { Algorithm, Cell, Direction, Request, RouteOptions, SearchOptions } from "../wasm/types.js";
import { flatCells, type Given, list, slip, whole } from "./checks.js";
import { DEFAULTS } from "./core.js";
import { fill, type Matrix, type Size } from "./map.js";
import { checked } from "./options.js";

/** What some cells cost besides, for one search. It steers the route, and is no part of the route's `cost`. */
export interface CostLayer {
  /** A value for every cell: a row at a time, or in one flat array. */
  values?: Matrix | ArrayLike<number>;
  /** Values for just some cells. */
  cells?: [Cell, number][];
  /** Multiplies them all; 1 by default. */
  weight?: number;
}

export interface PathOptions extends Omit<SearchOptions, "order">, RouteOptions {
  /** The order in which neighbours are tried, as a list or as text such as `"N,E,S,W"`. */
  order?: Direction[] | string;
  /** Whether the result lists each expansion. */
  trace?: boolean;
  /** `astar` by default. */
  algorithm?: Algorithm;
  /**
   * Cells that count as walls for this search, so that any of `goals` on them is skipped. Those under the unit at its
   * start, its goal and its waypoints never do, so the list can be of everyone's cells.
   */
  blocked?: Cell[];
  /** Extra costs for this search. A layer may be just its `values`. */
  layers?: (CostLayer | Matrix | ArrayLike<number>)[];
}

const USUAL = {
  ...DEFAULTS.left?.search,
  ...DEFAULTS.route,
  algorithm: "astar",
  trace: false,
  blocked: [],
  layers: [],
};

/** The core refuses any name that is no direction. */
const directions = (order: PathOptions["order"]): Direction[] | undefined =>
  typeof order === "string"
    ? (order
        .toUpperCase()
        .split(/[\s,]+/)
        .filter(Boolean) as Direction[])
    : order;

function flatValues(size: Size, values: CostLayer["values"] = []): Float64Array {
  if (values?.length === undefined) throw slip("a layer's values", "an array", values);
  if (typeof values[0] !== "object") return new Float64Array(values as ArrayLike<number>);
  return fill(new Float64Array(size.width * size.height), size, "a layer", values as Matrix);
}

/** The blocked cells and the layers' values go apart from the rest, since a typed array crosses in one copy. */
export type Packed = [Request, blocked: Int32Array, values: Float64Array[]];

export function requestOf(size: Size, start: unknown, goal: unknown, given: Given<PathOptions>): Packed {
  const {
    algorithm = "astar",
    trace = false,
    blocked = [],
    layers = [],
    order,
    ...rest
  } = checked<PathOptions>(given, USUAL);
  const extras = list("layers", layers).map(
    (layer): CostLayer =>
      layer instanceof Object && "length" in layer
        ? { values: layer }
        : checked(layer, { values: [], cells: [], weight: 1 }, "a layer"),
  );
  // The core reads from each group just the fields that it knows.
  const options = { ...rest, order: directions(order) ?? [] };
  const query = {
    start: whole(start, "the start"),
    goal: whole(goal, "the goal"),
    algorithm,
    options,
    route: options,
    trace,
  };
  return [
    { query, layers: extras.map(({ cells = [], weight = 1 }) => ({ cells, weight })) },
    flatCells("blocked", blocked),
    extras.map(({ values }) => flatValues(size, values)),
  ];
}
