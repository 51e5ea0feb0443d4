// The slowest ticks of a crowd, and its memory, when many units need routes at once. It uses the npm package in Node.
import { memoryInUse, World } from "trilha";
import { city, seeded, ticksOr, timed } from "./city.js";
import { quantile, rounded } from "./harness.js";
import { recastCrowd } from "./recast.js";

/** @typedef {import("trilha").Cell} Cell */
/** @typedef {{ send(goals: Cell[]): void, step(): unknown, positions(): ArrayLike<number> }} Contender */

const megabytes = () => rounded(memoryInUse() / 2 ** 20);

/** @param {World} world @param {Cell[]} starts */
function trilhaCrowd(world, starts) {
  const crowd = world.crowd();
  const units = starts.map((start) => crowd.add(start));
  return {
    crowd,
    send(/** @type {Cell[]} */ goals) {
      for (const [index, goal] of goals.entries()) units[index]?.goTo(goal);
    },
    step: () => crowd.step(),
    positions: () => crowd.positions(),
  };
}

/** Wasm memory never shrinks, so this comes first. */
function memory() {
  const [{ world, open }, { distinct }] = [city(), seeded()];
  const { crowd, send, step } = trilhaCrowd(world, distinct(open, 2000));
  const before = megabytes();
  send(distinct(open, 2000));
  const slowest = Math.max(...Array.from({ length: ticksOr(1000) }, () => timed(step)));
  const arrived = crowd.units.filter(({ state }) => state === "arrived").length;
  console.log(
    `2,000 units with their own goals at 256²: ${before} MB before the orders, and ${megabytes()} MB at most`,
  );
  console.log(`  slowest tick ${rounded(slowest)} ms; ${arrived} arrived in ${crowd.ticks} ticks`);
  crowd.free();
  world.free();
}

/**
 * The first tick includes giving the orders. A unit has set off once it is half a cell from its start, and has arrived
 * if it ends within a cell of its goal.
 * @param {Contender} contender @param {Cell[]} starts @param {Cell[]} goals @param {number} search
 */
function play({ send, step, positions }, starts, goals, search) {
  /** @type {(at: ArrayLike<number>, cell: Cell, index: number) => number} */
  const distance = (at, [x, y], index) => Math.hypot((at[2 * index] ?? 0) - x, (at[2 * index + 1] ?? 0) - y);
  const [times, setOff] = [/** @type {number[]} */ ([]), /** @type {Map<number, number>} */ (new Map())];
  for (let tick = 1; tick <= ticksOr(1500); tick++) {
    times.push((tick === 1 ? timed(() => send(goals)) : 0) + timed(step));
    const at = positions();
    for (const [index, start] of starts.entries())
      if (!setOff.has(index) && distance(at, start, index) >= 0.5) setOff.set(index, tick);
  }
  const [end, slowest] = [positions(), Math.max(...times)];
  return {
    "median ms": rounded(quantile(times, 0.5)),
    "median of first 200": rounded(quantile(times.slice(0, 200), 0.5)),
    "slowest ms": rounded(slowest),
    "in findPath calls": rounded(slowest / search),
    "set off": setOff.size,
    "by tick": Math.max(...setOff.values()),
    arrived: goals.filter((goal, index) => distance(end, goal, index) <= 1).length,
  };
}

async function ownGoals() {
  const [{ world, walls, open }, { distinct }] = [city(2), seeded()];
  const [starts, goals] = [distinct(open, 300), distinct(open, 300)];
  const searchAll = () => starts.map((start, index) => world.findPath(start, goals[index] ?? start));
  searchAll();
  const search = timed(searchAll) / starts.length;
  const rows = /** @type {Record<string, object>} */ ({});
  // Each plays twice, and the second counts, so that neither is timed while its wasm is being compiled.
  for (let round = 0; round < 2; round++) {
    const ours = trilhaCrowd(world, starts);
    rows.Trilha = play(ours, starts, goals, search);
    ours.crowd.free();
    rows["recast-navigation"] = play(await recastCrowd(walls, starts), starts, goals, search);
  }
  console.log(
    `300 units with their own goals at 512², for ${ticksOr(1500)} ticks; a findPath takes ${rounded(search)} ms`,
  );
  console.table(rows);
  world.free();
}

/** The units are in a room that is the left half of the map, and their goals are in the other half. */
function door() {
  const side = 256;
  const [middle, { distinct }] = [side / 2, seeded()];
  const world = new World({
    rows: Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => x === middle && y !== middle)),
    moves: 8,
  });
  const half = (/** @type {number} */ left) =>
    Array.from({ length: 64 * side }, (_, at) => /** @type {Cell} */ ([left + (at % 64), at >> 6]));
  const { crowd, send, step } = trilhaCrowd(world, distinct(half(0), 100));
  send(distinct(half(side - 64), 100));
  for (let tick = 0; tick < 50; tick++) step();
  const shutting = timed(() => world.setWall([middle, middle], true)) + timed(step);
  const [times, cutOff] = [[shutting], () => crowd.units.filter(({ state }) => state === "cut-off").length];
  const atOnce = cutOff();
  while (times.length < ticksOr(300)) times.push(timed(step));
  console.log(`A door shuts on 100 units at 256²: that tick takes ${rounded(shutting)} ms, and cuts off ${atOnce}`);
  console.log(
    `  the slowest of ${times.length} ticks takes ${rounded(Math.max(...times))} ms, and ${cutOff()} end cut off`,
  );
}

memory();
await ownGoals();
door();
