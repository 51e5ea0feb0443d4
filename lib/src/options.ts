// Options cross to the core as JSON text, and the core checks them. It never runs a caller's getter in the middle of a call.
import { slip } from "./checks.js";

/** Nothing that is an option nests deeper, and a game's objects often refer to each other. */
const DEEPEST = 8;

/** The same value as JSON can hold it. What it cannot hold would vanish, or turn into null. */
function plain(name: string, value: unknown, depth: number): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw slip(name, "a finite number", value);
  if (["function", "symbol", "bigint"].includes(typeof value) || depth > DEEPEST) throw slip(name, "plain data", value);
  if (typeof value !== "object" || value === null) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => plain(name, item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, plain(depth ? name : key, item, depth + 1)]),
  );
}

export function objectOf<Options>(options: Options, name = "the options"): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) throw slip(name, "an object", options);
  return options;
}

export const json = (options: unknown, name = "the options"): string =>
  JSON.stringify(plain(name, objectOf(options, name), 0));
