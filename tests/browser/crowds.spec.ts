import { readFileSync } from "node:fs";
import { blank, COLORS, expect, test } from "./page";

const crowd = (agents) => ({ view: "tactics", start: [0, 0], goal: [11, 0], tactics: { behaviour: "crowd", agents } });

test("units are selected and sent, a door stops them, and the link and Undo keep the story", async ({ app, other }) => {
  const rows = blank(12, 5).map((row, y) => (y === 2 ? row : "......#....."));
  await app.open(
    rows,
    crowd([
      [1, 1],
      [1, 2],
      [1, 3],
    ]),
  );
  await app.press("Select");
  await app.drag([0, 0], [2, 2]);
  await expect(app.page.getByText("2 of 3 selected.")).toBeVisible();
  await app.press("Send");
  await app.drag([10, 2]);
  await expect(app.status()).toContainText(/2 arrived.*0 on the way.*1 idle/);

  await app.pane().getByRole("slider").fill("2");
  await app.press("Wall");
  await app.drag([6, 2]);
  await app.page.keyboard.press("End");
  await expect(app.pane()).toContainText("No route for units 1, 2.");
  await other.visit(await app.link());
  await expect(other.pane()).toContainText("No route for units 1, 2.");
  await app.pane().getByRole("slider").fill("1");
  // Off its middle, which the way ahead of a unit runs through.
  await app.shows([6, 1.7], COLORS.ground);

  await app.press("Undo");
  await app.tool("Erase");
  await app.drag([1, 1]);
  expect((await app.saved()).settings.tactics.crowd.errands).toEqual([
    expect.objectContaining({ units: [0], to: [10, 2] }),
  ]);
});

test("everyone arrives in the two examples", async ({ app }) => {
  await app.visit();
  for (const title of ["Crowd: a doorway", "Crowd: a crossing"]) {
    await app.example(title);
    await app.page.keyboard.press("End");
    await expect(app.status()).toContainText(/12 arrived.*0 on the way.*0 stuck/);
  }
});

/** Goes to the end, and gives the figures of the last tick, with each unit's cells. */
async function outcome(app) {
  await app.idle();
  await app.press("Finish");
  await app.idle();
  const [{ routes, figures }] = JSON.parse(readFileSync(await app.download("Routes as JSON"), "utf8")).panes;
  const paths = routes.filter(({ role }) => role === "pursuer").map(({ path }) => path);
  return { ...figures, paths, ends: paths.map((path) => path.at(-1)) };
}

const crowdOf = async (app) => (await app.saved()).settings.tactics.crowd;
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

async function choose(app, ...cells) {
  await app.press("Select");
  await app.drag([11, 8]);
  for (const cell of cells) await app.drag(cell);
}

async function order(app, name) {
  await app.press("Send");
  await app.field("Order").selectOption({ label: name });
}

test("Go takes a range, a line of sight and a block", async ({ app }) => {
  await app.open(blank(12, 9).with(3, "....######.."), crowd([[0, 1]]));
  await order(app, "Go");
  await app.type("Within", "500");
  await expect(app.alert()).toContainText("128");
  await app.type("Within", "4");
  await expect(app.alert()).toHaveCount(0);
  await app.drag([10, 1]);
  expect((await outcome(app)).ends).toEqual([[6, 1]]);

  // From (6, 1), the cell behind the wall is in range already.
  await app.field("In sight").check();
  await app.drag([6, 4]);
  const [end] = (await outcome(app)).ends;
  expect([end[1] >= 3, apart(end, [6, 4]) <= 4]).toEqual([true, true]);

  await app.press("Reset");
  await app.type("Within", "0");
  await app.field("In sight").uncheck();
  await app.drag([2, 8], [0, 6]);
  expect((await outcome(app)).ends).toEqual([[0, 6]]);
  expect((await crowdOf(app)).errands).toMatchObject([{ tick: 0, to: [2, 8], corner: [0, 6] }]);
});

test("a patrol begins where its unit stands, takes more stops, and ends with Hold or Stop", async ({ app }) => {
  await app.open(
    blank(12, 9),
    crowd([
      [1, 1],
      [1, 7],
    ]),
  );
  await choose(app, [1, 1]);
  await order(app, "Patrol");
  await app.drag([5, 1]);
  await app.drag([5, 4]);
  await app.idle();
  // A round is 4 + 3 + 7 moves.
  await app.pane().getByRole("slider").fill("20");
  await app.idle();
  await app.press("Hold");
  const { paths } = await outcome(app);
  const first = paths[0].findIndex(([x]) => x === 5);
  expect([0, 3, 10, 14].map((ticks) => paths[0][first + ticks])).toEqual([
    [5, 1],
    [5, 4],
    [1, 1],
    [5, 1],
  ]);
  expect(paths.map((path) => path.at(-1))).toEqual([paths[0][20], [1, 7]]);
  await app.pane().getByRole("slider").fill("2");
  await app.idle();
  await app.press("Stop");
  expect((await crowdOf(app)).errands).toMatchObject([
    {
      tick: 0,
      units: [0],
      command: "patrol",
      to: [1, 1],
      via: [
        [5, 1],
        [5, 4],
      ],
    },
    { tick: 2, units: [0], command: "stop" },
  ]);
});

