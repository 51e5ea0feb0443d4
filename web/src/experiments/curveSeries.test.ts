import { expect, test } from "vitest";
import { aligned, closeUp, curveName } from "./curveSeries";

const point = (evaluations, mean) => ({ evaluations, cost: mean && { mean, low: mean - 1, high: mean + 1 } });
const CURVES = [
  [point(10, null), point(30, 50)],
  [point(20, 900), point(30, 60)],
];

test("a curve passes over the others' points, and breaks where it has no figure", () => {
  const { x, lines } = aligned(CURVES, "cost");
  expect(x).toEqual([10, 20, 30]);
  expect(lines[0].mean).toStrictEqual([null, undefined, 50]);
  expect(lines[1].high).toStrictEqual([undefined, 901, 61]);
});

test("a close-up holds every last interval, and not the beginning", () => {
  const [low, high] = closeUp(CURVES, "cost");
  expect([low < 49, high > 61, high < 100]).toEqual([true, true, true]);
});

test("a curve is named by what sets it apart", () => {
  const rows = (...pairs) => pairs.map(([label_title, series_title]) => ({ label_title, series_title }));
  const names = (all) => all.map((row) => curveName(row, all));
  expect(names(rows(["pmx", "GA"], ["eax", "GA"]))).toEqual(["pmx", "eax"]);
  expect(names(rows(["20", "GA"], ["40", "Hybrid"]))).toEqual(["GA, 20", "Hybrid, 40"]);
  expect(names(rows(["20", "GA"]))).toEqual(["GA"]);
});
