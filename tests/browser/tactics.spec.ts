import { blank, COLORS, cli, expect, test } from "./page";

const tactic = (tactics, position = 1e9) => ({
  view: "tactics",
  start: [1, 7],
  goal: [22, 7],
  tactics,
  position: { tactic: position },
});

test("dragging a threat bends the route, and the layer explains it", async ({ app, other }) => {
  await app.open(
    blank(24, 15),
    tactic({ behaviour: "flee", flee: { refuge: "safe" }, threats: [{ cell: [12, 1], radius: 3 }] }),
  );
  await expect(app.status()).toContainText("21 cost");
  await app.drag([12, 1], [12, 7]);
  await expect(app.status()).toContainText("29 cost");
  await expect(app.pane()).toContainText("(12, 7) costs 193: cell 1 + threat 192");
  const link = await app.link();
  expect(cli("flee", link).cost).toBe(29);
  await other.visit(link);
  await expect(other.status()).toContainText("29 cost");
  await app.options();
  await app.field("Threat").uncheck();
  await expect(app.status()).toContainText("21 cost");
});

test("every behaviour works on the map that is open", async ({ app }) => {
  await app.visit();
  await app.press("Tactics");
  const figures = {
    Traffic: "60 searches",
    Flee: "closest approach",
    Spread: "overlap",
    Surround: "largest gap",
    Chase: "at tick",
  };
  for (const [name, figure] of Object.entries(figures)) {
    await app.pick(name);
    await expect(app.status()).toContainText(figure);
  }
});

test("an agent's search can be stepped", async ({ app }) => {
  await app.open(blank(24, 15), tactic({ behaviour: "spread" }));
  await app.options();
  await app.field("As seen by").selectOption({ label: "Agent 2" });
  await expect(app.status()).toContainText("Expansion 23 of");
  await expect(app.pane().getByLabel("Legend")).toContainText("Open");
});

test("a wall drawn during a chase is not in its past, and the link keeps both", async ({ app, other }) => {
  await app.open(
    blank(24, 15),
    tactic({ behaviour: "chase", agents: [[1, 7]], chase: { strategy: "direct", evader_speed: 0 } }, 8),
  );
  await app.drag([5, 3], [5, 11]);
  await app.shows([5, 4], COLORS.wall);
  await expect(app.status()).toContainText("Tick 8 of 21");
  await app.press("Back");
  await app.shows([5, 4], COLORS.ground);
  const link = await app.link();
  expect(cli("chase", link).ticks).toBe(21);
  await other.visit(link);
  await expect(other.status()).toContainText("Tick 7 of 21");
});

test("the evader can be taken over by key and by pointer", async ({ app }) => {
  await app.open(blank(24, 15), tactic({ behaviour: "chase", agents: [[1, 7]] }, 0));
  await app.press("Steer");
  for (const [tick, key] of ["ArrowLeft", "ArrowLeft", "ArrowUp"].entries()) {
    await app.page.keyboard.press(key);
    await expect(app.status()).toContainText(`Tick ${tick + 1} of`);
    await app.idle();
  }
  await app.drag([20, 4]);
  const { evader } = cli("chase", await app.link());
  expect(evader.slice(0, 6)).toEqual([
    [22, 7],
    [21, 7],
    [20, 7],
    [20, 6],
    [20, 5],
    [20, 4],
  ]);
});

test("in a rewound chase each edit applies from the tick on screen, as one undo step", async ({ app }) => {
  const chase = { strategy: "direct", evader_speed: 0 };
  await app.open(blank(24, 15), tactic({ behaviour: "chase", agents: [[1, 7]], chase }, 12));
  await app.drag([3, 2]);
  await app.pane().getByRole("slider").fill("4");
  await app.shows([3, 2], COLORS.ground);
  await app.tool("Cost");
  await app.drag([2, 7], [3, 7]);
  await app.press("Steer");
  await app.drag([22, 0]);
  const recorded = async () => (await app.saved()).settings.tactics.chase;
  expect(await recorded()).toMatchObject({
    wall_changes: [{ tick: 12, cell: [3, 2] }],
    ground_changes: [{ tick: 4 }],
    orders: [{ tick: 4 }],
  });
  expect(cli("chase", await app.link()).paths[0].slice(0, 5)).toEqual([1, 2, 3, 4, 5].map((x) => [x, 7]));
  await app.press("Undo");
  const undone = await recorded();
  expect([undone.orders ?? [], undone.ground_changes.length, undone.wall_changes.length]).toEqual([[], 1, 1]);
});
