import { expect, test } from "vitest";
import { capabilities, World } from "../dist/index.js";

const open = (side) => Array(side).fill(".".repeat(side));

test("searches give the worked costs, from strings or numbers", () => {
  const costs = [
    [1, 4, 1, 1],
    [1, 1, 1, 1],
  ];
  expect(new World({ costs }).findPath([0, 0], [3, 0], { algorithm: "dijkstra", weight: undefined }).cost).toBe(5);
  expect(
    new World({
      rows: [
        [0, 1],
        [0, 0],
      ],
      moves: 8,
      corners: "always",
    }).findPath([0, 0], [1, 1]).cost,
  ).toBe(Math.SQRT2);
  expect(new World({ rows: open(5) }).within([2, 2], 1)).toHaveLength(5);
});

test("giving up is told from there being no route", () => {
  const search = (row, options) =>
    new World({ rows: [row] }).findPath([0, 0], [4, 0], { algorithm: "ida", ...options });
  expect(search(".....", { max_steps: 2 })).toMatchObject({ found: false, gave_up: true });
  expect(search("..#..")).toMatchObject({ found: false, gave_up: false });
});

test("a course's conventions, its names for Dijkstra and a facing are options", () => {
  const world = new World({ rows: ["....", ".##.", "...."] });
  const find = (options) => world.findPath([0, 2], [0, 0], options);
  expect(find({ algorithm: "ucs" })).toEqual(find({ algorithm: "dijkstra" }));
  expect(find({ algorithm: "uniform-cost", ties: "alphabetical", goal_test: "early" }).expanded).toBe(2);
  expect(find({ algorithm: "bfs", tree_search: true }).expanded).toBe(7);
  expect(find({ algorithm: "beam", beam_width: 1 }).expanded).toBe(3);
  expect(find({ turn_penalty: 10, facing: "east" }).cost).toBe(12);
  expect(world.within([0, 2], 5, { turn_penalty: 10, facing: "E" })).toHaveLength(4);
});

test("an edit changes the next route", () => {
  const world = new World({ rows: ["...", ".#.", "..."] });
  world.setWall([1, 0], true);
  expect(world.findPath([0, 0], [2, 0]).cost).toBe(6);
  world.setCost([1, 2], 3);
  expect(world.evolve([0, 0], [2, 0], { preset: "hybrid" }).cost).toBe(8);
  world.setWall([1, 2], true);
  expect(world.findPath([0, 0], [2, 0])).toMatchObject({ found: false, cost: null });
});

test("heights cost their length in three dimensions, and a profile sets the limit", () => {
  const heights = [
    [0, 0.75, 1.5],
    [0, 0.75, 1.5],
  ];
  const world = new World({ heights, profile: { slope: 0, uphill: 0 } });
  const { cost, path } = world.findPath([0, 0], [2, 0]);
  expect([cost, world.journey(path).climb]).toEqual([2.5, 1.5]);
  expect(() => new World({ heights, profile: "vehicle" }).findPath([0, 0], [2, 0])).toThrow(/steep|slope/);
});

test("tactics plan for each agent", () => {
  const world = new World({ rows: open(30), moves: 8 });
  const agents = [10, 12, 14, 16].map((y) => [0, y]);
  expect(world.surround([20, 15], { agents }).largest_gap).toBeLessThanOrEqual(120);
  expect(world.spread([0, 15], [29, 15], { spread: { agents: 3 } }).paths).toHaveLength(3);
  expect(world.flee([5, 5], { threats: [{ cell: [2, 2], radius: 2 }] }).destination).toEqual([29, 29]);
  expect(world.flee([5, 5], { threats: [{ cell: [2, 2], radius: 2 }], to: [9, 0] }).destination).toEqual([9, 0]);
});

