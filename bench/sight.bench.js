// A field of view through the npm package, beside rot.js's two kinds of shadowcasting, in Node. Each collects its
// cells as [x, y] pairs. rot.js lists the walls in view, so the ratios are those of `visible` with `walls: true`.
import { FOV, Map as Maps, RNG } from "rot-js";
import { quantile, rounded } from "./harness.js";

/** @type {typeof import("../lib/src/index.js")} */
const { World } = await import(new URL("../lib/dist/index.js", import.meta.url).href);

const [SIDE, VIEWERS, ROUNDS] = [128, 100, 9];
/** One call is too short for the clock. */
const CALLS = 8;

/** @typedef {[number, number]} Cell */

/** @type {Record<string, (walls: Uint8Array) => void>} */
const MAPS = {
  open() {},
  rooms: (walls) =>
    new Maps.Digger(SIDE, SIDE, {
      roomWidth: [5, 15],
      roomHeight: [5, 11],
      dugPercentage: 0.4,
      timeLimit: Infinity,
    }).create((x, y, wall) => {
      walls[y * SIDE + x] = wall;
    }),
  "15% walls": (walls) => walls.set(walls.map(() => Number(RNG.getUniform() < 0.15))),
};

/**
 * For each way to look, the microseconds of a call from each viewer. They take turns, so that all meet the same load.
 * @param {((viewer: Cell) => Cell[])[]} looks
 * @param {Cell[]} viewers
 */
function timesOf(looks, viewers) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    looks.map((look) =>
      viewers.map((viewer) => {
        const began = performance.now();
        for (let call = 0; call < CALLS; call++) look(viewer);
        return (1000 * (performance.now() - began)) / CALLS;
      }),
    ),
  );
  /** @param {number} look @param {number} viewer */
  const samples = (look, viewer) => rounds.map((round) => round[look]?.[viewer] ?? 0);
  return looks.map((_, look) => viewers.map((_, viewer) => quantile(samples(look, viewer), 0.5)));
}

const table = [];
for (const [map, draw] of Object.entries(MAPS)) {
  RNG.setSeed(1);
  const walls = new Uint8Array(SIDE * SIDE);
  draw(walls);
  const world = new World({ rows: Array.from({ length: SIDE }, (_, y) => walls.subarray(y * SIDE, (y + 1) * SIDE)) });
  /** @param {number} x @param {number} y */
  const isClear = (x, y) => x >= 0 && y >= 0 && x < SIDE && y < SIDE && walls[y * SIDE + x] === 0;
  /** @type {Cell[]} */
  const viewers = [];
  while (viewers.length < VIEWERS) {
    const [x, y] = [RNG.getUniformInt(0, SIDE - 1), RNG.getUniformInt(0, SIDE - 1)];
    if (isClear(x, y)) viewers.push([x, y]);
  }
  for (const range of [5, 8, 12, 20, 40]) {
    const peers = [new FOV.PreciseShadowcasting(isClear), new FOV.RecursiveShadowcasting(isClear)].map(
      (fov) => (/** @type {Cell} */ viewer) => {
        /** @type {Cell[]} */
        const cells = [];
        fov.compute(viewer[0], viewer[1], range, (x, y) => cells.push([x, y]));
        return cells;
      },
    );
    const [plain = [], own = [], precise = [], recursive = []] = timesOf(
      [(cell) => world.visible(cell, range), (cell) => world.visible(cell, { range, walls: true }), ...peers],
      viewers,
    );
    /** The median viewer's, then the worst's. @param {(share: number) => number} figure */
    const both = (figure) => [0.5, 1].map((share) => rounded(figure(share))).join(" / ");
    table.push({
      map,
      range,
      "no walls, µs": both((share) => quantile(plain, share)),
      "with walls, µs": both((share) => quantile(own, share)),
      "× Precise": both((share) => quantile(own, share) / quantile(precise, share)),
      "× Recursive": both((share) => quantile(own, share) / quantile(recursive, share)),
    });
  }
  world.free();
}
console.log("Median / worst viewer. A ratio under 1 is faster than rot.js.");
console.table(table);
