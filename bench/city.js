// What the benchmarks of crowds share: a city, and chance with a seed.
import { World } from "trilha";
import { wallsOf } from "./movingai.js";

/** @typedef {import("trilha").Cell} Cell */

/** A linear congruential generator, so that every run plays the same scene. */
export function seeded(seed = 1) {
  let state = seed;
  const below = (/** @type {number} */ count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  /** @type {<Item>(items: Item[]) => Item} */
  const any = (items) => /** @type {never} */ (items[below(items.length)]);
  /** @type {<Item>(items: Item[], count: number) => Item[]} */
  const distinct = (items, count) => {
    const chosen = new Set([any(items)]);
    while (chosen.size < count) chosen.add(any(items));
    return [...chosen];
  };
  return { any, distinct };
}

/** Berlin_0_256, with each cell made `scale` cells wide. `open` is its streets, without the closed courtyards. */
export function city(scale = 1) {
  /** @type {<Item>(items: Item[]) => Item[]} */
  const scaled = (items) => items.flatMap((item) => Array(scale).fill(item));
  const walls = scaled(wallsOf("Berlin_0_256").map(scaled));
  const world = new World({ rows: walls, moves: 8 });
  const all = walls.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [/** @type {Cell} */ ([x, y])])));
  const open = all.filter((cell) => world.connected([0, 0], cell));
  if (2 * open.length < all.length) throw new Error("the corner of the map is not on its streets");
  return { world, walls, open };
}

/** The milliseconds that a call takes. */
export function timed(/** @type {() => unknown} */ call) {
  const began = performance.now();
  call();
  return performance.now() - began;
}

/** `BENCH_TICKS` shortens every scene, to see that it runs. */
export const ticksOr = (/** @type {number} */ usual) => Number(process.env.BENCH_TICKS ?? usual);
