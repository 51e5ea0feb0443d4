import { expect, test } from "vitest";
import { compact, count, gap, number, parseList, parseNumber, parsePair, percent } from "./format";

test("what is written as zero has no sign", () => {
  expect([number(-0), number(-0.001), number(-0.4, 0), compact(-0), percent(-1e-12)].join()).toBe("0,0,0,0,0%");
  expect([number(-0.01), compact(-1500)]).toEqual(["-0.01", "-1.5K"]);
});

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

test("thousands are read however they are parted", () => {
  for (const text of ["1.000", "1,000", "1 000", "1\u202f000"]) expect(parseNumber(text, { whole: true })).toBe(1000);
  expect(parseNumber("1.000.000", { whole: true })).toBe(1e6);
  expect(parseNumber("1.500", { whole: false })).toBe(1.5);
  expect(() => parseNumber("1 2", { whole: true })).toThrow("not a number");
});

test("a list gives the numbers meant, or a message", () => {
  for (const text of ["1,000, 2,000", "1.000; 2.000", "1 000, 2 000", "1000,2000", "1,000 2,000", "1000, 2000,"])
    expect(parseList(text, { whole: true }), text).toEqual([1000, 2000]);
  for (const text of ["0.5, 1.5", "0,5; 1,5", "0,5 1,5", "0.5,1.5", "0,5 %, 1,5 %"])
    expect(parseList(text, { whole: false }), text).toEqual([0.5, 1.5]);
  for (const text of ["1,000,2,000", "1,500", "1 000"])
    expect(() => parseList(text, { whole: true }), text).toThrow("two ways");
  expect(() => parseList("1,000, 2,000", { whole: false })).toThrow("two numbers");
});

test("no rate passes for none or all", () => {
  const rates = [0, 1 / 100_000, 1 / 200, 101 / 200, 199 / 200, 99_999 / 100_000, 1];
  expect(rates.map(percent)).toEqual(["0%", "<0.1%", "0.5%", "50.5%", "99.5%", ">99.9%", "100%"]);
});

test("one of a thing is singular", () => {
  expect([0, 1, 1200].map((many) => count(many, "search", "searches"))).toEqual([
    "0 searches",
    "1 search",
    "1,200 searches",
  ]);
});