test("a press on a unit makes it the target of a chase or a flight, until it is removed", async ({ app }) => {
  await app.open(
    blank(12, 9),
    crowd([
      [0, 8],
      [1, 1],
      [6, 4],
      [7, 4],
    ]),
  );
  await choose(app, [7, 4]);
  await order(app, "Flee");
  await app.drag([7, 4]);
  await expect(app.page.locator(".notice")).toContainText("cannot be its own target");
  await app.type("Keep away", "4");
  await app.drag([6, 4]);
  await app.press("Reset");
  await app.idle();
  await choose(app, [1, 1]);
  await order(app, "Chase");
  await app.drag([6, 4]);
  const { ends } = await outcome(app);
  expect(apart(ends[1], ends[2])).toBe(1);
  expect(apart(ends[3], ends[2])).toBeGreaterThanOrEqual(4);

  await app.tool("Erase");
  await app.drag([0, 8]);
  expect((await crowdOf(app)).errands).toMatchObject([
    { command: "flee", units: [2], target: 1 },
    { command: "chase", units: [0], target: 1 },
  ]);
  await app.drag([6, 4]);
  expect((await crowdOf(app))?.errands ?? []).toEqual([]);
});

test("Options changes the selected units, shows mixed values, and refuses a size that has no room", async ({ app }) => {
  await app.open(
    blank(12, 9).with(2, "..#........."),
    crowd([
      [1, 1],
      [1, 5],
    ]),
  );
  await app.options();
  await choose(app, [1, 5]);
  for (const [label, value] of [
    ["Unit speed", "0.5"],
    ["Team", "1"],
    ["Size", "2"],
    ["Vision range", "3"],
  ]) {
    await app.type(label, value);
    await app.idle();
  }
  await expect(app.pane().getByLabel("Legend")).toContainText(/Team 0.*Team 1.*Vision cone/);
  await app.press("Select none");
  await expect(app.field("Unit speed")).toHaveValue("");
  await expect(app.field("Unit speed")).toHaveAttribute("placeholder", "Mixed");
  await expect(app.field("Vision angle")).toHaveValue("90");
  await app.type("Size", "2");
  await expect(app.alert()).toContainText("(1, 1)");
  expect((await crowdOf(app)).units).toMatchObject([{ size: null }, { speed: 0.5, team: 1, size: 2, range: 3 }]);

  // Any of its four cells selects it.
  await choose(app, [2, 6]);
  await expect(app.field("Size")).toHaveValue("2");
  await order(app, "Go");
  await app.audit("a crowd's orders and options");
  await app.drag([7, 5]);
  await outcome(app);
  await expect(app.status()).toContainText("Tick 12 of 12");
  await app.tool("Erase");
  await app.press("Reset");
  await app.drag([1, 1]);
  expect((await crowdOf(app)).units).toMatchObject([{ speed: 0.5, size: 2 }]);
});

test("a large unit is refused on hexagons", async ({ app }) => {
  await app.open(blank(12, 9), crowd([[1, 1]]), { hex: "odd-r" });
  await app.options();
  await app.type("Size", "2");
  await expect(app.alert()).toContainText(/hexagon|square/);
  await expect(app.status()).toContainText("1 idle");
});

test("a wall drawn during a chase stands from the start in a crowd, until Undo", async ({ app }) => {
  const tactics = {
    behaviour: "chase",
    agents: [
      [1, 1],
      [1, 1],
    ],
    chase: { pursuer_speed: 0.25, evader_speed: 0 },
  };
  await app.open(blank(24, 5), { view: "tactics", start: [0, 0], goal: [22, 1], tactics, position: { tactic: 29 } });
  await app.drag([1, 0], [1, 2]);
  const before = await app.saved();
  expect(before.settings.tactics.chase.wall_changes.map(({ tick }) => tick)).toEqual([29, 29, 29]);
  await app.pick("Crowd");
  await expect(app.page.locator(".notice")).toContainText("part of the map from the start");
  await app.press("Reset");
  await app.shows([1, 1], COLORS.wall);
  const { chase, agents } = (await app.saved()).settings.tactics;
  expect(chase?.wall_changes ?? []).toEqual([]);
  expect([new Set(agents.map(String)).size, agents.some(([x, y]) => x === 1 && y <= 2)]).toEqual([2, false]);
  await app.press("Undo");
  expect((await app.saved()).settings.tactics).toEqual(before.settings.tactics);
});
