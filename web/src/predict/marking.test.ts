import { expect, test, vi } from "vitest";
import { engine } from "../engine/client";
import { METHODS } from "../engine/methods";
import { begin, mark } from "./marking";

vi.mock("../engine/client", () => import("../engine/inThread"));

const ROWS = ["......", "...#..", "...#..", "......"];

async function exerciseOf(left = {}, more = {}) {
  const settings = { start: [0, 1], goal: [5, 2], left, ...more };
  const file = JSON.stringify({ format: "trilha", version: 1, map: { rows: ROWS }, settings });
  return { scenario: await engine.call("readJson", file), pane: "left" };
}

async function after(exercise, ...answers) {
  let standing = await begin(exercise);
  for (const answer of answers) standing = await mark(exercise, standing, answer);
  return standing;
}

const CELLS = ROWS.flatMap((row, y) => [...row].map((_, x) => [x, y]));

test.each([
  ["astar", (g, h) => g + h],
  ["dijkstra", (g) => g],
  ["greedy", (_, h) => h],
])("in %s, a cell is right just when a search by hand allows it, whichever way ties went", async (method, priority) => {
  for (const stride of [1, 2]) {
    const exercise = await exerciseOf({ method });
    const [open, closed] = [new Map([["0,1", 0]]), new Set()];
    const cellOf = (key) => key.split(",").map(Number);
    const rank = (key) => priority(open.get(key), Math.abs(5 - cellOf(key)[0]) + Math.abs(2 - cellOf(key)[1]));
    let standing = await begin(exercise);
    while (!closed.has("5,2")) {
      const least = Math.min(...[...open.keys()].map(rank));
      const allowed = [...open.keys()].filter((key) => rank(key) === least);
      for (const cell of CELLS) {
        const { last } = await mark(exercise, standing, cell);
        expect(last.verdict, `${cell} at ${standing.step}`).toBe(allowed.includes(String(cell)) ? "right" : "wrong");
      }
      const key = allowed[(stride * standing.step) % allowed.length];
      const [[x, y], g] = [cellOf(key), open.get(key)];
      standing = await mark(exercise, standing, [x, y]);
      open.delete(key);
      closed.add(key);
      for (const next of CELLS.filter(([a, b]) => Math.abs(a - x) + Math.abs(b - y) === 1 && ROWS[b][a] === ".")) {
        const known = open.get(String(next)) ?? Infinity;
        if (!closed.has(String(next))) open.set(String(next), Math.min(known, g + 1));
      }
    }
    expect(standing).toMatchObject({ ended: true, asked: closed.size, right: closed.size });
  }
});

test("a wrong answer gets its reason in numbers, and counts against the first try", async () => {
  const exercise = await exerciseOf();
  const reason = async (cell) => (await after(exercise, [0, 1], cell)).last.reason;
  expect(await reason([0, 0])).toBe("(0, 0) has f = 1 + 7 = 8, but another open cell has f = 6.");
  expect(await reason([0, 1])).toContain("is closed: it was expanded already, with g = 0");
  expect(await reason([4, 0])).toContain("is not open");
  expect(await reason([3, 1])).toBe("(3, 1) is a wall.");
  expect(await after(exercise, [0, 1], [0, 0], [1, 1], null)).toMatchObject({ step: 3, asked: 3, right: 1 });
});

test("once ties are fixed, by the pane or by the step, only the rule's cell is right", async () => {
  const verdicts = async (exercise) => [
    (await after(exercise, [0, 1], [1, 1])).last.verdict,
    (await after(exercise, [0, 1], [0, 2])).last.verdict,
  ];
  expect(await verdicts(await exerciseOf())).toEqual(["right", "right"]);
  expect(await verdicts({ ...(await exerciseOf()), fixed: true })).toEqual(["wrong", "right"]);
  const oldest = await exerciseOf({ search: { ties: "oldest" } });
  expect(await verdicts(oldest)).toEqual(["right", "wrong"]);
  expect((await after(oldest, [0, 1], [0, 2])).last.reason).toContain("ties at f = 1 + 5 = 6, but the rule takes");
});

test("it begins at the frame's step, or from a finished run at the start, and stops at its count", async () => {
  const midway = { ...(await exerciseOf({}, { position: { left: 3 } })), count: 2 };
  expect(await after(midway, null, null, null)).toMatchObject({ step: 5, asked: 2, ended: true });
  expect(await after(await exerciseOf({}, { position: { left: 2 ** 32 - 1 } }))).toMatchObject({ step: 0 });
});

const SEARCHES = Object.keys(METHODS).filter((method) => METHODS[method].family === "search");

test.each(SEARCHES)("%s can be predicted to its end, past a waypoint", async (method) => {
  const exercise = await exerciseOf({ method }, { route: { waypoints: [[2, 0]] } });
  let standing = await begin(exercise);
  while (!standing.ended) {
    const cell = (await mark(exercise, standing, null)).last.reason.match(/\d+/g).slice(0, 2).map(Number);
    standing = await mark(exercise, standing, cell);
    expect(standing.last.verdict).toBe("right");
  }
  expect(standing.right).toBeGreaterThan(1);
});
