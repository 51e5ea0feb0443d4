import type { Cell } from "../engine/types";

const formats = [0, 1, 2, 3].map((digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }));

export const number = (value: number, digits: 0 | 1 | 2 | 3 = 2): string => formats[digits]?.format(value) ?? "";

export const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

export const percent = (share: number): string => `${number(share * 100, Math.abs(share) < 0.1 ? 1 : 0)}%`;

/** How far a cost lies over the optimum. */
export const gap = (cost: number, optimal: number): string =>
  cost - optimal < 1e-9 * Math.max(optimal, 1) ? "0%" : `+${percent(Math.max(cost / optimal - 1, 0.001))}`;

export const cellText = ([x, y]: Cell): string => `(${x}, ${y})`;

/** Reads a number as people type it, with a decimal point or comma. */
export function parseNumber(text: string, { whole }: { whole: boolean }): number {
  const bare = text.replace(/[\s%°]/g, "").replace("−", "-");
  const grouped = /^-?[1-9]\d{0,2}(,\d{3})+$/.test(bare);
  if (grouped && !whole) throw new Error(`"${text}" could be two numbers: leave out the comma, or use a point`);
  const value = bare === "" ? Number.NaN : Number(grouped ? bare.replaceAll(",", "") : bare.replace(",", "."));
  if (!Number.isFinite(value)) throw new Error(text.trim() ? `"${text}" is not a number` : "enter a number");
  if (whole && !(Number.isSafeInteger(value) && value >= 0))
    throw new Error("enter a whole number that is not negative");
  return value;
}

/** Reads two whole numbers, such as a size or a cell. */
export function parsePair(text: string, example: string): Cell {
  const [, first, second] = /^[\s([]*(-?\d{1,9})(?:\s*[x×*,;]\s*|\s+)(-?\d{1,9})[\s)\]]*$/i.exec(text) ?? [];
  if (!second) throw new Error(`enter two whole numbers, such as ${example}`);
  return [Number(first), Number(second)];
}
