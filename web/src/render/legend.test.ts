import { expect, test } from "vitest";
import { edgeKeys } from "./edges";

test.each([
  ["a fence", { edges: [1, 4, 0, 0] }, ["Fence"]],
  ["a ledge", { edges: [2, 0, 0, 0] }, ["One way"]],
  ["a ledge into a wall", { edges: [1, 0, 0, 0], walls: [0, 1, 0, 0] }, []],
  ["moves shut at the border", { edges: [0, 1, 6, 0] }, []],
])("the legend of %s lists only what is drawn", (_, layers, labels) => {
  const map = { width: 2, height: 2, walls: [0, 0, 0, 0], costs: null, edges: null, ...layers };
  expect(edgeKeys(map, {}).map(({ label }) => label)).toEqual(labels);
});
