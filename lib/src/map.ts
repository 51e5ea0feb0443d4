// From a map as programs hold one to the arrays that the core takes.
import type { Cell, Hex, MapData, Movement, Profile, ProfileName } from "../wasm/types.js";
import { type Given, list, number, shown, slip, whole } from "./checks.js";
import { json, objectOf } from "./options.js";

/** A number for each cell, a row at a time. */
export type Matrix = readonly ArrayLike<number>[];

/** A move from one cell to another, anywhere on the map. The way back is a portal of its own. */
export interface Portal {
  from: Given<Cell>;
  to: Given<Cell>;
  /** What the whole move costs, whatever the ground at either end; 1 by default. */
  cost?: number;
}

export interface WorldOptions extends Movement {
  /** Makes the cells hexagons, and says which rows (`r`) or columns (`q`) are shifted by half a cell. */
  hex?: Hex | null;
  /** Stairs, teleporters and tunnels, a direction each. */
  portals?: readonly Portal[];
  /** The walls: rows of `#` and `.`, or of numbers where 0 is open. Without them, all is open. */
  rows?: readonly ArrayLike<string | number | boolean>[];
  /** What it costs to enter each cell; 1 by default. `Infinity` is a wall. */
  costs?: Matrix;
  /** The moves that are shut out of each cell, as a sum: 1 for east, 2 for south, 4 for west and 8 for north. */
  edges?: Matrix;
  /** Whether each cell blocks sight, as `setOpaque` takes it. With `null`, it does while it is a wall. */
  opacity?: readonly ArrayLike<boolean | null>[];
  /** The height of each cell, in cell widths unless `white` says otherwise. */
  heights?: Matrix;
  /** For heights from an image: the value of white, such as 255. */
  white?: number;
  /** How many cell widths high `white` is. */
  relief?: number;
  /** Who crosses the heights: a name, or changes to the walker. */
  profile?: ProfileName | Profile;
}

const asNumber = (value: unknown): number =>
  typeof value === "number" || typeof value === "boolean" || (typeof value === "string" && value.trim() !== "")
    ? Number(value)
    : Number.NaN;

const asWall = (value: unknown): number =>
  value === "#" ? 1 : value === "." ? 0 : Math.abs(Math.sign(asNumber(value)));

/** The core takes each of these as its place in the list. */
export const OPACITIES = [null, true, false];

function asOpacity(value: unknown): number {
  const place = OPACITIES.indexOf(value as boolean | null);
  return place < 0 ? Number.NaN : place;
}

const READERS: Record<string, [read: (value: unknown) => number, expected: string]> = {
  rows: [asWall, "#, . or a number"],
  opacity: [asOpacity, "true, false or null"],
};

export interface Size {
  width: number;
  height: number;
}

/** Copies a matrix of the map's size into a flat array, or names the row or cell that is amiss. */
export function fill<Flat extends Uint8Array | Float64Array>(
  flat: Flat,
  { width, height }: Size,
  name: string,
  matrix: readonly ArrayLike<unknown>[],
): Flat {
  const [read, expected] = READERS[name] ?? [asNumber, "a number"];
  if (!Array.isArray(matrix)) throw slip(name, "an array of rows", matrix);
  if (matrix.length !== height) throw new Error(`${name} has ${matrix.length} rows, but the map has ${height}`);
  for (const [y, row] of matrix.entries()) {
    if (row?.length === undefined) throw slip(`row ${y} of ${name}`, "an array", row);
    if (row.length !== width)
      throw new Error(`row ${y} of ${name} has ${row.length} cells, but the map is ${width} wide`);
    for (let x = 0; x < width; x++) {
      const value = read(row[x]);
      if (Number.isNaN(value))
        throw new Error(`cell (${x}, ${y}) of ${name} is ${shown(row[x])}; expected ${expected}`);
      flat[y * width + x] = value;
    }
  }
  return flat;
}

export function sizeOf({ rows, costs, heights }: WorldOptions): Size {
  const model = rows ?? heights ?? costs;
  if (!model?.[0]?.length) throw new Error("a world needs rows, heights or costs, as an array of rows");
  return { width: model[0].length, height: model.length };
}

/** What makes a map more than plain squares, as text for the core to check. */
export function kindOf({ hex, portals }: WorldOptions): string {
  const placed = list("portals", portals ?? []).map((portal) => ({
    ...objectOf(portal, "each of portals"),
    from: whole(portal.from, "a portal's from"),
    to: whole(portal.to, "a portal's to"),
  }));
  return json({ hex, portals: placed });
}

/** `barred` marks the cells that are walls only for their infinite cost. */
export function mapOf(options: WorldOptions): { map: MapData; barred: Uint8Array } {
  const [{ rows, white = 1, relief = white }, size] = [options, sizeOf(options)];
  const [walls, barred] = [new Uint8Array(size.width * size.height), new Uint8Array(size.width * size.height)];
  const isGiven = <Value>(value: Value | undefined): value is Value => value !== undefined && value !== null;
  if (isGiven(rows)) fill(walls, size, "rows", rows);
  const [costs = null, levels = null, sides] = (["costs", "heights", "edges"] as const).map((name) => {
    const matrix = options[name];
    return isGiven(matrix) ? fill(new Float64Array(walls.length), size, name, matrix) : null;
  });
  costs?.forEach((cost, index) => {
    if (cost === Infinity) [barred[index], walls[index], costs[index]] = [walls[index] ? 0 : 1, 1, 1];
  });
  const stray = sides?.find((sum) => sum !== (sum & 15));
  if (stray !== undefined) throw slip("each of edges", "a whole number from 0 to 15", stray);
  const edges = sides ? Uint8Array.from(sides) : null;
  const opacity = isGiven(options.opacity)
    ? fill(new Uint8Array(walls.length), size, "opacity", options.opacity)
    : null;
  return {
    map: {
      ...size,
      walls,
      costs,
      levels,
      edges,
      opacity,
      white: number("white", white),
      relief: number("relief", relief),
    },
    barred,
  };
}
