import { CAPABILITIES } from "#capabilities";
import { blank, cli, expect, test } from "./page";

const ENDS = { start: [0, 0], goal: [7, 4], position: { left: 1e9, right: 1e9 } };

test("a step is put in words, and an inspected cell runs to its own step", async ({ app }) => {
  await app.open(blank(8, 5), { ...ENDS, position: { left: 1 } });
  await expect(app.sentence()).toContainText(
    "Expanded (0, 0) because no open cell had a lower cost plus heuristic (0 + 11 = 11); it opened 2 neighbours.",
  );
  await app.tool("Inspect");
  await app.drag([0, 3]);
  await app.pane().getByRole("button", { name: "Closed at step 4" }).click();
  await expect(app.status()).toContainText("Expansion 4 of");
  await expect(app.pane()).toContainText("g 3 + h 8 = f 11, from (0, 2)");
});

test("a search that cannot honour the map, or may overestimate, says so", async ({ app }) => {
  await app.open(blank(8, 5), { ...ENDS, left: { search: { weight: 3 } }, right: { method: "jps" } });
  await expect(app.status("Right")).toContainText("11 cost");
  await expect(app.status()).toContainText(/over optimal.*can be too high/);
  await app.tool("Cost");
  await app.drag([3, 2]);
  await expect(app.status("Right")).toContainText("cannot honour cell costs");
});

test("waypoints and other goals are placed, erased and shared", async ({ app }) => {
  await app.open(blank(8, 5), ENDS);
  await app.tool("Or goal");
  await app.drag([0, 3]);
  await expect(app.status()).toContainText("3 cost");
  await app.tool("Via");
  await app.drag([3, 0]);
  await expect(app.status()).toContainText("9 cost");
  expect(cli("solve", await app.link()).cost).toBe(9);
  await app.tool("Erase");
  await app.drag([0, 3]);
  await expect(app.status()).toContainText("11 cost");
});

const RUNNERS = CAPABILITIES.filter(({ family }) => family === "search" || family === "genetic").length;

test("the race has a row for every algorithm", async ({ app }) => {
  await app.open(blank(8, 5), ENDS);
  await app.pick("Race them all");
  await expect(app.card("Race").locator("tbody tr")).toHaveCount(RUNNERS);
  await expect(app.card("Race").getByRole("row", { name: "Theta*" })).toContainText("8.06");
});

test("a race is marked once its inputs change, and looking at a runner changes none", async ({ app }) => {
  await app.open(blank(8, 5), { ...ENDS, right: { method: "bfs" } });
  await app.pick("Race them all");
  await app.button("Run the race").dblclick();
  await expect(app.card("Race").locator("tbody tr")).toHaveCount(RUNNERS);
  await app.press("Genetic (modern)");
  await expect(app.pane("Right")).toContainText("Genetic (modern)");
  await expect(app.card("Race")).not.toContainText("Out of date");
  await app.press("Show both panes");
  await app.options();
  await app.type("Weight", "3");
  await expect(app.card("Race")).toContainText("Out of date");
});

test("a walled-in waypoint is named, and a smoothed route counts segments", async ({ app }) => {
  await app.open(["...#.", "...##"], { ...ENDS, goal: [0, 1], route: { waypoints: [[4, 0]] } });
  await expect(app.status()).toContainText("Waypoint 1, at (4, 0), is cut off");
  await app.open(blank(10, 6), { ...ENDS, goal: [9, 5], movement: { moves: 8 }, route: { smooth: true } });
  await expect(app.status()).toContainText("1 segment ");
});

test("tactics own up to a target that is walled off", async ({ app }) => {
  const shut = { start: [0, 0], goal: [4, 1], view: "tactics", position: { tactic: 1e9 } };
  await app.open(["..#..", "..#.."], { ...shut, tactics: { behaviour: "spread" } });
  await expect(app.status()).toContainText("– overlap");
  await app.open(["..#..", "..#.."], { ...shut, tactics: { behaviour: "surround", agents: [[0, 0]] } });
  await expect(app.status()).toContainText("The target is cut off");
});

test("a pane and the race say what a method ignores", async ({ app }) => {
  const left = { search: { weight: 3 } };
  await app.open(blank(8, 5), { ...ENDS, left, right: { method: "modern" }, route: { waypoints: [[4, 0]] } });
  await expect(app.pane("Right")).toContainText("Genetic (modern) ignores waypoints.");
  await app.pick("Race them all");
  await expect(app.card("Race").getByRole("row", { name: "Theta*" })).toContainText("With weight 3, waypoints.");
  await expect(app.card("Race")).toContainText("Breadth-first ignores the weight.");
  await app.press("Tactics");
  await expect(app.pane("Left")).toContainText("Spread ignores waypoints.");
});
