// Moving AI's maps and problems, as the npm package and its peer take them.
import { readFileSync } from "node:fs";
import { shared } from "./harness.js";

/** @typedef {[x: number, y: number, toX: number, toY: number, length: number]} Problem */

export const SPEED_SET = ["den520d", "brc202d", "Berlin_0_256", "16room_000", "random512-10-0", "Aftershock"];

const lines = (/** @type {string} */ file) =>
  readFileSync(shared(`data/movingai/${file}`), "utf8")
    .trim()
    .split(/\s*\n/);

export const wallsOf = (/** @type {string} */ name) =>
  lines(`${name}.map`)
    .slice(4)
    .map((row) => Array.from(row, (symbol) => Number(!".GS".includes(symbol))));

/** Every tenth. */
export const problemsOf = (/** @type {string} */ name) =>
  /** @type {Problem[]} */ (
    lines(`${name}.map.scen`)
      .slice(1)
      .filter((_, index) => index % 10 === 0)
      .map((line) => line.split(/\s+/).slice(-5).map(Number))
  );
