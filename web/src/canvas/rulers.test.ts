import { expect, test } from "vitest";
import { ticksOf } from "./rulers";

const at = (scale, left = 0) => ({ width: 400, height: 200, left, top: 0, scale, ratio: 2 });
const numbers = (ticks) => ticks.map(([number]) => number);

test("numbers stand at the middle of the cells in view, thin out, and are absent from a large map", () => {
  expect(ticksOf({ width: 8, height: 5 }, at(100, -100))).toEqual({
    columns: [1, 2, 3, 4].map((column) => [column, 50 * column - 25]),
    rows: [0, 1].map((row) => [row, 50 * row + 25]),
  });
  expect(numbers(ticksOf({ width: 20, height: 5 }, at(10)).columns)).toEqual([0, 5, 10, 15]);
  expect(ticksOf({ width: 41, height: 5 }, at(100))).toEqual({ columns: [], rows: [] });
});
