import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGraph } from "#wasm";
import "../engine/inThread";
import { roomFor } from "./forces";
import { laidOut, MOST_NODES } from "./layout";
import { nodeAt } from "./names";
import { boundsOf, distance } from "./plane";

const ROMANIA = readFileSync("tests/inputs/graphs/romania.txt", "utf8");
const HOMEWORK = "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> B 2\nA -> C 5\nB -- C 2\nC -> G 3";
const edges = (many, ends) => Array.from({ length: many }, (_, at) => `n${ends(at).join(" -- n")} 1`).join("\n");
const TREE = `start: n0\ngoal: n199\n${edges(199, (at) => [Math.floor(at / 3), at + 1])}`;
const STAR = `start: n1\ngoal: n2\n${edges(30, (at) => [0, at + 1])}`;
const PAIRS = `start: n0\ngoal: n9\n${edges(5, (at) => [2 * at, 2 * at + 1])}`;

const positionsOf = ({ map }) => map.graph.nodes.map(({ position }) => position);

function placed(positions) {
  const scenario = readGraph("start: A\ngoal: C\nA -- B 1\nB -- C 1");
  for (const [index, node] of scenario.map.graph.nodes.entries()) node.position = positions[index];
  return scenario;
}

test.each(Object.entries({ HOMEWORK, ROMANIA, TREE, STAR, PAIRS }))(
  "%s is laid out the same each time, from left to right, with room for every name",
  (_, text) => {
    const scenario = laidOut(readGraph(text));
    const { map, settings } = scenario;
    expect(positionsOf(laidOut(readGraph(text)))).toEqual(positionsOf(scenario));
    expect(nodeAt(map, settings.start).position[0]).toBeLessThan(nodeAt(map, settings.goal).position[0]);
    const crowded = map.graph.nodes.filter((a) =>
      map.graph.nodes.some(
        (b) => a !== b && distance(a.position, b.position) < 0.85 * (roomFor(a.name) + roomFor(b.name)),
      ),
    );
    expect(crowded).toEqual([]);
    expect(laidOut(scenario)).toBe(scenario);
  },
  30_000,
);

test.each([1e-3, 20, 1e6])("positions on a scale of %d keep their shape, and are fitted once", (scale) => {
  const given = [
    [0, 0],
    [scale, 0],
    [scale, 2 * scale],
  ];
  const fitted = laidOut(placed(given), { fromFile: true });
  expect(positionsOf(fitted)).toEqual([
    [1, 1],
    [3.55, 1],
    [3.55, 6.1],
  ]);
  expect(laidOut(fitted)).toBe(fitted);
});

test("a link keeps positions that were dragged close together or far apart", () => {
  const scenario = placed([
    [-30, 0],
    [-29.8, 0],
    [90, 4],
  ]);
  expect(laidOut(scenario)).toBe(scenario);
});

test("nodes that are all in one place are laid out, and those without a place join the rest", () => {
  expect(
    distance(
      ...boundsOf(
        positionsOf(
          laidOut(
            placed([
              [5, 5],
              [5, 5],
              [5, 5],
            ]),
          ),
        ),
      ),
    ),
  ).toBeGreaterThan(3);
  const [a, b, c] = positionsOf(laidOut(placed([[1, 1], [4, 1], null])));
  expect(distance(a, b)).toBeCloseTo(3, 1);
  expect(Math.min(distance(a, c), distance(b, c))).toBeGreaterThan(1.8);
});

test("a graph that is too large is sent to the command line", () => {
  expect(() => laidOut(readGraph(edges(MOST_NODES, (at) => [at, at + 1])))).toThrow(/500 nodes.*501.*trilha solve/);
});
