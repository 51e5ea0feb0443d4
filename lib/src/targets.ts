// What can be gone to, chased or fled, and how it is read.
import type { Cell, Rect } from "../wasm/types.js";
import { type Given, slip, whole } from "./checks.js";

/** A target or a threat: a cell, or a unit or anything else with a `cell`. A fractional one means the cell under it. */
export type Subject = Given<Cell> | { readonly cell: Given<Cell> };

/** Where to go: a subject, or a rectangle of which any cell will do. */
export type Target = Subject | Given<Rect>;

export const hasCell = (value: unknown): value is { cell: unknown } =>
  typeof value === "object" && value !== null && "cell" in value;

export const isRect = (value: unknown): value is Rect =>
  typeof value === "object" && value !== null && "width" in value && !hasCell(value);

/** So that a far coordinate stays off the map, and does not wrap round in 32 bits. */
const FARTHEST = 2 ** 30;
const rounded = (value: number): number => Math.max(-FARTHEST, Math.min(Math.round(value), FARTHEST));

export function cellUnder(subject: unknown, name: string): Cell {
  const at = hasCell(subject) ? subject.cell : subject;
  if (Array.isArray(at) && at.length === 2) {
    const [x, y] = at;
    if (Number.isFinite(x) && Number.isFinite(y)) return [rounded(x), rounded(y)];
  }
  throw slip(name, "[x, y], a unit, or anything with such a cell", at);
}

export type FlatRect = [x: number, y: number, width: number, height: number];

export function flatRect(rect: Rect): FlatRect {
  const { x, y, width, height } = rect;
  const flat: FlatRect = [x, y, width, height];
  if (flat.every((value) => typeof value === "number" && (value | 0) === value) && width > 0 && height > 0) return flat;
  throw slip("a rectangle", "{ x, y, width, height } in whole numbers, with at least one cell", rect);
}

/** The cell of a search's goal that is no rectangle. */
export const goalCell = (goal: unknown): Cell =>
  hasCell(goal) ? cellUnder(goal, "the goal") : whole(goal, "the goal");
