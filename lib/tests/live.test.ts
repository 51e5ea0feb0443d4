import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { open } from "../dist/files.js";
import { World } from "../dist/index.js";

const blank = (width, height = width) => Array(height).fill(".".repeat(width));
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const play = (crowd, ticks) => Array.from({ length: ticks }, () => crowd.step());

test("two units change ends of a corridor with one niche, and a third is told when it cannot", () => {
  const crowd = new World({ rows: [".....", "##.##"] }).crowd();
  const [one, other] = [crowd.add([0, 0]), crowd.add([4, 0])];
  one.goTo([4, 0]);
  other.goTo([0, 0]);
  play(crowd, 20);
  expect([one.cell, other.cell, one.state]).toEqual([[4, 0], [0, 0], "arrived"]);

  const tight = new World({ rows: ["...."] }).crowd();
  tight.add([0, 0]).goTo([3, 0]);
  tight.add([3, 0]).goTo([0, 0]);
  play(tight, 100);
  expect(tight.jammed.length).toBeGreaterThan(0);
});

test("a threat or a target is read again on every tick", () => {
  const crowd = new World({ rows: blank(30) }).crowd();
  const [player, civilian] = [{ cell: [0, 0] }, crowd.add([15, 15])];
  const guards = [0, 1, 2, 3].map((x) => crowd.add([x, 29]));
  civilian.flee([player], { safeDistance: 6 });
  crowd.chase(guards, player, { strategy: "surround" });
  play(crowd, 5);
  expect(civilian.cell).toEqual([15, 15]);
  player.cell = [14, 14];
  play(crowd, 60);
  expect(apart(civilian.cell, player.cell)).toBeGreaterThanOrEqual(6);
  expect(guards.map(({ cell }) => String(cell)).sort()).toEqual(["13,14", "14,13", "14,15", "15,14"]);
});

test("a unit steps out of a door that shuts on it, and a removed one says so", () => {
  const world = new World({ rows: ["..."] });
  const crowd = world.crowd();
  const unit = crowd.add([1, 0]);
  world.setWall([1, 0], true);
  expect(world.findPath([1, 0], [2, 0], { leave_wall: true }).cost).toBe(1);
  crowd.step();
  expect(world.isWall(unit.cell)).toBe(false);
  expect(crowd.unitAt(unit.cell)).toBe(unit);
  unit.remove();
  expect(() => unit.goTo([0, 0])).toThrow("removed");
  expect(crowd.units).toEqual([]);
});

test("a field follows edits, in its arrays too", () => {
  const world = new World({ rows: blank(3, 2) });
  const field = world.flowField([[2, 0]]);
  expect([field.next([0, 0]), field.next([2, 0]), [...field.distances]]).toEqual([[1, 0], null, [2, 1, 0, 3, 2, 1]]);
  world.setWall([1, 0], true);
  world.setCost([1, 1], 3);
  expect([...field.distances]).toEqual([6, Infinity, 0, 5, 2, 1]);
  world.setWall([1, 1], true);
  expect([field.distance([0, 0]), field.directions[0], world.connected([0, 0], [2, 0])]).toEqual([Infinity, -1, false]);
});

test("a job in slices gives the whole search's result, and follows an edit", () => {
  const world = new World({ rows: blank(20) });
  const [job, dropped, spoilt] = [
    [19, 19],
    [5, 5],
    [9, 0],
  ].map((goal) => world.request([0, 0], goal));
  world.update({ steps: 5 });
  expect([job.done, job.closed.length, job.open.length > 0]).toEqual([false, 5, true]);
  dropped.cancel();
  for (const cell of [job.closed[2], [9, 0]]) world.setWall(cell, true);
  while (world.pending > 0) world.update({ ms: 1 });
  expect(job.result).toEqual(world.findPath([0, 0], [19, 19]));
  expect([dropped.done, dropped.result, spoilt.error.kind]).toEqual([true, null, "on-wall"]);
  expect(() => world.update({})).toThrow("{ ms } or { steps }");
});

test("an evolution in steps ends as evolve does", () => {
  const [world, options] = [new World({ rows: blank(9) }), { generations: 6, seed: 3 }];
  const [run, whole] = [world.evolution([0, 0], [8, 8], options), world.evolve([0, 0], [8, 8], options)];
  while (!run.done) run.step();
  expect([run.history, run.best.path, run.population.length]).toEqual([whole.history, whole.path, 80]);
});

test("blocked cells and layers hold for one query", () => {
  const world = new World({ rows: blank(3, 2) });
  const row = (options) => [...world.route([0, 0], [2, 0], options).path];
  for (const options of [
    { blocked: [[1, 0]] },
    {
      layers: [
        [
          [0, 9, 0],
          [0, 0, 0],
        ],
      ],
    },
    { layers: [{ cells: [[[1, 0], 1]], weight: 9 }] },
  ])
    expect(row(options)).toEqual([0, 0, 0, 1, 1, 1, 2, 1, 2, 0]);
  expect(row()).toEqual([0, 0, 1, 0, 2, 0]);
  expect(new World({ rows: [".#."] }).route([0, 0], [2, 0])).toMatchObject({ found: false, cost: null });
});

