// What is said of a tour is held against the run's own figures.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listingOf } from "../code/listings";
import { engine } from "../engine/inThread";
import { TOUR_METHODS } from "../engine/methods";
import { number } from "../kit/format";
import { narrateTour } from "./narration";
import { stagesOf } from "./stages";

const GEMS = JSON.parse(readFileSync("web/src/examples/data/gems.json", "utf8"));
const tour = { stops: GEMS.settings.tour.stops.slice(0, 12) };

async function open(right) {
  const scenario = await engine.call(
    "readJson",
    JSON.stringify({ ...GEMS, settings: { ...GEMS.settings, tour, right } }),
  );
  await engine.call("load", scenario);
  const at = async (step, focus = {}) =>
    (await engine.call("frames", [{ side: "right", step, focus }], Infinity))[0].frame.report;
  return { pane: scenario.settings.right, at };
}

test.each(Object.keys(TOUR_METHODS))("%s gives each step's best cost, on a line of its own code", async (method) => {
  const { pane, at } = await open({ method });
  const lines = listingOf(pane, false).map(([name]) => name);
  for (const step of [0, 1, 2, 2 ** 32 - 1]) {
    const report = await at(step);
    expect(narrateTour(pane, report, report.detail)).toContain(number(report.detail.cost));
    expect(lines).toEqual(expect.arrayContaining(stagesOf(pane, report, report.detail).map(({ line }) => line)));
  }
});

test("a fall in cost is told from the step before, after going back too", async () => {
  const { pane, at } = await open({ method: "tour-genetic" });
  const [before] = [await at(0), await at(20)];
  const report = await at(1);
  expect(narrateTour(pane, report, report.detail)).toContain(
    `fell from ${number(before.detail.cost)} to ${number(report.detail.cost)}.`,
  );
});

test.each(["eax", "pmx", "order"])(
  "the stages of a child by %s lead from its parent's cost to its own",
  async (crossover_operator) => {
    const { pane, at } = await open({
      method: "tour-genetic",
      tour: { crossover_operator, replacement: "generational", mutation: 0.5 },
    });
    const parents = (await at(1)).detail.ranking;
    const children = (await at(2)).detail.ranking.filter(({ origin }) => origin.cut);
    expect(children.length).toBeGreaterThan(40);
    for (const { rank, origin, cost } of children) {
      const report = await at(2, { individual: rank });
      const [, cross, mutate] = stagesOf(pane, report, report.detail).map(({ text }) => text);
      const costs = [
        ...`${cross} ${mutate}`.matchAll(/(?:stayed at|(?:fell|rose) from) ([\d.]+\d)(?: to ([\d.]+\d))?/g),
      ];
      expect(costs[0][1]).toBe(number(parents[origin.parents[0]].cost));
      expect(costs.at(-1)[2] ?? costs.at(-1)[1]).toBe(number(cost));
      expect(cross).not.toContain("One-way");
    }
  },
);
