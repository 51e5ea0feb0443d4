import type { Cell, Direction, Node, SearchDetail } from "../engine/types";
import { nameOf } from "../graph/names";

// "negative" gives no sign to what is written as zero.
const formats = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits, signDisplay: "negative" }),
);

export const number = (value: number, digits: 0 | 1 | 2 | 3 = 2): string => formats[digits]?.format(value) ?? "";

export const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
  signDisplay: "negative",
}).format;

export const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }).format;

/** The noun that goes with a number: `noun(1, "step")` is "step". */
export const noun = (many: number | null, one: string, several = `${one}s`): string => (many === 1 ? one : several);

export const count = (many: number, one: string, several?: string): string =>
  `${number(many)} ${noun(many, one, several)}`;

/** Only none is 0%, and only all is 100%. */
export function percent(share: number): string {
  const isNear = (end: number): boolean => Math.abs(share - end) > 1e-9 && Math.abs(share - end) < 0.001;
  if (share > 0 && isNear(0)) return "<0.1%";
  return share < 1 && isNear(1) ? ">99.9%" : `${number(share * 100, 1)}%`;
}

/** How far a cost lies over the optimum. */
export const gap = (cost: number, optimal: number): string =>
  cost - optimal < 1e-9 * Math.max(optimal, 1) ? "0%" : `+${number(Math.max(100 * (cost / optimal - 1), 0.1), 1)}%`;

/** On a graph, it is the name of the node. */
export const cellText = (cell: Cell): string => nameOf(cell) ?? `(${cell[0]}, ${cell[1]})`;

/** In the core's order. */
export const HEADINGS: Record<Direction, { name: string; arrow: string }> = {
  E: { name: "east", arrow: "→" },
  S: { name: "south", arrow: "↓" },
  W: { name: "west", arrow: "←" },
  N: { name: "north", arrow: "↑" },
  SE: { name: "south-east", arrow: "↘" },
  SW: { name: "south-west", arrow: "↙" },
  NW: { name: "north-west", arrow: "↖" },
  NE: { name: "north-east", arrow: "↗" },
};

type State = Pick<Node, "cell" | "heading">;

/** With a turn penalty, a search's node is a cell and a heading. */
export const nodeText = ({ cell, heading }: State): string =>
  heading ? `${cellText(cell)} heading ${HEADINGS[heading].name}` : cellText(cell);

/** The same, for a narrow column. */
export const briefNodeText = ({ cell, heading }: State): string =>
  heading ? `${cellText(cell)} ${HEADINGS[heading].arrow}` : cellText(cell);

/** What follows the size of an open set. */
export const openLabel = ({ open, open_cells, tree_search }: SearchDetail): string =>
  tree_search
    ? `open ${noun(open, "path")}`
    : open_cells === null
      ? "open"
      : `open ${noun(open, "state")}, ${count(open_cells, "open cell")}`;

/** Thousands, parted throughout by the same comma, point or space. */
const GROUPED = /^-?[1-9]\d{0,2}([,.\s])\d{3}(?:\1\d{3})*$/;

/** Reads a number as people type it, with a decimal point or comma, or with its thousands parted. */
export function parseNumber(text: string, { whole }: { whole: boolean }): number {
  const bare = text.replace(/[%°]/g, "").replace("−", "-").trim();
  const mark = GROUPED.exec(bare)?.[1];
  if (mark === "," && !whole) throw new Error(`"${text}" could be two numbers: leave out the comma, or use a point`);
  const digits = mark && (whole || mark !== ".") ? bare.replaceAll(mark, "") : bare.replace(",", ".");
  const value = bare === "" ? Number.NaN : Number(digits);
  if (!Number.isFinite(value)) throw new Error(text.trim() ? `"${text}" is not a number` : "enter a number");
  if (whole && !(Number.isSafeInteger(value) && value >= 0))
    throw new Error("enter a whole number that is not negative");
  return value;
}

/** Reads several numbers. The clearest separator in the text parts them, and any other is within a number. */
export function parseList(text: string, kind: { whole: boolean }): number[] {
  const tidy = text.replace(/[%°]/g, "").trim();
  const separator = [/;/, /,\s/, /\s/].find((each) => each.test(tidy)) ?? /,/;
  const parts = tidy
    .split(separator)
    .map((part) => part.trim().replace(/,$/, ""))
    .filter(Boolean);
  if (parts.some((part) => /^0\d+$/.test(part)) || /^\d[,\s]\d{3}$/.test(tidy))
    throw new Error(`"${text}" can be read in two ways: part the values with semicolons, and write a thousand as 1000`);
  return parts.map((part) => parseNumber(part, kind));
}

/** Reads two whole numbers, such as a size or a cell. */
export function parsePair(text: string, example: string): Cell {
  const [, first, second] = /^[\s([]*(-?\d{1,9})(?:\s*[x×*,;]\s*|\s+)(-?\d{1,9})[\s)\]]*$/i.exec(text) ?? [];
  if (!second) throw new Error(`enter two whole numbers, such as ${example}`);
  return [Number(first), Number(second)];
}
