import { expect, test } from "vitest";
import { Pacing } from "./pacing";

const TICK = 1 / 60;

/** The seconds for which each step of a run is on screen. */
function played(length, costAt, first = 0) {
  const [pacing, seconds] = [new Pacing(), Array(length).fill(0)];
  for (let step = first; step < length; step += pacing.steps(TICK, step, length)) {
    if (costAt) pacing.see({ generation: step, cost: costAt(step) });
    seconds[step] += TICK;
  }
  return seconds;
}

const sum = (seconds) => seconds.reduce((total, each) => total + each);
const stays = (seconds) => [...seconds.keys()].filter((step) => seconds[step] > 0.5);
const improving = (step) => (step < 10 ? null : step < 25 ? 40 : step < 40 ? 39.9 : step < 70 ? 34 : 30);

test("a search takes ten seconds, at an even pace", () => {
  expect(sum(played(139))).toBeCloseTo(10, 1);
  expect(stays(played(139))).toEqual([]);
});

test("it stays on the founders, the first arrival and each clear gain, and makes up the time", () => {
  expect(stays(played(100, improving))).toEqual([0, 10, 40, 70]);
  expect(sum(played(100, improving))).toBeCloseTo(10, 0);
});

test("a run that gains at every step still takes about ten seconds", () => {
  expect(sum(played(100, (step) => 1e6 * 0.9 ** step))).toBeLessThan(11);
});

test("played from the middle, it does not stay on an old gain", () => {
  expect(stays(played(100, improving, 50))).toEqual([70]);
});

test.each([50, 250, 50_000])("a tour of %i steps takes about ten seconds, and three on its first tenth", (length) => {
  const [pacing, reached] = [new Pacing(), []];
  for (let step = 0; step < length; step += pacing.eased(1 / 60, step, length)) reached.push(step);
  expect(Math.abs(reached.length / 60 - 10)).toBeLessThan(1);
  expect(Math.abs(reached.findIndex((step) => step >= length / 10) / 60 - 3)).toBeLessThan(0.5);
});
