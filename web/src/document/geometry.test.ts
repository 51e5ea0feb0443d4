import { expect, test } from "vitest";
import { cellNear, centreOf, cornersOf, distanceBetween, extentOf, nodeTowards } from "./geometry";

const cells = Array.from({ length: 20 }, (_, index) => [index % 5, Math.floor(index / 5)]);

test.each([
  ["odd-r", "1,0 2,0 0,1 2,1 1,2 2,2"],
  ["even-r", "0,0 1,0 0,1 2,1 0,2 1,2"],
  ["odd-q", "1,0 0,1 2,1 0,2 1,2 2,2"],
  ["even-q", "0,0 1,0 2,0 0,1 2,1 1,2"],
])("hexagons in %s have the right neighbours, fill the drawing, and own their corners", (hex, neighbours) => {
  const map = { width: 5, height: 4, hex };
  expect(cells.filter((cell) => Math.abs(distanceBetween(map, cell, [1, 1]) - 1) < 1e-9).join(" ")).toBe(neighbours);
  const cornersAt = (cell, share) =>
    cornersOf(hex).map((corner) => centreOf(map, cell).map((middle, axis) => middle + share * corner[axis]));
  for (const cell of cells) for (const point of cornersAt(cell, 0.98)) expect(cellNear(map, point)).toEqual(cell);
  const { width, height } = extentOf(map);
  [width, height].forEach((side, axis) => {
    const values = cells.flatMap((cell) => cornersAt(cell, 1)).map((point) => point[axis]);
    expect(Math.min(...values)).toBeCloseTo(0);
    expect(Math.max(...values)).toBeCloseTo(side);
  });
  expect(cellNear(map, [0.01, 0.01])).toBeNull();
});

test("squares are found by their column and row", () => {
  const map = { width: 5, height: 4 };
  expect(centreOf(map, [2, 3])).toEqual([2.5, 3.5]);
  expect([cellNear(map, [4.9, 0.1]), cellNear(map, [5.1, 0.1])]).toEqual([[4, 0], null]);
});

test("a node lies at its position, inside the drawing, and the arrow keys lead to the next", () => {
  const nodes = [{ position: [-4, 0] }, { position: [20, 1] }, { position: [2, 9] }];
  const map = { width: 3, height: 1, graph: { nodes } };
  expect(centreOf(map, [1, 0])).toEqual([20, 1]);
  expect([cellNear(map, [2.3, 9.3]), cellNear(map, [5, 5])]).toEqual([[2, 0], null]);
  const { x, y, width, height } = extentOf(map);
  expect([x < -5, y < -1, x + width > 21, y + height > 10]).toEqual([true, true, true, true]);
  expect(nodeTowards(map, [0, 0], [0, 1])).toEqual([2, 0]);
  expect(nodeTowards(map, [0, 0], [-1, 0])).toEqual([0, 0]);
});
