// Slips that are easy in JavaScript, and that the core would pass over or report in its own terms.
import type { Cell } from "../wasm/types.js";

/** A value as a caller may hold it, `as const` or not. Nothing that is given is ever changed. */
export type Given<Value> = Value extends object ? { readonly [Key in keyof Value]: Given<Value[Key]> } : Value;

/** A value for a message. It goes only two levels deep, since a game's objects refer to each other. */
function written(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 2) return "…";
  if (Array.isArray(value)) return `[${value.slice(0, 30).map((item) => written(item, depth + 1))}]`;
  const members = Object.entries(value).slice(0, 30);
  return `{${members.map(([key, item]) => `"${key}":${written(item, depth + 1)}`)}}`;
}

export function shown(value: unknown): string {
  const text = written(value, 0);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export const slip = (name: string, expected: string, value: unknown): Error =>
  new Error(`${name} must be ${expected}, not ${shown(value)}`);

const isCoordinate = (value: unknown): boolean => typeof value === "number" && (value | 0) === value;

export function whole(cell: unknown, name = "a cell"): Cell {
  if (Array.isArray(cell) && cell.length === 2) {
    const copy: Cell = [cell[0], cell[1]];
    if (isCoordinate(copy[0]) && isCoordinate(copy[1])) return copy;
  }
  throw slip(name, "[x, y] in whole numbers", cell);
}

export function number(name: string, value: unknown): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw slip(name, "a number", value);
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value === "boolean" || Number.isFinite(value)) return Boolean(value);
  throw slip(name, "true or false", value);
}

export function list<Item>(name: string, value: Iterable<Item>): Item[] {
  if (typeof value === "object" && value !== null && Symbol.iterator in value) return [...value];
  throw slip(name, "a list", value);
}

/** Of options that only this package reads: gives those that are not undefined, and refuses a misspelt one. */
export function numbers(name: string, options: unknown, known: string[]): Partial<Record<string, number>> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) throw slip(name, "an object", options);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const [stray] = given.find(([option]) => !known.includes(option)) ?? [];
  if (stray !== undefined) throw new Error(`there is no option "${stray}"; expected ${known.join(", ")}`);
  return Object.fromEntries(given.map(([option, value]) => [option, number(option, value)]));
}

/** As x, y, x, y, which cross to the core in one copy. */
export function flatCells(name: string, given: Iterable<unknown>, before: number[] = []): Int32Array {
  const cells = Array.isArray(given) ? given : list(name, given);
  const [flat, each] = [new Int32Array(before.length + 2 * cells.length), `each of ${name}`];
  flat.set(before);
  for (let index = 0; index < cells.length; index++) {
    const cell = whole(cells[index], each);
    flat[before.length + 2 * index] = cell[0];
    flat[before.length + 2 * index + 1] = cell[1];
  }
  return flat;
}

/** From x, y, x, y. */
export function pairs(flat: Int32Array): Cell[] {
  // `Array.from` is several times slower, which would be most of the cost of a field of view.
  const cells = new Array<Cell>(flat.length / 2);
  for (let index = 0; index < cells.length; index++) cells[index] = [flat[2 * index] ?? 0, flat[2 * index + 1] ?? 0];
  return cells;
}
