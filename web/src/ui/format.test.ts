import { expect, test } from "vitest";
import { gap, parseNumber, parsePair } from "./format";

test("numbers are read as people type them", () => {
  expect(["1.5", "1,5", " 1.5 %", "0,015"].map((text) => parseNumber(text, { whole: false }))).toEqual([
    1.5, 1.5, 1.5, 0.015,
  ]);
  expect(parseNumber("1,000", { whole: true })).toBe(1000);
  expect(() => parseNumber("1,000", { whole: false })).toThrow("two numbers");
  expect(() => parseNumber("2.5", { whole: true })).toThrow("whole");
  expect(() => parseNumber("many", { whole: true })).toThrow("not a number");
});

test("pairs take any usual separator", () => {
  for (const text of ["40x30", "40 × 30", "40 X 30", "(40, 30)", "40 30"])
    expect(parsePair(text, "")).toEqual([40, 30]);
  expect(() => parsePair("4030", "1, 2")).toThrow("such as 1, 2");
});

test("only an optimal route has a gap of 0%", () => {
  expect([gap(18, 18), gap(0, 0), gap(10_001, 10_000), gap(27, 18)]).toEqual(["0%", "0%", "+0.1%", "+50%"]);
});
