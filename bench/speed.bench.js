// A* and jump point search on the speed set: natively against the `pathfinding` crate, then in Chromium
// against PathFinding.js. A figure is the geometric mean of the maps' mean times.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";
import { run } from "../scripts/shell.js";
import { inWasm, rounded, shared } from "./harness.js";

const MAPS = ["den520d", "brc202d", "Berlin_0_256", "16room_000", "random512-10-0", "Aftershock"];

run("cargo", "run", "--quiet", "--release", "--example", "speed", shared("data/movingai"), ...MAPS);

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
  const lines = (/** @type {string} */ ending) =>
    readFileSync(shared(`data/movingai/${name}.${ending}`), "utf8")
      .trim()
      .split(/\s*\n/);
  const walls = lines("map")
    .slice(4)
    .map((row) => Array.from(row, (symbol) => Number(!".GS".includes(symbol))));
  const problems = /** @type {Problem[]} */ (
    lines("map.scen")
      .slice(1)
      .filter((_, index) => index % 10 === 0)
      .map((line) => line.split(/\s+/).slice(-5).map(Number))
  );
  rows[name] = await inWasm(
    "solver",
    ({ wasm, input: { walls, problems } }) => {
      /** @type {Peer} */
      const PF = Reflect.get(globalThis, "PF");
      const map = {
        width: walls[0]?.length ?? 0,
        height: walls.length,
        walls: Uint8Array.from(walls.flat()),
        costs: null,
      };
      const prepare = () => {
        const began = performance.now();
        const finder = new wasm.Pathfinder(map, { moves: 8 }, {});
        finder.prepareJumps();
        return { finder, milliseconds: performance.now() - began };
      };
      const [{ finder }, grid] = [prepare(), new PF.Grid(walls)];
      /** The mean time. `ready` is not timed, and every route must have the published length. */
      const time = (/** @type {(problem: Problem) => () => ArrayLike<number> | number[][]} */ ready) =>
        problems.reduce((total, problem) => {
          const [solve, began] = [ready(problem), performance.now()];
          const [route, ended] = [solve(), performance.now()];
          const flat = Array.isArray(route) ? route.flat() : Array.from(route);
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
      const ours = (/** @type {boolean} */ jump) =>
        time(
          ([x, y, toX, toY]) =>
            () =>
              finder.route(x, y, toX, toY, jump),
        );
      // Each takes its turn in every round and counts its quickest, so both sides are measured warm.
      const rounds = Array.from({ length: 3 }, () => ({
        "A*": ours(false),
        JPS: ours(true),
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
rows["geometric mean"] = Object.fromEntries(
  ["A*", "JPS", "peer A*", "peer JPS"].map((column) => [column, mean(column)]),
);
rows["× the peer"] = { "A*": mean("peer A*") / mean("A*"), JPS: mean("peer JPS") / mean("JPS") };
console.log("ms, in Chromium");
console.table(
  Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [
      name,
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, rounded(value)])),
    ]),
  ),
);
