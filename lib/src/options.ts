// Checks options against the core's defaults, at every depth.
import { defaultItems } from "../wasm/solver.js";
import "./core.js";
import { entriesOf, type Given, list, number, whole } from "./checks.js";

const ITEMS = new Map<string, object>(Object.entries(defaultItems()));
const CELLS = ["cell", "to"];
const LISTS_OF_CELLS = ["agents", "waypoints", "goals", "blocked"];
/** These have a number by default, and null for no limit. */
const LIMITS = ["lookout"];

/** A threat or a watcher may be just its cell, and is never without one. */
function item(name: string, value: unknown, usual: object): object {
  const isPlaced = name === "threats" || name === "watchers";
  const given = checked<object>(
    isPlaced && Array.isArray(value) ? { cell: value } : (value as object),
    usual,
    `each of ${name}`,
  );
  if (isPlaced && !("cell" in given)) throw new Error(`each of ${name} needs a cell, as in { cell: [3, 4] }`);
  return given;
}

function option(name: string, value: unknown, usual: unknown): unknown {
  const usualItem = ITEMS.get(name);
  const items = (): unknown[] => list(name, value as Iterable<unknown>);
  if (usualItem) return items().map((one) => item(name, one, usualItem));
  if (CELLS.includes(name)) return whole(value, name);
  if (Array.isArray(usual))
    return LISTS_OF_CELLS.includes(name) ? items().map((cell) => whole(cell, `each of ${name}`)) : value;
  if (usual instanceof Object) return checked(value as object, usual, name);
  if (value === null && LIMITS.includes(name)) return value;
  return typeof usual === "number" || Number.isNaN(value) ? number(name, value) : value;
}

/** Drops options that are undefined, and refuses one that is misspelt or of the wrong shape. */
export function checked<Options extends object>(
  options: Given<Options> | Options,
  defaults: object | undefined,
  name = "the options",
): Options {
  const usual = new Map<string, unknown>(Object.entries(defaults ?? {}));
  const given = entriesOf(name, options, [...usual.keys()]);
  return Object.fromEntries(given.map(([key, value]) => [key, option(key, value, usual.get(key))])) as Options;
}
