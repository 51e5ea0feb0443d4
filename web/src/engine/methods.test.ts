// The table of capabilities is checked against what each method does.
import { expect, test } from "vitest";
import { engine } from "./inThread";
import { isSearch, isTour, METHODS, supports, uses } from "./methods";

const ROWS = ["..........", "....#.....", "....#.....", "..........", ".........."];
const AREA = { x: 0, y: 0, width: 10, height: 5 };

async function reportOf(left, step = 2 ** 32 - 1) {
  const settings = { start: [0, 1], goal: [7, 2], left };
  const file = JSON.stringify({ format: "trilha", version: 1, map: { rows: ROWS }, settings });
  await engine.call("load", await engine.call("readJson", file));
  const [{ frame }] = await engine.call("frames", [{ side: "left", step, focus: { notes: AREA } }], Infinity);
  return frame.report;
}

test.each(Object.keys(METHODS).filter(isSearch))("%s searches as its techniques say", async (method) => {
  const [{ detail }, { length }] = [await reportOf({ method }, 1), await reportOf({ method })];
  expect(Boolean(detail.sides)).toBe(uses(method, "bidirectional"));
  expect(detail.bound !== null).toBe(uses(method, "deepening"));
  if (uses(method, "flooding")) expect([detail.current.cell, length]).toEqual([[7, 2], 48]);
  else if (!uses(method, "bidirectional")) expect(detail.current.cell).toEqual([0, 1]);
});

test.each(Object.keys(METHODS).filter((method) => !isTour(method) && supports(method, "without")))(
  "switching off local search changes %s just if it has any",
  async (method) => {
    const rankingWithout = async (without) =>
      (await reportOf({ method, genetic: { generations: 3, without } })).detail.lab.ranking;
    const [usual, without] = [await rankingWithout(null), await rankingWithout("local-search")];
    expect(JSON.stringify(usual) !== JSON.stringify(without)).toBe(uses(method, "local-search"));
  },
);
