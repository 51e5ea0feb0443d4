import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { engine } from "../engine/client";
import { BUNDLED } from "./bundled";
import { writeLessonFile } from "./format";
import { writeLessonLink } from "./link";
import { readLesson, scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

/** The link of a 20 × 20 map on which a third of the cells are walls. */
async function cluttered(seed, settings) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  const cell = (x, y) => (x !== y && next() % 3 === 0 ? "#" : ".");
  const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (_, x) => cell(x, y)).join(""));
  const all = { start: [seed, seed], goal: [19, 19], movement: { moves: 8 }, ...settings };
  const scenario = await scenarioOf({ map: { rows }, settings: all });
  await engine.call("load", scenario);
  return engine.call("link", scenario.settings);
}

async function fiveSteps(text = "") {
  const pane = (method, search) => ({ method, search: { prune: false, ...search } });
  const byHand = pane("astar", { ties: "low-h", order: ["N", "E", "S", "W", "NE", "SE", "SW", "NW"] });
  const genetic = { method: "paper", genetic: { population: 30, mutation: 0.02, seed: 77 } };
  const steps = [
    [{ left: pane("bfs"), right: pane("dijkstra"), position: { left: 31, right: 17 } }, { show: "play" }],
    [
      { left: byHand, position: { left: 4 } },
      { task: { kind: "predict", pane: "left", count: 6 }, lock: true },
    ],
    [{ left: pane("astar", { formula: "max(dx, dy)" }) }, { task: { kind: "formula", pane: "left", most: 40 } }],
    [{ right: pane("greedy") }, { task: { kind: "walls", pane: "right", most: 9, excess: 0.5 } }],
    [{ right: genetic }, { task: { kind: "generations", pane: "right", most: 25 }, lock: true }],
  ];
  const lesson = { title: "", steps: [] };
  for (const [index, [settings, rest]] of steps.entries())
    lesson.steps.push({ text, link: await cluttered(index + 1, settings), ...rest });
  return lesson;
}

const opened = ({ steps, ...head }) =>
  Promise.all(steps.map(async (step) => ({ ...head, ...step, link: null, scenario: await scenarioOf(step) })));

test("five steps fit in 2,000 characters besides their text, even on five cluttered 20 × 20 maps", async () => {
  const link = await writeLessonLink(await fiveSteps());
  expect(`https://someone.github.io/trilha/#${link}`.length).toBeLessThanOrEqual(2000);
});

test("a link and a file each give back the whole lesson, its text as it was typed", async () => {
  const own = await fiveSteps('<b>"Ünï" & \\ #v1.x 😀\n\nlesson1.');
  own.steps.push(own.steps[0], BUNDLED[0].lesson.steps[0]);
  for (const lesson of [own, BUNDLED.at(-1).lesson]) {
    const link = await writeLessonLink(lesson);
    for (const text of [link, `See https://a.b/c#${link.replace(/.{70}/g, "$&\n")}.`, writeLessonFile(lesson)])
      expect(await opened(await readLesson(text))).toEqual(await opened(lesson));
  }
});

test("a link that is changed or cut anywhere names the step at fault", async () => {
  const parts = (await writeLessonLink(await fiveSteps())).split(".");
  for (let at = 2; at < parts.length; at++) {
    const [part, named] = [parts[at], `step ${Math.floor(at / 2)} of the lesson`];
    const changed = part.slice(0, 30) + (part[30] === "A" ? "B" : "A") + part.slice(31);
    await expect(readLesson(parts.with(at, changed).join("."))).rejects.toThrow(named);
    await expect(readLesson([...parts.slice(0, at), part.slice(0, 20)].join("."))).rejects.toThrow(named);
  }
  await expect(readLesson("lesson1.eJ")).rejects.toThrow("before its first step");
  await expect(readLesson(parts.with(0, "lesson2").join("."))).rejects.toThrow("newer version");
  const huge = deflateSync(`"${"a".repeat(5e6)}"`).toString("base64url");
  await expect(readLesson(parts.with(4, huge).join("."))).rejects.toThrow(/step 2 .* limit of 4 MB/);
});

test.each([
  [{ text: 7 }, '"text"'],
  [{ colour: "red" }, "colour"],
  [{ link: undefined }, "just one of"],
  [{ link: "v1.eJw.eJw" }, "cut off"],
  [{ link: undefined, example: "absent" }, 'no example called "absent"'],
  [{ settings: { goal: [99, 0] } }, "goal"],
  [{ settings: JSON.parse('{"__proto__": {"a": 1}, "b": 1}') }, "no setting"],
  [{ task: { kind: "formula", most: -1 } }, '"task.most"'],
  [{ task: { kind: "generations", most: 5 } }, "needs a genetic algorithm"],
  [{ task: { kind: "walls", most: 5 }, lock: true }, "locked"],
])("a file whose third step has %j says so", async (change, said) => {
  const lesson = await fiveSteps();
  Object.assign(lesson.steps[2], change);
  const { message } = await readLesson(writeLessonFile(lesson)).catch((error) => error);
  expect(message).toContain("step 3 of the lesson");
  expect(message).toContain(said);
});

test("a file that is cut off, is no JSON in one step, or is past a limit says so", async () => {
  const lesson = await fiveSteps('a } ] " {');
  const file = writeLessonFile(lesson);
  await expect(readLesson(file.slice(0, file.indexOf('"walls"')))).rejects.toThrow("step 4 of");
  await expect(readLesson(file.replace('"predict",', '"predict"'))).rejects.toThrow("step 2 of");
  await expect(readLesson(file.replace('"version": 1', '"version": 2'))).rejects.toThrow("newer version");
  const steps = Array(51).fill(lesson.steps[0]);
  await expect(readLesson(writeLessonFile({ ...lesson, steps }))).rejects.toThrow("at most 50 steps");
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
