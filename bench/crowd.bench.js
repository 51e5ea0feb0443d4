// How often crowds arrive, natively. Then, through the npm package in Node: a game's frame, its memory, and a field's repair.
import { memoryInUse } from "trilha";
import { run } from "../scripts/shell.js";
import { city, seeded, ticksOr } from "./city.js";
import { quantile, rounded, shared } from "./harness.js";

/**
 * Three quarters rally to a point that moves every 200 ticks, 8 surround a player who never rests, and the rest flee
 * from that player. Ten doors on the way to the first rally point each swing every 10 ticks, so one in every frame.
 * @param {number} count
 * @param {number} ticks
 */
function scene(count, ticks) {
  const [{ world, open }, { any }] = [city(), seeded()];
  const crowd = world.crowd();
  /** @returns {import("trilha").Unit} */
  const add = (cell = any(open)) => (crowd.unitAt(cell) ? add() : crowd.add(cell));
  const [player, ...units] = [add(), ...Array.from({ length: count }, () => add())];
  const [rallying, guards] = [units.splice(0, 0.75 * count), units.splice(0, 8)];
  for (const unit of units) unit.flee([player], { safeDistance: 20 });
  crowd.chase(guards, player, { strategy: "surround" });
  for (const guard of guards) guard.speed = 0.75;
  const first = any(open);
  const doors = rallying.slice(0, 10).map((unit) => any(world.findPath(unit.cell, first).path));

  const [times, memory] = [new Float64Array(ticks), /** @type {number[]} */ ([])];
  for (let tick = 0; tick < ticks; tick++) {
    const [began, door, point] = [performance.now(), doors[tick % 10] ?? first, tick === 0 ? first : any(open)];
    if (tick % 200 === 0) for (const unit of rallying) unit.goTo(point);
    if (tick % 100 === 0 || player.state !== "moving") player.goTo(any(open));
    world.setWall(door, !world.isWall(door));
    crowd.step();
    if (crowd.units.some(({ cell }) => cell[0] < 0)) throw new Error("a unit has left the map");
    times[tick] = performance.now() - began;
    if ((tick + 1) % (ticks / 5) === 0) memory.push(rounded(memoryInUse() / 2 ** 20));
  }
  const [median, slow, worst] = [0.5, 0.99, 1].map((share) => rounded(quantile([...times], share)));
  // What a game did before it had crowds: a search for each unit.
  for (const door of doors) world.setWall(door, false);
  const began = performance.now();
  for (const unit of crowd.units) world.findPath(unit.cell, first);
  const searches = rounded(performance.now() - began);
  console.log(
    `${count} units, ${ticks} ticks: ${median} ms a frame, ${slow} at the 99th percentile, ${worst} at worst; a search for each, ${searches} ms`,
  );
  console.log(`  MB after each fifth: ${memory.join(", ")}`);
  crowd.free();
  world.free();
}

function repair() {
  const [{ world, open }, { any }] = [city(), seeded()];
  const goal = any(open);
  const field = world.flowField([goal]);
  let [repairs, rebuilds] = [0, 0];
  for (const door of Array.from({ length: 200 }, () => any(open))) {
    for (const wall of [true, false]) {
      const began = performance.now();
      world.setWall(door, wall);
      const [cell, kept, middle] = [door, field.distance(door), performance.now()];
      const fresh = world.flowField([goal]);
      if (fresh.distance(cell) !== kept) throw new Error(`the field is wrong at ${cell}`);
      [repairs, rebuilds] = [repairs + middle - began, rebuilds + performance.now() - middle];
      fresh.free();
    }
  }
  console.log(
    `A door: repaired in ${rounded(repairs / 400)} ms, rebuilt in ${rounded(rebuilds / 400)}; ${rounded(rebuilds / repairs)}×`,
  );
}

scene(200, ticksOr(100_000));
scene(2000, ticksOr(5000));
repair();
if (!process.env.BENCH_TICKS)
  run("cargo", "run", "--quiet", "--release", "--example", "crowds", shared("data/movingai"));
