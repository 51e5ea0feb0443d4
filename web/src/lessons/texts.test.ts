// What the bundled lessons say is held against what their steps show.
import { expect, test, vi } from "vitest";
import { probe } from "../engine/probe";
import { number } from "../kit/format";
import { begin, mark } from "../predict/marking";
import { END } from "../runs/runs";
import { BUNDLED } from "./bundled";
import { solved } from "./solutions";
import { scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const stepOf = (name, number) => BUNDLED.find((one) => one.name === name).lesson.steps[number - 1];

/** The end of a pane's run, with some changes in the form of a solution. */
async function endOf(step, side, changes) {
  const set = await scenarioOf(step);
  const { length, detail } = (await probe(changes ? await solved(set, { text: "", ...changes }) : set, side, END))
    .report;
  return { length, ...detail };
}

test.each(BUNDLED)("$name names only panes that it shows, never by their side, and names its paper", ({ lesson }) => {
  for (const { text, hint, solution, layout } of lesson.steps) {
    const words = [text, hint, solution?.text].join(" ");
    // A phone stacks the panes.
    expect(words).not.toMatch(/\b(the (left|right)|(left|right) pane|each side|the paper)\b/i);
    if (layout?.only) expect(words).not.toMatch(/\b(first|second|each) pane\b/);
  }
});

test("breadth-first 4 counts its expansions rightly", async () => {
  const step = stepOf("breadth-first", 4);
  for (const side of ["left", "right"]) expect(step.text).toContain(`expands ${(await endOf(step, side)).length}`);
  expect(step.solution.text).toContain(`expands ${(await endOf(step, "right", step.solution)).length}.`);
});

test("breadth-first 5 goes on to the goal", async () => {
  const step = stepOf("breadth-first", 5);
  const exercise = { ...step.task, scenario: await scenarioOf(step) };
  let standing = await begin(exercise);
  while (!standing.ended) standing = await mark(exercise, standing, null);
  expect(standing.step).toBe((await endOf(step, "left")).length);
});

test("in heuristics 4, no weight above the solution's finds the cheapest route", async () => {
  const step = stepOf("heuristics", 4);
  const [exact, best] = [await endOf(step, "left"), await endOf(step, "right", step.solution)];
  expect(best.cost).toBeCloseTo(exact.cost);
  expect(step.solution.text).toContain(`${number(best.length)} expansions in place of ${number(exact.length)}`);
  for (let tenths = 19; tenths <= 50; tenths++) {
    const { cost } = await endOf(step, "right", { settings: { right: { search: { weight: tenths / 10 } } } });
    expect(cost).toBeGreaterThan(exact.cost + 0.1);
  }
});

test("heuristics 5 prices its trap rightly", async () => {
  const step = stepOf("heuristics", 5);
  const { cost, optimal } = await endOf(step, "right", step.solution);
  expect(step.solution.text).toContain(`for ${cost}, while the top row costs ${optimal}`);
});

test("in genetic 4, little mutation never arrives, and much leaves the arrivals few", async () => {
  const at = (mutation) => endOf(stepOf("genetic", 4), "right", { settings: { right: { genetic: { mutation } } } });
  const [little, much] = [await at(0.002), await at(0.2)];
  expect(little.first_arrival).toBeNull();
  expect(much.first_arrival.generation).toBeLessThan(20);
  expect(much.history.at(-1).arrivals).toBeLessThan(much.size / 10);
});

test("in genetic 6 the GA dawdles, until the solution's fitness stops it", async () => {
  const step = stepOf("genetic", 6);
  const arrival = ({ history }) => history.find(({ cost }) => cost !== null).cost;
  const [paper, fixed] = [await endOf(step, "right"), await endOf(step, "right", step.solution)];
  expect(step.text).toContain(
    `${arrival(paper)}, and then “improves” to ${paper.cost}, where the optimum is ${paper.optimal}`,
  );
  expect(step.solution.text).toContain(`arrives at ${arrival(fixed)}, and shortens its route to ${fixed.cost}`);
});

test("admissible 5 counts its solution's expansions rightly", async () => {
  const step = stepOf("admissible", 5);
  expect(step.solution.text).toContain(`only the ${(await endOf(step, "left", step.solution)).length} cells`);
});

test("guards 4 counts the front rightly, and guards 5 has an unseen route until the student acts", async () => {
  const { front, exact } = await endOf(stepOf("guards", 4), "left");
  expect(stepOf("guards", 4).text).toMatch(new RegExp(`the ${front.length} corners.* the ${exact.length} routes`));
  const step = stepOf("guards", 5);
  const leastExposure = async (changes) => (await endOf(step, "left", changes)).exact.at(-1)[1];
  expect(await leastExposure()).toBe(0);
  expect(await leastExposure(step.solution)).toBeGreaterThan(0);
});

test.each([
  [1, 418, 13],
  [2, 450, 4],
  [4, 418, 6],
])("romania %i costs %i, after %i expansions", async (number, cost, length) => {
  const step = stepOf("romania", number);
  expect(await endOf(step, "left")).toMatchObject({ cost, length });
  expect(step.text).toContain(String(cost));
  expect(step.text).toContain(`${length} cities`);
});

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The last cost of a step of the lesson on crossover, with some changes to the options of a tour or a route. */
const costWith = async (number, group, options) =>
  (await endOf(stepOf("crossover", number), "right", { settings: { right: { [group]: options } } })).cost;

test("crossover's figures are those of its runs", async () => {
  const [first, off, route, others] = [1, 3, 4, 5].map((number) => stepOf("crossover", number));
  const { history, order, size } = await endOf(first, "right");
  expect(first.text).toMatch(new RegExp(`all ${order.length} gems.* ${size} random .* ${number(history[0].best)}\\.`));
  expect(off.text).toContain(
    `${number(history.at(-1).evaluations)} evaluations the best tour costs ${number(history.at(-1).best)}.`,
  );
  expect(off.solution.text).toContain(`ends at ${number((await endOf(off, "right", off.solution)).cost)}.`);
  const [crossed, copied] = [await endOf(route, "right"), await endOf(route, "right", route.solution)];
  expect(route.text).toContain(`same ${number(crossed.history.at(-1).evaluations)} evaluations`);
  expect(route.text).toContain(
    `costs ${crossed.history[0].cost}, and it finds the optimum, which costs ${crossed.optimal}.`,
  );
  expect(route.solution.text).toContain(`ends at ${copied.cost}.`);
  const at = async (options) => number(await costWith(5, "tour", options));
  expect(others.text).toContain(`EAX ends at ${await at({})}.`);
  expect(others.solution.text).toContain(
    `PMX ends at ${await at({ crossover_operator: "pmx" })}, order crossover at ${await at({ crossover_operator: "order" })}, and no crossover at ${await at({ without: "crossover" })}.`,
  );
});

test("crossover 2 shows a child with edges from each parent", async () => {
  const scenario = await scenarioOf(stepOf("crossover", 2));
  const { position, chosen } = scenario.settings;
  const { detail } = (await probe(scenario, "right", position.right, { individual: chosen.right })).report;
  expect(detail.child.sources).toEqual(expect.arrayContaining(["both", "first", "second"]));
});

test("on any seed crossover matters to the tour and not to the route, and on most EAX wins", async () => {
  let wins = 0;
  for (const seed of SEEDS) {
    const off = { seed, without: "crossover" };
    expect(await costWith(3, "tour", off)).toBeGreaterThan(1.5 * (await costWith(3, "tour", { seed })));
    expect([await costWith(4, "genetic", off), await costWith(4, "genetic", { seed })]).toEqual([37, 37]);
    const rivals = [];
    for (const options of [off, { seed, crossover_operator: "pmx" }, { seed, crossover_operator: "order" }])
      rivals.push(await costWith(5, "tour", options));
    wins += Number((await costWith(5, "tour", { seed })) < Math.min(...rivals));
  }
  expect(wins).toBeGreaterThanOrEqual(SEEDS.length - 2);
}, 60_000);

test("crossover 6 counts its solution's evaluations rightly, and that solution suits most seeds", async () => {
  const step = stepOf("crossover", 6);
  const spent = [];
  for (const seed of SEEDS) {
    const genetic = { ...step.solution.settings.right.genetic, seed };
    spent.push((await endOf(step, "right", { settings: { right: { genetic } } })).first_arrival.evaluations);
  }
  expect(step.solution.text).toContain(`after ${spent[0]} evaluations`);
  expect(spent.filter((evaluations) => evaluations > step.task.most).length).toBeLessThan(2);
});
