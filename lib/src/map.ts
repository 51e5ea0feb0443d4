// From a map as programs hold one to the arrays that the core takes.
import type { MapData, Movement, Profile, ProfileName } from "../wasm/types.js";

/** A number for each cell, a row at a time. */
export type Matrix = readonly ArrayLike<number>[];

export interface WorldOptions extends Movement {
  /** The walls: strings of `#` and `.`, or numbers where 0 is open. Without them, all is open. */
  rows?: readonly string[] | Matrix;
  /** What it costs to enter each cell; 1 by default. */
  costs?: Matrix;
  /** The height of each cell, in cell widths unless `white` says otherwise. */
  heights?: Matrix;
  /** For heights from an image: the value of white, such as 255. */
  white?: number;
  /** How many cell widths high `white` is. */
  relief?: number;
  /** Who crosses the heights: a name, or changes to the walker. */
  profile?: ProfileName | Profile;
}

function wallsOf(row: string | ArrayLike<number>, y: number): ArrayLike<number> {
  if (typeof row !== "string") return Uint8Array.from(row, (value) => Number(Boolean(value)));
  const stray = /[^#.]/.exec(row);
  if (stray) throw new Error(`cell (${stray.index}, ${y}) is "${stray[0]}"; expected # or .`);
  return Uint8Array.from(row, (symbol) => Number(symbol === "#"));
}

/** Gives a function that copies a matrix of this size into a flat array, or says how its size differs. */
export const filler =
  (width: number, height: number) =>
  <Flat extends Uint8Array | Float64Array>(flat: Flat, name: string, matrix: Matrix): Flat => {
    if (matrix.length !== height) throw new Error(`${name} has ${matrix.length} rows, but the map has ${height}`);
    matrix.forEach((row, y) => {
      if (row.length !== width)
        throw new Error(`row ${y} of ${name} has ${row.length} cells, but the map is ${width} wide`);
      flat.set(row, y * width);
    });
    return flat;
  };

export function mapOf({ rows, costs, heights, white = 1, relief = white }: WorldOptions): MapData {
  const model = rows ?? heights ?? costs;
  if (!model?.[0]?.length) throw new Error("a world needs rows, heights or costs, as an array of rows");
  const [width, height] = [model[0].length, model.length];

  const fill = filler(width, height);
  const walls = new Uint8Array(width * height);
  return {
    width,
    height,
    walls: rows ? fill(walls, "rows", rows.map(wallsOf)) : walls,
    costs: costs ? fill(new Float64Array(walls.length), "costs", costs) : null,
    levels: heights ? fill(new Float64Array(walls.length), "heights", heights) : null,
    white,
    relief,
  };
}
