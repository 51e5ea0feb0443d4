// A* and jump point search on the speed set: natively against the `pathfinding` crate, then through the npm
// package's `World.findPath`, in Chromium, against PathFinding.js.
// A figure is the geometric mean of the maps' mean times.
import { createRequire } from "node:module";
import { build } from "vite";
import { run } from "../scripts/shell.js";
import { inPackage, rounded, shared } from "./harness.js";
import { SPEED_SET as MAPS, problemsOf, wallsOf } from "./movingai.js";

run("cargo", "run", "--quiet", "--release", "--example", "speed", shared("data/movingai"), ...MAPS);
run("cargo", "run", "--quiet", "--release", "--example", "speed_kinds");

const entry = createRequire(import.meta.url).resolve("pathfinding");
const built = await build({
  logLevel: "error",
  configFile: false,
  build: { write: false, lib: { entry, name: "PF", formats: ["iife"] } },
});
const peer = [built].flat().flatMap((bundle) => ("output" in bundle ? bundle.output[0].code : []))[0];

/**
 * @typedef {{ clone(): unknown }} PeerGrid
 * @typedef {{ findPath(x: number, y: number, toX: number, toY: number, grid: unknown): number[][] }} Finder
 * @typedef {new (options: object) => Finder} FinderClass
 * @typedef {{ Grid: new (rows: number[][]) => PeerGrid, AStarFinder: FinderClass, JumpPointFinder: FinderClass,
 *   Heuristic: { octile: unknown }, DiagonalMovement: { OnlyWhenNoObstacles: number } }} Peer
 * @typedef {[x: number, y: number, toX: number, toY: number, length: number]} Problem
 */

/** @type {Record<string, Record<string, number>>} */
const rows = {};
for (const name of MAPS) {
  const [walls, problems] = [wallsOf(name), problemsOf(name)];
  rows[name] = await inPackage(
    ({ World }, { walls, problems }) => {
      /** @type {Peer} */
      const PF = Reflect.get(globalThis, "PF");
      const prepare = () => {
        const began = performance.now();
        const world = new World({ rows: walls, moves: 8 });
        // The first jump point search builds its table.
        const [x = 0, y = 0] = problems[0] ?? [];
        world.findPath([x, y], [x, y], { algorithm: "jps" });
        return { world, milliseconds: performance.now() - began };
      };
      const [{ world }, grid] = [prepare(), new PF.Grid(walls)];
      /** The mean time. `ready` is not timed, and every route must have the published length. */
      const time = (/** @type {(problem: Problem) => () => number[][]} */ ready) =>
        problems.reduce((total, problem) => {
          const [solve, began] = [ready(problem), performance.now()];
          const [route, ended] = [solve(), performance.now()];
          const flat = route.flat();
          const length = flat.reduce(
            (sum, x, at) =>
              at % 2 || at < 2
                ? sum
                : sum + Math.hypot(x - (flat[at - 2] ?? 0), (flat[at + 1] ?? 0) - (flat[at - 1] ?? 0)),
            0,
          );
          if (Math.abs(length - problem[4]) > 0.01) throw new Error(`${problem} came out as ${length}`);
          return total + ended - began;
        }, 0) / problems.length;
      const options = { heuristic: PF.Heuristic.octile, diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles };
      const theirs = (/** @type {FinderClass} */ Kind) =>
        time(([x, y, toX, toY]) => {
          const [search, copy] = [new Kind(options), grid.clone()];
          return () => search.findPath(x, y, toX, toY, copy);
        });
      const ours = (/** @type {import("../lib/src/index.js").PathOptions} */ options) =>
        time(
          ([x, y, toX, toY]) =>
            () =>
              world.findPath([x, y], [toX, toY], options).path,
        );
      // Each takes its turn in every round and counts its quickest, so both sides are measured warm.
      const rounds = Array.from({ length: 3 }, () => ({
        "A*, unpruned": ours({ prune: false }),
        "A*, pruned": ours({ prune: true }),
        JPS: ours({ algorithm: "jps" }),
        "set-up": prepare().milliseconds,
        "peer A*": theirs(PF.AStarFinder),
        "peer JPS": theirs(PF.JumpPointFinder),
      }));
      return Object.fromEntries(
        Object.keys(rounds[0] ?? {}).map((column) => [
          column,
          Math.min(...rounds.map((round) => Reflect.get(round, column))),
        ]),
      );
    },
    { walls, problems },
    `${peer}; globalThis.PF = PF; 0`,
  );
}
const mean = (/** @type {string} */ column) =>
  MAPS.reduce((product, name) => product * (rows[name]?.[column] ?? 0), 1) ** (1 / MAPS.length);
console.log("ms, in Chromium");
console.table(
  Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [
      name,
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, rounded(value)])),
    ]),
  ),
);
console.log("The geometric means, as docs/performance.md has them:");
for (const [ours, against, peer] of /** @type {const} */ ([
  ["A*, unpruned", "PathFinding.js A*", "peer A*"],
  ["A*, pruned", "The same", "peer A*"],
  ["JPS", "PathFinding.js JPS", "peer JPS"],
])) {
  const ratio = (mean(peer) / mean(ours)).toFixed(1);
  console.log(`| ${ours} | ${mean(ours).toFixed(3)} | ${against} | ${mean(peer).toFixed(2)} | ${ratio}× |`);
}
