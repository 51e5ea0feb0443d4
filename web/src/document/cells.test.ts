import { expect, test } from "vitest";
import { crop, unbrokenLine, underBrush } from "./cells";

test("a line reaches its end by steps that share a side, in every direction", () => {
  for (let x = -6; x <= 6; x++) {
    for (let y = -6; y <= 6; y++) {
      const line = [...unbrokenLine([0, 0], [x, y])];
      expect(line.at(-1)).toEqual([x, y]);
      expect(line).toHaveLength(Math.abs(x) + Math.abs(y) + 1);
    }
  }
});

test("a brush is round, and stops at the edge of the map", () => {
  const map = { width: 9, height: 9 };
  expect([1, 2, 3, 5].map((size) => [...underBrush(map, [4, 4], size)].length)).toEqual([1, 4, 9, 21]);
  expect([...underBrush(map, [0, 0], 3)]).toHaveLength(4);
});

test("a crop past the edge is open ground", () => {
  const map = { width: 2, height: 2, walls: Uint8Array.of(0, 1, 1, 0), costs: Float64Array.of(2, 3, 4, 5) };
  const { walls, costs } = crop(map, { x: 1, y: 0, width: 2, height: 3 });
  expect([...walls]).toEqual([1, 0, 0, 0, 0, 0]);
  expect([...costs]).toEqual([3, 1, 5, 1, 1, 1]);
});
