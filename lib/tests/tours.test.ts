import { expect, test } from "vitest";
import { Graph, World } from "../dist/index.js";

const rows = ["......#.", "......#."];
const stops = [
  [5, 0],
  [0, 0],
  [4, 0],
];

test("a guard's tour returns to its start or ends at a goal, and a crowd can patrol it", () => {
  const world = new World({ rows });
  expect(world.tour([2, 0], stops).cost).toBe(10);
  const open = world.tour([2, 0], stops, { to: [5, 1], evaluations: 500, seed: 3, without: "mutation" });
  expect([open.cost, open.order, open.path.at(-1), open.evaluations]).toEqual([8, [1, 2, 0], [5, 1], 500]);

  const crowd = world.crowd();
  const guard = crowd.add([2, 0]);
  guard.patrol(open.order.map((stop) => stops[stop]));
  const seen = new Set();
  for (let tick = 0; tick < 12; tick++) {
    crowd.step();
    seen.add(String(guard.cell));
  }
  expect(stops.filter((stop) => !seen.has(String(stop)))).toEqual([]);
});

test("a tour names the stop that is cut off, and any option that is wrong", () => {
  const world = new World({ rows });
  expect(world.tour([0, 0], [...stops, [7, 0]])).toMatchObject({ found: false, unreached: { stop: 3, cell: [7, 0] } });
  expect(() => world.tour([0, 0], stops, { method: "ants" })).toThrow(/"ants" is not one of genetic/);
  expect(() => world.tour([0, 0], stops, { crossover_operator: "uniform" })).toThrow(/use one of eax, pmx, order/);
  expect(() => world.tour([0, 0], [[1]])).toThrow(/each of stops/);
});

test("a graph's tour follows one-way edges, by name", () => {
  const ring = ["AB", "BC", "CA"].map(([from, to]) => ({ from, to, one_way: true }));
  expect(new Graph({ edges: ring }).tour("A", ["C", "B"])).toMatchObject({ cost: 3, order: [1, 0], path: [..."ABCA"] });
});
