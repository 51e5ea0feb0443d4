// What the page adds to the readers in Rust: its examples, and trying each step.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { writeLessonFile, writeLessonLink } from "#wasm";
import { BUNDLED } from "./bundled";
import { readLesson, scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const opened = ({ steps, ...head }) =>
  Promise.all(steps.map(async (step) => ({ ...head, ...step, link: null, scenario: await scenarioOf(step) })));

test.each(BUNDLED)("$name comes back whole from its link and from its file", async ({ lesson }) => {
  for (const text of [writeLessonLink(lesson), writeLessonFile(lesson)])
    expect(await opened(await readLesson(text))).toEqual(await opened(lesson));
});

test.each([
  [{ example: undefined, link: "v1.eJw.eJw" }, "cut off"],
  [{ example: "absent" }, 'no example called "absent"'],
  [{ settings: { goal: [999, 0] } }, "goal"],
  [{ settings: JSON.parse('{"__proto__": {"a": 1}}') }, 'no option "__proto__"'],
  [{ settings: { left: { method: "bfs" } }, task: { kind: "generations", most: 5 } }, "needs a genetic algorithm"],
  [{ controls: { right: ["weight"] } }, 'the control "weight" does not apply to Genetic algorithm'],
  [{ solution: { text: "", walls: [[99, 0]] } }, "in its solution, the wall"],
])("a file whose second step has %j says so", async (change, said) => {
  const steps = [{ example: "detour" }, { example: "detour", ...change }];
  const { message } = await readLesson(JSON.stringify({ format: "trilha-lesson", version: 1, steps })).catch(
    (it) => it,
  );
  expect(message).toContain("step 2 of the lesson");
  expect(message).toContain(said);
});

test.each(["week.link", "week.json"])("the sample %s of version 1 still opens", async (name) => {
  const sample = new URL(`../../../tests/formats/lesson-1/${name}`, import.meta.url);
  const steps = await opened(await readLesson(readFileSync(sample, "utf8")));
  const gist = ({ title, text, task, lock, scenario: { map, settings } }) =>
    [title, text, task?.kind, lock, map.walls.filter(Boolean).length, settings.start, settings.left.method].join("|");
  expect(steps.map(gist)).toEqual([
    "Week 3|Watch.|||131|1,1|bfs",
    "Week 3|Predict.|predict|true|126|2,2|astar",
    "Week 3|Estimate.|formula||132|3,3|astar",
    "Week 3|Trap.|walls||126|4,4|astar",
    "Week 3|Evolve.|generations|true|114|5,5|astar",
  ]);
  expect(steps[1].task.answers).toEqual([[2, 2], null]);
});
