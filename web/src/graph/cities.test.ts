import { expect, test } from "vitest";
import { positionOf } from "../document/geometry";
import { engine } from "../engine/inThread";
import { addNode, connect, eraseNode, layOutAgain, moveNode, renameNode } from "./edits";
import { laidOut } from "./layout";
import { nodeAt } from "./names";

const POSITIONS = { A: [0, 0], B: [30_000, 0], C: [30_000, 40_000], D: [0.125, 40_000] };

function cities() {
  const nodes = Object.entries(POSITIONS).map(([name, position]) => ({ name, position }));
  const settings = {
    start: [0, 0],
    goal: [0, 0],
    tour: {
      stops: [
        [1, 0],
        [2, 0],
        [3, 0],
      ],
    },
  };
  return engine.call(
    "readJson",
    JSON.stringify({ format: "trilha", version: 1, map: { graph: { nodes, edges: [], metric: "euc_2d" } }, settings }),
  );
}

test("cities keep their positions, and are drawn in proportion", async () => {
  const { graph } = laidOut(await cities(), { fromFile: true }).map;
  expect(graph.nodes.map(({ position }) => position)).toEqual(Object.values(POSITIONS));
  const [width, height] = positionOf(graph, 2);
  expect(width / height).toBeCloseTo(3 / 4);
  expect(height).toBeLessThan(100);
});

test("renaming and erasing keep the metric, and the stops follow their cities", async () => {
  const { map, settings } = eraseNode(renameNode(await cities(), "B", "Z"), "C");
  expect(map.graph.metric).toBe("euc_2d");
  expect(settings.tour.stops.map((cell) => nodeAt(map, cell))).toMatchObject([
    { name: "Z", position: POSITIONS.B },
    { name: "D", position: POSITIONS.D },
  ]);
});

test("an edit that would change a distance is refused", async () => {
  const scenario = await cities();
  const edits = [
    (it) => moveNode(it, "A", [1, 1]),
    (it) => addNode(it, "E", [1, 1]),
    (it) => connect(it, "A", "B", false),
    layOutAgain,
  ];
  for (const change of edits) expect(() => change(scenario)).toThrow("distances between these cities");
});