test("bad input throws its cause, and the world still works", () => {
  const world = new World({ rows: [".#", ".."] });
  expect(() => world.findPath([1, 0], [0, 0])).toThrow("wall");
  expect(() => world.findPath([0, 0], [5, 0])).toThrow("(5, 0)");
  expect(() => world.findPath([1, 0], [0, 0])).toThrow(
    expect.objectContaining({ kind: "on-wall", values: { what: "the start", cell: [1, 0] } }),
  );
  expect(() => world.findPath([0.5, 0], [0, 0])).toThrow("whole numbers");
  expect(() => world.findPath({ x: 0, y: 0 }, [0, 0])).toThrow("[x, y]");
  expect(() => world.findPath([0, 0], [0, 1], { wieght: 2 })).toThrow('no option "wieght"');
  expect(() => world.spread([0, 0], [0, 1], { spread: { agent: 2 } })).toThrow('no option "agent"');
  expect(() => world.setCost([0, 0], -1)).toThrow("cost");
  expect(() => new World({ rows: ["..", "."] })).toThrow("row 1");
  expect(() => new World({ rows: [".x"] })).toThrow('"x"');
  expect(() => new World({ rows: [".".repeat(5000)] })).toThrow("4,096");
  expect(world.findPath([0, 0], [1, 1]).cost).toBe(2);
});

test("an option is honoured, or listed as ignored", () => {
  const [world, start, goal] = [new World({ rows: open(5) }), [0, 0], [4, 4]];
  expect(world.findPath(start, goal).ignored).toEqual([]);
  expect(world.findPath(start, goal, { max_steps: 2 })).toMatchObject({ cost: 8, ignored: ["max_steps"] });
  const { ignored, reachable } = world.findPath(start, goal, { budget: 1 });
  expect([ignored, reachable.length]).toEqual([[], 3]);
  expect(world.spread(start, goal, { agents: [start] }).ignored).toEqual(["agents"]);
  expect(world.evolve(start, goal, { bits: 40 }).ignored).toEqual(["bits"]);
});

test("every search in the table can be asked for by name", () => {
  const searches = capabilities().filter(({ family }) => family === "search");
  expect(searches.find(({ name }) => name === "astar").ignores).toContain("max_steps");
  const world = new World({ rows: open(3) });
  for (const { name } of searches) expect(world.findPath([0, 0], [2, 2], { algorithm: name }).found).toBe(true);
});

test("a trace follows the ties and the order asked for, and a formula gets its verdict", () => {
  const world = new World({ rows: ["..", ".."] });
  const { trace } = world.findPath([0, 0], [1, 1], { ties: "oldest", order: "s, e, n, w", trace: true });
  expect(trace.map(({ cell, f }) => `${cell}:${f}`)).toEqual(["0,0:2", "0,1:2", "1,0:2", "1,1:2"]);
  expect(world.check([1, 1], { formula: "2 * dx * dy + dx" })).toMatchObject({
    admissible: false,
    overestimates: [[0, 0]],
  });
  expect(() => world.findPath([0, 0], [1, 1], { formula: "dx +" })).toThrow("character 5");
});

test("trade-offs come from watchers or from their matrix, and slips are named", () => {
  const [world, watchers] = [new World({ rows: [".....", ".###.", "....."] }), [{ cell: [2, 0], range: 1 }]];
  const exposure = world.exposure(watchers);
  expect(exposure[0]).toEqual([0, 1, 1, 1, 0]);
  for (const options of [{ watchers }, { exposure, method: "exact" }]) {
    const { front } = world.pareto([0, 0], [4, 0], options);
    expect(front.map(({ cost, exposure }) => `${cost} for ${exposure}`)).toEqual(["4 for 3", "8 for 0"]);
  }
  expect(() => world.exposure([{ cell: [0, 0], radius: 3 }])).toThrow('no option "radius"');
  expect(() => world.exposure([{ range: 3 }])).toThrow("needs a cell");
  expect(() => world.pareto([0, 0], [4, 0], { exposure: [[0]] })).toThrow("exposure has 1 rows");
});