test("a large unit is exempt under its whole footprint, and a budget counts as a route's cost does", () => {
  const own = [0, 1, 2, 3].map((index) => [index % 2, index >> 1]);
  expect(new World({ rows: blank(6), size: 2 }).findPath([0, 0], [4, 0], { blocked: own }).cost).toBe(4);
  const layers = [{ cells: [[[1, 0], 5]] }];
  const { cost, reachable } = new World({ rows: ["....."] }).findPath([0, 0], [3, 0], { budget: 3, layers });
  expect([cost, reachable.at(-1)]).toEqual([3, [[3, 0], 3]]);
});

test("route gives all that findPath does", () => {
  const [world, options] = [new World({ rows: blank(6) }), { smooth: true, budget: 1 }];
  const found = world.findPath([0, 0], [5, 3], options);
  expect(found.corners.length).toBeGreaterThan(1);
  expect(world.route([0, 0], [5, 3], options)).toEqual({ ...found, path: new Int32Array(found.path.flat()) });
});

test("the world answers questions", () => {
  const world = new World({
    rows: ["..#.", "...."],
    costs: [
      [1, 2, 1, 1],
      [1, 1, 1, Infinity],
    ],
  });
  expect(
    [
      [1, 0],
      [2, 0],
      [3, 1],
    ].map((cell) => world.costAt(cell)),
  ).toEqual([2, Infinity, Infinity]);
  expect([world.neighbours([1, 0]), world.canSee([0, 0], [3, 0])]).toEqual([
    [
      [1, 1],
      [0, 0],
    ],
    false,
  ]);
  expect(world.visible([0, 0], 1)).toEqual([
    [0, 0],
    [1, 0],
    [0, 1],
  ]);
  world.setCost([3, 1], 2);
  expect(world.findPath([1, 0], [3, 0]).cost).toBe(5);
});

test("values are read as meant, or refused by name", () => {
  for (const rows of [[[".", "#"]], [["0", "1"]], ["01"], [[false, true]]])
    expect([0, 1].map((x) => new World({ rows }).isWall([x, 0]))).toEqual([false, true]);
  const world = new World({ rows: blank(8) });
  expect(world.flee([0, 1], { threats: [[5, 2]] })).toEqual(world.flee([0, 1], { threats: [{ cell: [5, 2] }] }));
  for (const [call, cause] of [
    [() => world.flee([0, 1], { threats: [{ x: 5, y: 2 }] }), "each of threats needs a cell"],
    [() => world.flee([0, 1]), "threats"],
    [
      () => world.chase([0, 1], { agents: [[3, 3]], chase: { orders: [{ tock: 1 }] } }),
      'no option "tock" in chase.orders[0]',
    ],
    [() => new World({ rows: [[0, Number.NaN]] }), "cell (1, 0) of rows is NaN"],
    [() => new World({ heights: [[0, null]] }), "cell (1, 0) of heights is null"],
    [() => new World({ rows: [".."], costs: Number.NaN }), "costs must be an array of rows, not NaN"],
    [() => new World({ rows: [".."], size: 1.5 }), "size must be a whole number from 0 to 255, not 1.5"],
    [() => world.within([0, 0], Number.NaN), "the budget must be a number, not NaN"],
    [() => world.setWall([0, 0]), "wall must be true or false, not undefined"],
    [() => world.findPath([0, 0], [1, 1], { weight: "2" }), 'weight must be a number, not "2"'],
    [() => world.crowd().add([0, 0], { speed: -1 }), "speed"],
  ])
    expect(call).toThrow(cause);
  const field = world.flowField([0, 0]);
  world.free();
  for (const call of [() => world.findPath([0, 0], [1, 1]), () => field.next([1, 1])])
    expect(call).toThrow("after free()");
});

test("a scenario from the playground loads as it is", () => {
  const example = (name) => open(readFileSync(new URL(`../../web/src/examples/data/${name}`, import.meta.url)));
  const crossing = example("crossing.json");
  expect(new Set(crossing.world.march(crossing.settings.tactics).states)).toEqual(new Set(["arrived", "idle"]));
  const { world, start, goal, options } = example("ramp.link");
  expect(world.journey(world.findPath(start, goal, options).path).climb).toBeGreaterThan(0);
  expect(() => open("not a map", { name: "note.txt" })).toThrow("note.txt");
});

test("the main entry is within 600 kB, gzipped", () => {
  const folder = new URL("../dist/", import.meta.url);
  const parts = readdirSync(folder).filter((name) => name.endsWith(".js") && name !== "files.js");
  expect(gzipSync(Buffer.concat(parts.map((name) => readFileSync(new URL(name, folder))))).length).toBeLessThan(
    600_000,
  );
});
