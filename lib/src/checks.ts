// Slips that are easy in JavaScript, and that the core would pass over or report in its own terms.
import type { Cell } from "../wasm/types.js";

/** Drops options that are undefined, and refuses a misspelt one. */
export function checked<Options extends object>(options: Options, defaults: object | undefined): Options {
  const known = new Map<string, unknown>(Object.entries(defaults ?? {}));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const entries = given.map(([name, value]) => {
    if (!known.has(name)) throw new Error(`there is no option "${name}"; expected ${[...known.keys()].join(", ")}`);
    const usual = known.get(name);
    const isGroup = usual instanceof Object && !Array.isArray(usual) && value instanceof Object;
    return [name, isGroup ? checked(value, usual) : value];
  });
  return Object.fromEntries(entries);
}

export function whole(cell: Cell): Cell {
  if (Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger)) return cell;
  throw new Error(`a cell is [x, y] in whole numbers, not ${JSON.stringify(cell)}`);
}
