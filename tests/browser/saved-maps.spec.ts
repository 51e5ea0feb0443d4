import { readFileSync } from "node:fs";
import { blank, COLORS, expect, Playground, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];
const entries = (app) => app.page.getByRole("list", { name: "Maps" }).getByRole("listitem");

async function expectEntries(app, count) {
  await app.menu("Maps", "My maps");
  await expect(count ? entries(app) : app.page.getByText("There is nothing yet")).toHaveCount(count || 1);
  await app.press("Close");
}

async function secondTab(app) {
  const tab = new Playground(await app.page.context().newPage());
  await tab.visit();
  tab.size = app.size;
  return tab;
}

test("browsing makes no entry and touches none, and Back returns to the drawing with its history", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.example("Spread: four ways in");
  await app.pick("Surround");
  await app.press("Step");
  await expectEntries(app, 0);
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.example("A maze");
  await app.mapSettings();
  await app.field("Moves").selectOption("8");
  await expectEntries(app, 2);
  await page.goBack();
  await app.shows([5, 2], COLORS.wall);
  await page.goForward();
  await expect(app.field("Moves")).toHaveValue("8");
  await page.goBack();
  await app.shows([5, 2], COLORS.wall);
  await app.press("Undo");
  await app.shows([5, 2], COLORS.ground);
  await expect(app.button("Undo")).toBeDisabled();
});

test("two tabs never overwrite each other", async ({ app }) => {
  await app.open(...FIELD);
  await app.drag([5, 0]);
  await expectEntries(app, 1);
  const tab = await secondTab(app);
  await tab.shows([5, 0], COLORS.wall);
  await tab.drag([7, 6]);
  await expectEntries(tab, 1);
  await tab.page.close();
  await app.press("Step");
  await expectEntries(app, 1);
  await app.drag([3, 6]);
  await expect(app.page.getByText("My maps has both versions")).toBeVisible();
  await app.menu("Maps", "My maps");
  await expect(entries(app)).toHaveCount(2);
  await entries(app).last().getByRole("button", { name: /^Open/ }).click();
  await app.shows([7, 6], COLORS.wall);
  await app.shows([3, 6], COLORS.ground);
});

test("replacing a whole map starts a new entry, and the generator's options alone change nothing", async ({
  app,
  page,
}) => {
  const route = { waypoints: [[3, 5]], goals: [[8, 5]] };
  await app.open(FIELD[0], { ...FIELD[1], title: "Gate", route });
  await app.drag([5, 0], [5, 5]);
  const { map } = await app.saved();
  await app.mapSettings();
  await app.showMoreSettings();
  await app.type("Density", "30");
  await app.type("Map seed", "77");
  await app.field("Layout").selectOption("maze");
  await app.link();
  await page.reload();
  expect((await app.saved()).map).toEqual(map);

  await app.mapSettings();
  await app.showMoreSettings();
  await app.type("Map seed", "40");
  await app.press("Generate");
  await expect(page.getByText("“Gate” stays in My maps")).toBeVisible();
  await expect(app.field("Map seed")).toHaveValue("40");
  await app.press("Generate");
  await expect(app.field("Map seed")).toHaveValue("41");
  await app.lists(["Generated map", "Gate"]);
  await app.press("Undo");
  await app.press("Undo");
  await expect(page).toHaveTitle("Gate · Trilha");
  await app.lists(["Gate", "Generated map"]);

  await app.press("Clear");
  await app.lists(["Cleared map", "Gate", "Generated map"]);
  const cleared = await app.saved();
  expect([cleared.map.rows, cleared.settings.route.waypoints, cleared.settings.route.goals]).toEqual([
    FIELD[0],
    [],
    [],
  ]);
  await app.press("Undo");
  await app.type("Size", "14 x 7");
  await app.hasSize("14 × 7");
  await app.type("Size", "4 x 7");
  await app.press("Terrain");
  await app.mapSettings();
  await app.press("New terrain");
  await expect(app.field("Relief")).toBeVisible();
  await app.link();
  await page.reload();
  await app.lists(["Generated terrain", "Resized map", "Gate", "Cleared map", "Generated map"]);
  await app.menu("Maps", "My maps");
  await app.press("Open Gate");
  await expect(page).toHaveTitle("Gate · Trilha");
  expect((await app.saved()).map.rows).toEqual(map.rows.map((row) => `${row}..`));
});

