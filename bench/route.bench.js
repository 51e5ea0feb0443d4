// `world.route` in Node on the speed set: against PathFinding.js, and on ground with costs against `findPath`.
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
  const [plain, grid] = [new World({ rows: walls, moves: 8 }), new PF.Grid(walls)];
  const costly = new World({ rows: walls, costs: costsFor(walls), moves: 8 });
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
  /** @type {(world: World, call: "route" | "findPath", algorithm: "astar" | "jps") => (problem: Problem) => () => number | null} */
  const ours =
    (world, call, algorithm) =>
    ([x, y, toX, toY]) =>
    () =>
      world[call]([x, y], [toX, toY], { algorithm }).cost;
  // Each takes its turn in every round. Landmarks are built within `route`, so its first round pays for them.
  const rounds = Array.from({ length: 3 }, () => ({
    "A*": time(ours(plain, "route", "astar")),
    JPS: time(ours(plain, "route", "jps")),
    costs: time(ours(costly, "route", "astar"), optima),
    "peer A*": theirs("AStarFinder"),
    "peer JPS": theirs("JumpPointFinder"),
    "costs, findPath": time(ours(costly, "findPath", "astar"), optima),
  }));
  const best = Object.keys(rounds[0] ?? {}).map((column) => [
    column,
    Math.min(...rounds.map((round) => Reflect.get(round, column))),
  ]);
  const first = { "first A*": rounds[0]?.["A*"], "first costs": rounds[0]?.costs };
  rows[name] = Object.fromEntries(
    [...best, ...Object.entries(first)].map(([column, ms]) => [column, rounded(Number(ms))]),
  );
}

console.table(rows);
const mean = (/** @type {string} */ column) =>
  SPEED_SET.reduce((product, name) => product * (rows[name]?.[column] ?? 0), 1) ** (1 / SPEED_SET.length);
for (const [ours, against] of /** @type {const} */ ([
  ["A*", "peer A*"],
  ["first A*", "peer A*"],
  ["JPS", "peer JPS"],
  ["costs", "costs, findPath"],
  ["first costs", "costs, findPath"],
])) {
  console.log(
    `${ours}: ${rounded(mean(ours))} ms; ${against}: ${rounded(mean(against))} ms; ${rounded(mean(against) / mean(ours))}×`,
  );
}
