import { expect, test, vi } from "vitest";
import { BUNDLED } from "./bundled";
import { judge } from "./challenges";
import { mostExcess, whyImpossible } from "./feasibility";
import { scenarioOf } from "./steps";

vi.mock("../engine/client", () => import("../engine/inThread"));

const OPEN = Array(7).fill(".........");
const frame = (left, moves = 4, rows = OPEN) =>
  scenarioOf({ text: "", map: { rows }, settings: { start: [0, 1], goal: [8, 5], movement: { moves }, left } });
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
  const beyond = { ...WALLS, excess: mostExcess(set, "left") + 0.001 };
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

test("a formula's limit is refused just where a perfect formula fails it", async () => {
  const [set, own] = [await frame({}), await frame({ search: { formula: "dx + dy" } })];
  for (const [most, possible] of [
    [12, false],
    [13, true],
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