test("Size and Relief keep a chase's orders and timed walls, and name those that no longer fit", async ({
  app,
  page,
}) => {
  const timed = [
    [2, 1],
    [7, 1],
  ].map((cell) => ({ tick: 3, cell, wall: true }));
  const orders = [
    { tick: 1, to: [1, 3], heading: null },
    { tick: 4, to: [8, 0], heading: null },
  ];
  const errands = [
    {
      tick: 0,
      units: [0],
      command: "patrol",
      to: [3, 3],
      via: [[1, 0]],
      target: null,
      corner: null,
      within: 0,
      sight: false,
    },
  ];
  const tactics = { behaviour: "chase", agents: [[0, 0]], chase: { wall_changes: timed, orders }, crowd: { errands } };
  await app.open(
    [".........", "..#....#.", ...blank(9, 2)],
    { start: [0, 0], goal: [4, 3], view: "terrain", terrain: { tactic: true }, tactics },
    { heights: { levels: Array(4).fill([0, 0, 0, 0, 0, 0, 0, 0, 0.1]) } },
  );
  const timeline = async () => {
    const { chase, crowd } = (await app.saved()).settings.tactics;
    return [chase.wall_changes, chase.orders, crowd.errands];
  };
  await app.mapSettings();
  await app.type("Relief", "2");
  await app.type("Size", "10 x 5");
  await app.hasSize("10 × 5");
  expect(await timeline()).toEqual([timed, orders, errands]);
  await app.type("Size", "6 x 4");
  await expect(
    page.getByText("the evader's order for (8, 0) at tick 4 and the timed wall for (7, 1) at tick 3"),
  ).toBeVisible();
  expect(await timeline()).toEqual([timed.slice(0, 1), orders.slice(0, 1), errands]);
});

test("the first save asks for persistent storage, and a refusal is told with the offer of a copy", async ({
  app,
  other,
}) => {
  for (const [{ page }, grants] of [
    [app, false],
    [other, true],
  ])
    await page.addInitScript((grants) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && grants;
      navigator.storage.persisted = async () => grants && window.asked > 0;
    }, grants);
  for (const one of [other, app]) {
    await one.open(...FIELD);
    expect(await one.page.evaluate(() => window.asked)).toBe(0);
    await one.drag([5, 0]);
    await one.link();
    await one.drag([6, 0]);
    await one.link();
    expect(await one.page.evaluate(() => window.asked)).toBe(1);
  }
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Export all")]);
  for (const [one, count] of [
    [app, 1],
    [other, 0],
  ]) {
    await one.menu("Maps", "My maps");
    await expect(entries(one)).toHaveCount(1);
    await expect(one.page.getByText("may clear My maps")).toHaveCount(count);
    await one.press("Close");
  }

  // Playing and looking have changed the entry's link since the export.
  await app.press("Step");
  await app.press("Tactics");
  await app.link();
  await app.upload("maps.json", readFileSync(await download.path()));
  await expect(app.page.getByText("Added 0 maps to My maps. 1 was here already.")).toBeVisible();
});

test("a reload just after a stroke on a large map asks first, and loses nothing", async ({ app, page }) => {
  await app.open(blank(1500, 1500), { start: [0, 0], goal: [3, 0], right: { method: "astar" } });
  await app.setBrushSize("40");
  await app.drag([700, 700], [800, 700]);
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expectEntries(app, 1);
  await page.reload();
  await app.shows([750, 700], COLORS.wall);
});

test("entries are renamed, duplicated, deleted and brought back, and travel as one file", async ({
  app,
  other,
  page,
}) => {
  await app.open(...FIELD);
  await app.drag([5, 0]);
  await app.menu("Maps", "My maps");
  await app.press("Rename test.json");
  await app.type("New title", "Gate <b>");
  await app.press("Duplicate Gate <b>");
  await app.press("Delete Gate <b>");
  await expect(entries(app)).toHaveText([/Gate <b> \(copy\)/]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(entries(app)).toHaveCount(2);
  await app.press("Open Gate <b> (copy)");
  await expect(page).toHaveTitle("Gate <b> (copy) · Trilha");

  await app.menu("Maps", "My maps");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export all")]);
  await download.saveAs(test.info().outputPath("maps.json"));
  await other.visit();
  for (const [file, news] of [
    [test.info().outputPath("maps.json"), "Added 2 maps"],
    [test.info().outputPath("maps.json"), "2 were here already"],
    ["tests/formats/maps-1/my-maps.json", "Added 2 maps"],
  ]) {
    await other.upload(file);
    await expect(other.page.getByText(news)).toBeVisible();
  }
  await other.upload("maps.json", JSON.stringify({ format: "trilha-maps", version: 1, maps: [{ title: "Torn" }] }));
  await expect(other.page.getByText("Damaged, and left out: map 1 (Torn)")).toBeVisible();
  await expectEntries(other, 4);
});
