// In Node: what an edit costs on a small map and on a large one, and what `blocked` adds to a short query.
import { World } from "trilha";
import { quantile, rounded } from "./harness.js";

/** @typedef {import("trilha").Cell} Cell */

/** A wall in every 40th cell or so, in a pattern that repeats every 64, so that both maps are alike round an edit. */
const isWall = (/** @type {number} */ x, /** @type {number} */ y) =>
  x % 64 > 40 && (Math.imul((x % 64) * 73 + (y % 64) * 151 + 7, 2654435761) >>> 16) % 40 === 0;
const rowsOf = (/** @type {number} */ side) =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => Number(isWall(x, y))));

/**
 * The median and the worst of some batches, in microseconds a call. The calls take turns.
 * @param {((turn: number) => unknown)[]} calls
 */
function time(calls, batch = 100) {
  const times = calls.map(() => /** @type {number[]} */ ([]));
  for (let round = -20; round < 60; round++)
    calls.forEach((call, place) => {
      const began = performance.now();
      for (let turn = 0; turn < batch; turn++) call(turn);
      if (round >= 0) times[place]?.push(((performance.now() - began) * 1000) / batch);
    });
  return times.map((all) => ({ median: quantile(all, 0.5), worst: quantile(all, 1) }));
}

/** @param {string[]} names @param {ReturnType<typeof time>} times */
function compared([first, second], [one, other]) {
  const shown = (/** @type {typeof one} */ it) => `${rounded(it?.median ?? 0)} (${rounded(it?.worst ?? 0)})`;
  return {
    [`${first}`]: shown(one),
    [`${second}`]: shown(other),
    ratio: rounded((other?.median ?? 0) / (one?.median ?? 1)),
  };
}

/** @type {Record<string, [object, (world: World) => unknown]>} */
const EDITS = {
  plain: [{}, () => {}],
  "clearance 2": [{ clearance: 2 }, () => {}],
  "clearance 16, then connected": [{ clearance: 16 }, (world) => world.connected([0, 0], [1, 0])],
  "size 16, then connected": [{ size: 16 }, (world) => world.connected([0, 0], [1, 0])],
  "a ledge, then connected": [{}, (world) => world.connected([0, 0], [63, 0])],
};
const edits = Object.entries(EDITS).map(([name, [options, after]]) => {
  const calls = [64, 1024].map((side) => {
    const world = new World({ rows: rowsOf(side), moves: 8, ...options });
    if (name.includes("ledge"))
      for (const beside of /** @type {Cell[]} */ ([
        [62, 0],
        [63, 1],
        [64, 0],
      ]))
        if (beside[0] < side) world.setEdge([63, 0], beside, false);
    return (/** @type {number} */ turn) => {
      world.setWall([20, 32], turn % 2 === 0);
      after(world);
    };
  });
  return [name, compared(["64², µs (worst)", "1,024²"], time(calls, 20))];
});
console.table(Object.fromEntries(edits));

/** @type {[Cell, Cell]} */
const [start, goal] = [
  [500, 500],
  [520, 510],
];
/** Thirty lie round the route, and the rest all over the map. */
const blocked = Array.from({ length: 300 }, (_, index) => {
  const [reach, corner] = index < 30 ? [40, 490] : [1024, 0];
  return /** @type {Cell} */ (
    [7, 13].map((salt) => corner + ((Math.imul(index * salt + salt, 2654435761) >>> 12) % reach))
  );
});
/** @type {Record<string, (world: World, options: object) => unknown>} */
const CALLS = {
  findPath: (world, options) => world.findPath(start, goal, options),
  route: (world, options) => world.route(start, goal, options),
  request: (world, options) => world.request(start, goal, options) && world.update({ steps: 1e6 }),
  within: (world, options) => world.within(start, 6, options),
};
const queries = [];
for (const movement of [{ moves: 4 }, { moves: 8 }, { moves: 8, clearance: 2 }]) {
  const world = new World({ rows: rowsOf(1024).map((row) => row.fill(0, 480, 540)), ...movement });
  for (const [name, call] of Object.entries(CALLS)) {
    const times = time([() => call(world, {}), () => call(world, { blocked })]);
    queries.push([`${name} ${JSON.stringify(movement)}`, compared(["plain, µs (worst)", "300 blocked"], times)]);
  }
}
console.table(Object.fromEntries(queries));

const wide = new World({ rows: rowsOf(1024), moves: 8 });
const updates = Array.from({ length: 5 }, () => {
  const job = wide.request([0, 0], [1023, 1023], { algorithm: "dijkstra", blocked });
  const frames = /** @type {number[]} */ ([]);
  while (!job.done) {
    const began = performance.now();
    wide.update({ ms: 1 });
    frames.push(performance.now() - began);
  }
  return frames;
});
const [median, worst] = [0.5, 1].map((share) => rounded(quantile(updates.flat(), share)));
const last = rounded(
  quantile(
    updates.map((frames) => frames.at(-1) ?? 0),
    0.5,
  ),
);
console.log(
  `update({ ms: 1 }) on a job over all of 1,024²: ${median} ms at the median, ${last} for the last, ${worst} at worst`,
);
