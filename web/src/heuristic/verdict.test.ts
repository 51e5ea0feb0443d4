import { expect, test } from "vitest";
import { admissibility, consistency } from "./verdict";

test("a counterexample is given with its numbers", () => {
  expect(admissibility({ overestimates: 2, worst_cell: { cell: [1, 0], h: 8, cost: 4 } }).text).toBe(
    "h is too high in 2 cells. At (1, 0) it is 8, but the goal can be reached from there for 4.",
  );
  const worst_move = { from: [1, 0], to: [2, 0], before: 4, after: 0, cost: 1 };
  expect(consistency({ inconsistent: 1, worst_move }).text).toBe(
    "h falls too far on 1 move. From (1, 0) to (2, 0) it goes from 4 to 0, a fall of 4, but the move costs 1.",
  );
});

test("a hair's excess is written with enough digits to see it", () => {
  const { text } = admissibility({ overestimates: 1, worst_cell: { cell: [1, 1], h: 1.4143, cost: Math.SQRT2 } });
  expect(text).toContain("it is 1.4143, but the goal can be reached from there for 1.414214.");
});
