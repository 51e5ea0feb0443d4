// `world.route` in Node on the speed set: with and without `prepare()`, against PathFinding.js and on ground with costs.
import { createRequire } from "node:module";
import { World } from "trilha";
import { rounded } from "./harness.js";
import { problemsOf, SPEED_SET, wallsOf } from "./movingai.js";

/** @typedef {import("./movingai.js").Problem} Problem */

const PF = createRequire(import.meta.url)("pathfinding");
const PEER_OPTIONS = { heuristic: PF.Heuristic.octile, diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles };

/** Patches of 16 × 16 cells that cost from 1 to 5. */
const costsFor = (/** @type {number[][]} */ walls) =>
  walls.map((row, y) =>
    row.map((_, x) => 1 + ((Math.imul((x >> 4) * 73 + (y >> 4) * 151 + 7, 2654435761) >>> 16) % 5)),
  );

/** @type {Record<string, Record<string, number>>} */
const rows = {};
for (const name of SPEED_SET) {
  const [walls, problems] = [wallsOf(name), problemsOf(name)];
  const [even, uneven, grid] = [
    { rows: walls, moves: 8 },
    { rows: walls, costs: costsFor(walls), moves: 8 },
    new PF.Grid(walls),
  ];
  const [plain, prepared, costly, costlyPrepared] = [
    new World(even),
    new World(even),
    new World(uneven),
    new World(uneven),
  ];
  const preparing = performance.now();
  prepared.prepare();
  const preparation = performance.now() - preparing;
  costlyPrepared.prepare();
  const optima = problems.map(
    ([x, y, toX, toY]) => costly.findPath([x, y], [toX, toY], { algorithm: "dijkstra" }).cost,
  );
  /**
   * The mean time. `ready` is not timed, and every route must have the right cost.
   * @param {(problem: Problem) => () => number | null} ready
   * @param {(number | null)[]} lengths
   */
  const time = (ready, lengths = problems.map((problem) => problem[4])) =>
    problems.reduce((total, problem, index) => {
      const [solve, began] = [ready(problem), performance.now()];
      const [cost, ended] = [solve(), performance.now()];
      if (Math.abs(Number(cost) - Number(lengths[index])) > 0.01) throw new Error(`${problem} came out as ${cost}`);
      return total + ended - began;
    }, 0) / problems.length;
  const theirs = (/** @type {string} */ finder) =>
    time(([x, y, toX, toY]) => {
      const [search, copy] = [new PF[finder](PEER_OPTIONS), grid.clone()];
      return () => PF.Util.pathLength(search.findPath(x, y, toX, toY, copy));
    });
  /** @type {(world: World, algorithm: "astar" | "jps") => (problem: Problem) => () => number | null} */
  const ours =
    (world, algorithm) =>
    ([x, y, toX, toY]) =>
    () =>
      world.route([x, y], [toX, toY], { algorithm }).cost;
  // Each takes its turn in every round.
  const rounds = Array.from({ length: 3 }, () => ({
    "A*": time(ours(plain, "astar")),
    "prepared A*": time(ours(prepared, "astar")),
    JPS: time(ours(plain, "jps")),
    "prepared JPS": time(ours(prepared, "jps")),
    costs: time(ours(costly, "astar"), optima),
    "prepared costs": time(ours(costlyPrepared, "astar"), optima),
    "peer A*": theirs("AStarFinder"),
    "peer JPS": theirs("JumpPointFinder"),
  }));
  const best = Object.keys(rounds[0] ?? {}).map((column) => [
    column,
    Math.min(...rounds.map((round) => Reflect.get(round, column))),
  ]);
  rows[name] = Object.fromEntries(
    [...best, ["prepare()", preparation]].map(([column, ms]) => [column, rounded(Number(ms))]),
  );
}

console.table(rows);
const mean = (/** @type {string} */ column) =>
  SPEED_SET.reduce((product, name) => product * (rows[name]?.[column] ?? 0), 1) ** (1 / SPEED_SET.length);
for (const [ours, against] of /** @type {const} */ ([
  ["A*", "peer A*"],
  ["prepared A*", "peer A*"],
  ["JPS", "peer JPS"],
  ["prepared JPS", "peer JPS"],
  ["prepared costs", "costs"],
])) {
  console.log(
    `${ours}: ${rounded(mean(ours))} ms; ${against}: ${rounded(mean(against))} ms; ${rounded(mean(against) / mean(ours))}×`,
  );
}
