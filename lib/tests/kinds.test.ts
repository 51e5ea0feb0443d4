import { expect, test } from "vitest";
import { open, openGraph } from "../dist/files.js";
import { Graph, World } from "../dist/index.js";

const FLOORS = ["..#..", "..#.."];

test("hexagons have six neighbours, and refuse the rules of squares", () => {
  const rows = [".....", ".....", "....."];
  const world = new World({ rows, hex: "odd-r" });
  expect(world.neighbours([2, 1]).sort().join(" ")).toBe("1,1 2,0 2,2 3,0 3,1 3,2");
  expect([world.findPath([0, 0], [1, 2]).cost, world.evolve([0, 0], [1, 2]).cost]).toEqual([2, 2]);
  expect(world.visible([2, 1], 1)).toHaveLength(7);
  expect(() => world.evolve([0, 0], [1, 2], { preset: "paper" })).toThrow("use the modern preset");
  expect(() => new World({ rows, hex: "odd-r", moves: 8 })).toThrow("only on square cells");
  expect(() => new World({ rows, hex: "odd" })).toThrow("odd-r");
});

test("a diagonal has the length that it is given", () => {
  const world = new World({ rows: ["...", "...", "..."], moves: 8, diagonal: 1.5 });
  expect([world.findPath([0, 0], [2, 2]).cost, world.route([0, 0], [2, 2]).cost]).toEqual([3, 3]);
  expect(() => new World({ rows: ["."], moves: 8, diagonal: 3 })).toThrow("a diagonal's length");
});

test("a portal is one direction, and routes and fields follow its changes", () => {
  const world = new World({ rows: FLOORS, portals: [{ from: [1, 0], to: [3, 1], cost: 4 }] });
  const field = world.flowField([4, 1]);
  const costs = () => [world.findPath([0, 0], [4, 1]).cost, field.distances[0], world.connected([4, 1], [0, 0])];
  expect(costs()).toEqual([6, 6, false]);
  expect(field.next([1, 0])).toEqual([3, 1]);
  world.setPortal([1, 0], [3, 1]);
  world.setPortal([3, 1], [1, 0]);
  expect(costs()).toEqual([3, 3, true]);
  const crowd = world.crowd();
  const unit = crowd.add([0, 0]);
  unit.goTo([4, 1]);
  for (let tick = 0; tick < 3; tick++) crowd.step();
  expect([unit.position, unit.state]).toEqual([[4, 1], "arrived"]);
  world.setPortal([1, 0], [3, 1], null);
  expect(costs()).toEqual([null, Infinity, true]);
  expect(() => world.setPortal([1, 0], [9, 9])).toThrow("a portal's end");
  expect(() => new World({ rows: FLOORS, portals: [{ to: [3, 1] }] })).toThrow("a portal's from must be [x, y]");
});

const homework = (h = 1) =>
  new Graph({
    edges: [
      { from: "S", to: "B", cost: 4 },
      { from: "S", to: "A" },
      { from: "A", to: "B", cost: 2 },
      { from: "B", to: "G", cost: 3, one_way: true },
    ],
    nodes: [{ name: "A", h }, { name: "Island" }],
    h_goal: "G",
  });

test("a graph is searched by name", () => {
  const graph = homework();
  expect([graph.nodes.join(), graph.neighbours("S"), graph.neighbours("G")]).toEqual([
    "A,B,G,Island,S",
    ["A", "B"],
    [],
  ]);
  const { cost, path, trace } = graph.findPath("S", "G", { trace: true });
  expect([cost, path.join(""), trace[1]]).toEqual([6, "SABG", { node: "A", g: 1, h: 1, f: 2 }]);
  expect(graph.findPath("S", "G", { blocked: ["A"] }).path).toEqual(["S", "B", "G"]);
  expect(graph.findPath("A", "G", { waypoints: ["S"] }).cost).toBe(7);
  expect(graph.findPath("S", "Island", { goals: ["B"] }).path).toEqual(["S", "A", "B"]);
  expect(graph.findPath("S", "G", { waypoints: ["Island"] }).unreached).toEqual({ number: 1, node: "Island" });
  expect(Object.fromEntries(graph.findPath("S", "G", { budget: 1 }).reachable)).toEqual({ S: 0, A: 1 });
  expect(graph.findPath("G", "S")).toMatchObject({ found: false, path: [] });
  expect(graph.evolve("S", "G")).toMatchObject({ cost: 6, optimal: 6, path });
});

test("a graph's table of h is checked", () => {
  expect(homework().check()).toEqual({ admissible: true, consistent: true, overestimates: [], inconsistent: [] });
  expect(homework(6).check()).toMatchObject({ admissible: false, overestimates: ["A"] });
  expect(homework(2).check()).toMatchObject({ admissible: true, inconsistent: [["A", "S"]] });
});

test("a mistake with a graph is named", () => {
  const graph = homework();
  expect(() => graph.findPath("S", "Z")).toThrow("no node called Z");
  expect(() => graph.findPath([0, 0], "G")).toThrow("the start must be a node's name");
  expect(() => graph.findPath("S", "G", { algorithm: "jps" })).toThrow("use A*");
  expect(() => new Graph({ edges: [{ from: "A", to: "B", cost: -1 }] })).toThrow("cannot be negative");
  expect(() => new Graph({ edges: [{ from: "A", to: "B", oneWay: true }] })).toThrow("oneWay");
  graph.free();
  expect(() => graph.neighbours("S")).toThrow("after free()");
});

test("a graph's names hold past the first row of its cells", () => {
  const graph = new Graph({ edges: Array.from({ length: 4200 }, (_, n) => ({ from: `${n}`, to: `${n + 1}` })) });
  expect(graph.findPath("4094", "4097").path).toEqual(["4094", "4095", "4096", "4097"]);
});

test("a typed graph opens as a graph, and only so", () => {
  const text = "S -> A 2\nA -- G 3\nstart: S\ngoal: G\n";
  const { graph, start, goal, options } = openGraph(text);
  expect(graph.findPath(start, goal, options)).toMatchObject({ cost: 5, path: ["S", "A", "G"] });
  expect(() => open(text)).toThrow("openGraph");
  expect(() => openGraph("S.#G\n....")).toThrow("a map of cells");
});
