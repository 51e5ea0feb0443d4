// Checks options against the core's defaults, at every depth.
import { defaultItems } from "../wasm/solver.js";
import "./core.js";
import { entriesOf, type Given, list, number, slip, whole } from "./checks.js";

const ITEMS = new Map<string, object>(Object.entries(defaultItems()));
const CELLS = ["cell", "to"];
const LISTS_OF_CELLS = ["agents", "waypoints", "goals"];
/** These have a number by default, and null for no limit. */
const LIMITS = ["lookout"];

/** These are turned into typed arrays by whoever takes them. */
const BULK = ["blocked", "layers", "values", "exposure"];

/** A copy of a value or of nested lists, so that the core never runs a caller's getter in the middle of a call. */
function copied(name: string, value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > 3 || !(Symbol.iterator in value)) throw slip(name, "made of numbers, text and lists", value);
  return Array.from(value as Iterable<unknown>, (item) => copied(name, item, depth + 1));
}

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
  if (BULK.includes(name)) return value;
  if (LISTS_OF_CELLS.includes(name) && Array.isArray(usual))
    return items().map((cell) => whole(cell, `each of ${name}`));
  if (Array.isArray(usual)) return copied(name, typeof value === "string" ? value : items());
  if (usual instanceof Object) return checked(value as object, usual, name);
  if (value === null && LIMITS.includes(name)) return value;
  return typeof usual === "number" || Number.isNaN(value) ? number(name, value) : copied(name, value);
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
