import { expect, test, vi } from "vitest";
import { examiner } from "../engine/examiner";
import { BUNDLED } from "./bundled";
import { judge } from "./challenges";
import { scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const OPEN = Array(7).fill(".........");
const whyImpossible = async (task, set) => (await examiner.call("whyImpossible", { text: "", task }, set)) ?? null;
const frame = (left, moves = 4, rows = OPEN, diagonal = undefined) =>
  scenarioOf({
    text: "",
    map: { rows },
    settings: { start: [0, 1], goal: [8, 5], movement: { moves, diagonal }, left },
  });
const WALLS = { kind: "walls", pane: "left", most: 63, excess: 0.5 };

test.each([
  [{ method: "astar" }, 4, /A\* always finds the cheapest/],
  [{ method: "dijkstra", search: { weight: 3 } }, 8, /always finds the cheapest/],
  [{ method: "jps" }, 8, /always finds the cheapest/],
  [{ method: "theta" }, 8, /always finds the cheapest/],
  [{ method: "bfs" }, 4, /always finds the cheapest/],
  [{ method: "bfs" }, 8, /never more than 41/],
  [{ method: "astar", search: { heuristic: "manhattan" } }, 8, /never more than 41/],
  [{ method: "astar", search: { weight: 1.2 } }, 4, /never more than 20%/],
])("walls set on %j with %i moves are refused, and no random walls pass the bound", async (pane, moves, reason) => {
  const set = await frame(pane, moves);
  expect(await whyImpossible(WALLS, set)).toMatch(reason);
  const beyond = { ...WALLS, excess: (await examiner.call("mostExcess", set, "left")) + 0.001 };
  let seed = 1;
  for (let round = 0; round < 60; round++) {
    const walls = set.map.walls.map((_, at) => {
      seed = (seed * 48271) % 2147483647;
      return Number(seed % 4 === 0 && at !== 9 && at !== 53);
    });
    const outcome = await judge(beyond, set, { ...set, map: { ...set.map, walls } });
    expect(outcome).toEqual({ met: false, strayed: false, text: expect.stringMatching(/walls? drawn|No route/) });
  }
});

test.each([{ method: "greedy" }, { method: "dfs" }, { search: { weight: 3 } }, { search: { formula: "9 * dx" } }])(
  "walls can be set on %j",
  async (pane) => expect(await whyImpossible(WALLS, await frame(pane))).toBeNull(),
);

test.each([
  [{ method: "bfs" }, 2, 1],
  [{ method: "bfs" }, 1, 0],
  [{ search: { heuristic: "euclidean" } }, 1, Math.SQRT2 - 1],
  [{ search: { heuristic: "manhattan" } }, 1, 1],
  [{ search: { heuristic: "manhattan" } }, 2, 0],
])("the bound for %j follows a diagonal of length %i", async (pane, diagonal, bound) =>
  expect(await examiner.call("mostExcess", await frame(pane, 8, OPEN, diagonal), "left")).toBeCloseTo(bound),
);

test.each([
  ["late", 13],
  ["early", 12],
])("under the %s goal test, a limit is refused just where a perfect formula fails it", async (goal_test, least) => {
  const set = await frame({ search: { goal_test } });
  const own = await frame({ search: { goal_test, formula: "dx + dy" } });
  for (const [most, possible] of [
    [least - 1, false],
    [least, true],
  ]) {
    const task = { kind: "formula", pane: "left", most };
    expect([(await whyImpossible(task, set)) === null, (await judge(task, set, own)).met]).toEqual([
      possible,
      possible,
    ]);
  }
});

test.each([
  [WALLS, "greedy"],
  [{ kind: "formula", pane: "left", most: 99 }, "astar"],
  [{ kind: "generations", pane: "left", most: 99 }, "modern"],
])("%j is refused on a map with no route", async (task, method) => {
  expect(await whyImpossible(task, await frame({ method }, 4, Array(7).fill("....#....")))).toMatch(/no route/);
});

test("no bundled task is called impossible", async () => {
  for (const step of BUNDLED.flatMap(({ lesson }) => lesson.steps).filter(({ task }) => task))
    expect(await whyImpossible(step.task, await scenarioOf(step))).toBeNull();
});
