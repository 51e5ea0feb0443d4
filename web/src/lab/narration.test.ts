import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engine } from "../engine/inThread";
import { narrateEvolution } from "./narration";

const DETOUR = JSON.parse(readFileSync("web/src/examples/data/detour.json", "utf8"));
const NO_DAWDLING = "1000 * arrived - 10 * distance - steps";

/** Each of these steps of a real run, with what is said of it. */
async function told(right, steps, { focus = {}, rows = DETOUR.map.rows, watch } = {}) {
  const file = { ...DETOUR, map: { rows }, settings: { ...DETOUR.settings, right, watch } };
  const scenario = await engine.call("readJson", JSON.stringify(file));
  await engine.call("load", scenario);
  const requests = steps.map((step) => ({ side: "right", step, focus }));
  return (await engine.call("frames", requests, Infinity)).map(({ frame: { report } }) => {
    const said = narrateEvolution(scenario.settings.right, report);
    expect(said.length, said).toBeLessThanOrEqual(150);
    return { said, ...report.detail, now: report.detail.history?.at(-1) };
  });
}

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

test("generation 0 is a beginning, and claims no gain", async () => {
  const said = async (method) => (await told({ method, genetic: { bits: 140 } }, [0]))[0].said;
  expect(await said("paper")).toBe("It begins with 80 routes made at random, and none of them reaches the goal.");
  expect(await said("hybrid")).toMatch(
    /^It begins with 80 routes from greedy search: 80 arrive, and the fittest costs/,
  );
  expect(await said("annealing")).toMatch(/^It begins with one route made at random, which/);
});

test("a gain has its figures and its operators, and stays until the next", async () => {
  const run = await told({ method: "paper", genetic: { bits: 140, fitness: NO_DAWDLING } }, from(0, 100));
  let last = 0;
  for (const [step, { said, now }] of [...run.entries()].slice(1)) {
    const before = run[step - 1].now;
    if (now.best === before.best) {
      expect(said).toMatch(new RegExp(`^No fitter than in generation ${last}[,:]`));
      continue;
    }
    last = step;
    for (const operator of ["crossover", "mutation"])
      expect(said.toLowerCase().includes(operator), said).toBe(now.credit[operator] > before.credit[operator]);
    if (before.cost) expect(said).toContain(`by ${before.cost - now.cost}, from ${before.cost} to ${now.cost}`);
  }
  const arrivals = run.filter(({ said }) => said.startsWith("First arrival"));
  expect(arrivals).toEqual([run.find(({ now }) => now.arrivals > 0)]);
  expect(run.some(({ said }) => said.includes("cut the best route's cost"))).toBe(true);
});

test("a fitter route that costs more is not called cheaper", async () => {
  const run = await told(DETOUR.settings.right, from(0, 100));
  const dearer = run.filter(({ now }, step) => run[step - 1]?.now.cost && now.cost > run[step - 1].now.cost);
  expect(dearer.length).toBeGreaterThan(0);
  for (const { said, now } of dearer)
    expect(said).toMatch(new RegExp(`but the cost rose from \\d+ to ${now.cost}\\.$`));
});

test("with no elite, a loss is a loss, and no operator is credited with making it up", async () => {
  const run = await told({ method: "paper", genetic: { bits: 140, elite: 0, mutation: 0.05 } }, from(0, 40));
  const seen = new Set();
  for (const [step, { said, now }] of [...run.entries()].slice(1)) {
    const earlier = run.slice(0, step).map((each) => each.now.best);
    if (now.best === earlier.at(-1)) continue;
    const kind = now.best < earlier.at(-1) ? /fell by/ : now.best > Math.max(...earlier) ? /over|utation/ : /rose by/;
    expect(said).toMatch(kind);
    seen.add(kind.source);
  }
  expect(seen.size).toBe(3);
});

test("a thinned history says how far back it looks", async () => {
  const genetic = { bits: 140, elite: 0, population: 6, generations: 900 };
  const [{ said, history }] = await told({ method: "paper", genetic }, [899]);
  expect(history.at(-2).generation).toBe(896);
  expect(said).toMatch(/^Since generation 896, /);
});

test.each([
  ["modern", /local search|crossover|mutation/i],
  ["hill-climbing", /trying small changes/i],
  ["annealing", /trying small changes/i],
  ["random-search", /a fresh random walk/i],
])("%s is credited in its own terms", async (method, operator) => {
  const run = await told({ method, genetic: { population: 4 } }, from(0, 30));
  const gains = run.filter(({ now }, step) => now.best > run[step - 1]?.now.best);
  expect(gains.length).toBeGreaterThan(0);
  for (const { said } of gains) expect(said).toMatch(operator);
});

test("a chosen individual is described, and not the best", async () => {
  const at = async (individual, step) => (await told(DETOUR.settings.right, [step], { focus: { individual } }))[0];
  expect((await at(7, 0)).said).toBe("#8 has no parents: the run began with it.");
  const some = [];
  for (const rank of from(0, 9)) some.push(await at(rank, 5));
  const { said, lab } = some.find(({ lab }) => lab.mutations.length > 1);
  const [a, b] = lab.chosen.origin.parents;
  expect(said).toBe(
    `#${lab.chosen.rank + 1} takes parent A's moves (#${a + 1}) up to the cut and parent B's (#${b + 1}) after it, with ${lab.mutations.length} genes changed by mutation.`,
  );
  expect(some.find(({ lab }) => lab.chosen.origin.kind === "elite").said).toMatch(/before, kept unchanged\.$/);
});

test("NSGA-II speaks of its front", async () => {
  const watch = { watchers: [2, 13].map((y) => ({ cell: [12, y], range: 3 })) };
  const run = await told({ method: "nsga2" }, from(0, 8), { watch });
  expect(run[0].said).toMatch(/^The first front has \d+ routes?, with [\d.]+% of the exact hypervolume\.$/);
  for (const { said, front } of run) expect(said).toContain(`front has ${front.length} route`);
});

test("there is nothing to say of a search, or where there is no route", async () => {
  const rows = DETOUR.map.rows.map((row) => `${row.slice(0, 18)}#${row.slice(19)}`);
  for (const method of ["paper", "nsga2", "exact", "astar"])
    expect((await told({ method }, [0], { rows }))[0].said).toBe("");
});
