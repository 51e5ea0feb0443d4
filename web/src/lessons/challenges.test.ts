import { expect, test, vi } from "vitest";
import { begin, mark } from "../predict/marking";
import { BUNDLED } from "./bundled";
import { judge, restored } from "./challenges";
import { checkSteps, scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const wall = ({ map }, [x, y], value = 1) => map.walls.fill(value, y * map.width + x, y * map.width + x + 1);
const formula = (text) => (own) => Object.assign(own.settings.left.search, { formula: text });

const TRAP = [
  [1, 4],
  [2, 3],
  [4, 1],
  [8, 1],
];

const SOLUTIONS = {
  heuristics: (own) => TRAP.map((cell) => wall(own, cell)),
  genetic: ({ settings }) => Object.assign(settings.right.genetic, { population: 200, mutation: 0.015 }),
  admissible: formula("if(x < 7, dx + y + gy, dx + dy)"),
};

const stepsOf = (name) => BUNDLED.find((one) => one.name === name).lesson.steps;
const isChallenge = ({ task }) => task && task.kind !== "predict";

async function attempt(name, ...changes) {
  const step = stepsOf(name).find(isChallenge);
  const [set, own] = [await scenarioOf(step), await scenarioOf(step)];
  for (const change of changes) change(own);
  const back = restored(step.task, set, own);
  return { ...(await judge(step.task, set, own)), whenRestored: await judge(step.task, set, back) };
}

test.each(BUNDLED)(
  "$name opens, and has a task that can be done and is not done at first",
  async ({ name, lesson }) => {
    await checkSteps(lesson);
    expect(lesson.steps.some(({ task }) => task)).toBe(true);
    if (lesson.steps.some(isChallenge)) {
      expect(await attempt(name)).toMatchObject({ met: false });
      expect(await attempt(name, SOLUTIONS[name])).toMatchObject({ met: true });
    }
    for (const step of lesson.steps.filter(({ task }) => task?.kind === "predict")) {
      const exercise = { ...step.task, scenario: await scenarioOf(step) };
      let standing = await begin(exercise);
      while (!standing.ended) standing = await mark(exercise, standing, null);
      expect(standing.asked).toBeGreaterThanOrEqual(step.task.count ?? 5);
    }
  },
);

test("a formula that is quick but not admissible does not meet the challenge", async () => {
  const { met, text } = await attempt("admissible", formula("2 * if(x < 7, dx + y + gy, dx + dy)"));
  expect([met, text]).toEqual([false, expect.stringMatching(/not admissible.* 20 cells expanded/)]);
});

test("a wall too many, or a goal walled in, does not meet it", async () => {
  const surplus = (own) => [0, 1, 2, 3, 4].map((x) => wall(own, [x, 7]));
  expect(await attempt("heuristics", SOLUTIONS.heuristics, surplus)).toMatchObject({
    met: false,
    text: expect.stringContaining("too many"),
  });
  const walledIn = (own) => [3, 4, 5].map((y) => wall(own, [y === 4 ? 10 : 11, y]));
  expect(await attempt("heuristics", walledIn)).toMatchObject({ met: false, text: "No route reaches the goal." });
});

test.each([
  ["admissible", "moved the goal", ({ settings }) => Object.assign(settings, { goal: [2, 5] })],
  ["admissible", "erased 1 wall", (own) => wall(own, [7, 5], 0)],
  ["admissible", "drawn 1 wall", (own) => wall(own, [0, 0])],
  ["admissible", "how the unit moves", ({ settings }) => Object.assign(settings.movement, { moves: 8 })],
  ["admissible", "(weight)", ({ settings }) => Object.assign(settings.left.search, { weight: 3 })],
  ["heuristics", "switched the algorithm", ({ settings }) => Object.assign(settings.right, { method: "dfs" })],
  ["heuristics", "(formula)", ({ settings }) => Object.assign(settings.right.search, { formula: "0 - dx" })],
  ["heuristics", "ground's costs", ({ map }) => Object.assign(map, { costs: new Float64Array(96).fill(2) })],
  ["heuristics", "waypoints", ({ settings }) => settings.route.waypoints.push([0, 0])],
  ["genetic", "moved the start", ({ settings }) => Object.assign(settings, { start: [20, 8] })],
  ["genetic", "changed the seed", ({ settings }) => Object.assign(settings.right.genetic, { seed: 9 })],
])("in %s, having %s is named, and restoring keeps the student's work", async (name, said, shortcut) => {
  const { met, text, whenRestored } = await attempt(name, SOLUTIONS[name], shortcut);
  expect([met, text, whenRestored.met]).toEqual([false, expect.stringContaining(said), true]);
});
