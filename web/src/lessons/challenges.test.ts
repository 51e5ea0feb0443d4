import { expect, test, vi } from "vitest";
import { begin, mark } from "../predict/marking";
import { BUNDLED } from "./bundled";
import { isChallenge, judge, restored } from "./challenges";
import { changesBetween, solved, whyUnsolved } from "./solutions";
import { checkSteps, scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const wall = ({ map }, [x, y], value = 1) => map.walls.fill(value, y * map.width + x, y * map.width + x + 1);
const formula = (text) => (own) => Object.assign(own.settings.left.search, { formula: text });

const stepsOf = (name) => BUNDLED.find((one) => one.name === name).lesson.steps;
const challengeIn = (name) => stepsOf(name).find(({ task }) => isChallenge(task));

/** Starts from the step's frame, or from its solution, and judges it after some changes. */
async function attempt(name, from, ...changes) {
  const step = challengeIn(name);
  const set = await scenarioOf(step);
  const own = from === "solution" ? await solved(set, step.solution) : await scenarioOf(step);
  for (const change of changes) change(own);
  const back = await restored(step.task, set, own);
  return { ...(await judge(step.task, set, own)), whenRestored: await judge(step.task, set, back) };
}

test.each(BUNDLED)("$name opens, and has a task", async ({ lesson }) => {
  await checkSteps(lesson);
  expect(lesson.steps.some(({ task }) => task)).toBe(true);
});

const TASKS = BUNDLED.flatMap(({ name, lesson }) =>
  lesson.steps.flatMap((step, index) => (step.task ? [{ name, number: index + 1, step }] : [])),
);

test.each(TASKS.filter(({ step }) => isChallenge(step.task)))(
  "$name $number has a hint, and is met by its solution and not before",
  async ({ step }) => {
    const set = await scenarioOf(step);
    expect([step.hint, step.solution.text]).toEqual([expect.stringMatching(/\w/), expect.stringMatching(/\w/)]);
    expect(await judge(step.task, set, set)).toMatchObject({ met: false });
    expect(await judge(step.task, set, await solved(set, step.solution))).toMatchObject({ met: true });
  },
);

test.each(TASKS.filter(({ step }) => !isChallenge(step.task)))(
  "$name $number has cells to predict",
  async ({ step }) => {
    const exercise = { ...step.task, scenario: await scenarioOf(step) };
    let standing = await begin(exercise);
    while (!standing.ended) standing = await mark(exercise, standing, null);
    expect(standing.asked).toBeGreaterThanOrEqual(step.task.count ?? 5);
  },
);

test("a large population spends a budget of evaluations, and still meets one of generations", async () => {
  const step = challengeIn("genetic");
  const [set, own] = [await scenarioOf(step), await scenarioOf(step)];
  Object.assign(own.settings.right.genetic, { population: 2000, mutation: 0.015 });
  expect(await judge(step.task, set, own)).toEqual({
    met: false,
    strayed: false,
    text: "Generation 0 alone takes 2,000 evaluations.",
  });
  expect(await judge({ kind: "generations", pane: "right", most: 25 }, set, own)).toMatchObject({ met: true });
});

test("a budget of evaluations is met exactly, and not by one fewer", async () => {
  const { task, solution, ...step } = challengeIn("genetic");
  const set = await scenarioOf(step);
  const within = async (most) => judge({ ...task, most }, set, await solved(set, solution));
  expect(await within(496)).toEqual({
    met: true,
    strayed: false,
    text: "A route arrives in generation 12, after 496 evaluations.",
  });
  expect(await within(495)).toMatchObject({ met: false });
});

test.each(["heuristics", "genetic", "admissible"])(
  "the editor takes the solution of %s back from the screen",
  async (name) => {
    const step = challengeIn(name);
    const [set, { walls, settings }] = [await scenarioOf(step), step.solution];
    expect(changesBetween(set, await solved(set, step.solution))).toEqual({ walls, settings });
    expect(() => changesBetween(set, set)).toThrow("nothing differs");
    expect(await whyUnsolved(step)).toBeNull();
    expect(await whyUnsolved({ ...step, task: { ...step.task, most: 1 } })).toEqual(expect.any(String));
  },
);

test("a formula that is quick but not admissible does not meet the challenge", async () => {
  const { met, text } = await attempt("admissible", "frame", formula("2 * if(x < 7, dx + y + gy, dx + dy)"));
  expect([met, text]).toEqual([false, expect.stringMatching(/not admissible.* 20 cells expanded/)]);
});

test("a wall too many, or a goal walled in, does not meet it", async () => {
  const surplus = (own) => [0, 1, 2, 3, 4].map((x) => wall(own, [x, 8]));
  expect(await attempt("heuristics", "solution", surplus)).toMatchObject({
    met: false,
    text: expect.stringContaining("too many"),
  });
  const walledIn = (own) => [1, 2, 3].map((y) => wall(own, [y === 2 ? 10 : 11, y]));
  expect(await attempt("heuristics", "frame", walledIn)).toMatchObject({
    met: false,
    text: "No route reaches the goal.",
  });
});

test.each([
  ["admissible", "moved the goal", ({ settings }) => Object.assign(settings, { goal: [2, 5] })],
  ["admissible", "erased 1 wall", (own) => wall(own, [7, 5], 0)],
  ["admissible", "drawn 1 wall", (own) => wall(own, [0, 0])],
  ["admissible", "how the unit moves", ({ settings }) => Object.assign(settings.movement, { moves: 8 })],
  ["admissible", "(weight)", ({ settings }) => Object.assign(settings.left.search, { weight: 3 })],
  ["heuristics", "switched the algorithm", ({ settings }) => Object.assign(settings.right, { method: "dfs" })],
  ["heuristics", "(formula)", ({ settings }) => Object.assign(settings.right.search, { formula: "0 - dx" })],
  ["heuristics", "ground's costs", ({ map }) => Object.assign(map, { costs: new Float64Array(108).fill(2) })],
  ["heuristics", "waypoints", ({ settings }) => settings.route.waypoints.push([0, 0])],
  ["genetic", "moved the start", ({ settings }) => Object.assign(settings, { start: [20, 8] })],
  ["genetic", "changed the seed", ({ settings }) => Object.assign(settings.right.genetic, { seed: 9 })],
])("in %s, having %s is named, and restoring keeps the student's work", async (name, said, shortcut) => {
  const { met, text, whenRestored } = await attempt(name, "solution", shortcut);
  expect([met, text, whenRestored.met]).toEqual([false, expect.stringContaining(said), true]);
});

test("hexagons or a portal make it another problem", async () => {
  const step = BUNDLED.flatMap(({ lesson }) => lesson.steps).find(({ task }) => isChallenge(task));
  const set = await scenarioOf(step);
  const map = { ...set.map, hex: "odd-r", portals: [{ from: [0, 0], to: [2, 2], cost: 1 }] };
  const { text } = await judge(step.task, set, { ...set, map });
  expect(text).toBe("You have changed the shape of the cells and changed the portals, so this is another problem.");
});
