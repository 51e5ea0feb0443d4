import { expect, test } from "vitest";
import { engine } from "../engine/inThread";
import { STARTERS } from "../lab/starters";
import pocket from "./data/pocket.json?raw";

const SEEDS = 20;

async function evolved(seed) {
  const scenario = await engine.call("readJson", pocket);
  if (seed) scenario.settings.right.genetic.seed = seed;
  const [{ report }] = await engine.call("finalFrames", scenario, ["right"]);
  return report.detail;
}

function improvesVisibly({ history, optimal }) {
  const costs = history.map(({ cost }) => cost).filter((cost) => cost !== null);
  return history[0].arrivals === 0 && costs.at(-1) < costs[0] && costs.at(-1) <= 1.1 * optimal;
}

test("the opening example has the default seed, and the first of the sample formulas", () => {
  const { genetic } = JSON.parse(pocket).settings.right;
  expect([genetic.seed, genetic.fitness]).toEqual([undefined, STARTERS[0].formula]);
});

test("it is lost, then arrives, then comes within 10% of the optimum, as it opens and for most seeds", async () => {
  expect(improvesVisibly(await evolved())).toBe(true);
  const runs = await Promise.all(Array.from({ length: SEEDS }, (_, seed) => evolved(seed + 1)));
  expect(runs.filter(improvesVisibly).length).toBeGreaterThanOrEqual(0.75 * SEEDS);
}, 30_000);
