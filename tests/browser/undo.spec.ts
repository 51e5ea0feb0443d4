import { blank, COLORS, cli, expect, Playground, shared, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];

test("Undo takes back a stroke and leaves the title and note", async ({ app, page }) => {
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.press("Share link");
  await app.field("Title").fill("Week 1");
  await app.field("Note").fill("Why?");
  await expect(app.card("About this scenario")).toHaveText("Week 1Why?");
  await page.keyboard.press("Escape");
  await app.press("Undo");
  await app.shows([5, 2], COLORS.ground);
  await expect(app.card("About this scenario")).toHaveText("Week 1Why?");
});

test("Undo during a drag ends it, and picture, search and link hold one map", async ({ app, page }) => {
  await app.open(...FIELD);
  await app.press("Finish");
  await page.mouse.move(...(await app.point([5, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await app.point([5, 4])));
  await page.keyboard.press("Control+z");
  await page.mouse.move(...(await app.point([5, 5])));
  await page.mouse.up();
  await app.shows([5, 5], COLORS.ground);
  await expect(app.status()).toContainText(" 9 cost");
  expect(cli("solve", await app.link()).cost).toBe(9);
  expect((await app.saved()).map.rows).toEqual(FIELD[0]);
});

test("a stray paste, or a map with another's problems, leaves the drawing on screen", async ({ app }) => {
  await app.open(...FIELD);
  await app.drag([5, 0]);
  await app.paste("0");
  await expect(app.alert()).toContainText("not a map");
  await app.upload([shared("data/movingai/arena.map"), shared("data/movingai/den312d.map.scen")]);
  await expect(app.alert()).toContainText("den312d");
  await app.shows([5, 0], COLORS.wall);
});

test("a double click opens a map once, and draws nothing on it", async ({ app, page }) => {
  await app.open(...FIELD);
  await app.upload("costs.csv", "1;2,5;0\n1;3;1\n");
  await app.field("Read as").selectOption("costs");
  await app.button("Open this map").dblclick({ delay: 60 });
  await app.hasSize("3 × 2");
  expect((await app.saved()).map.rows).toEqual(["..#", "..."]);
  await page.goBack();
  await app.hasSize("12 × 7");
});

test("sculpting moves ground that is already the highest, and new terrain strands no agent", async ({ app }) => {
  const heights = Array.from({ length: 9 }, (_, y) =>
    Array.from({ length: 9 }, (_, x) => (x === 4 && y === 4 ? 0.5 : 0)),
  );
  await app.open(blank(9, 9), { start: [0, 0], goal: [8, 0], view: "terrain" }, { heights: { levels: heights } });
  for (const [tool, cell] of [
    ["Raise", [4, 4]],
    ["Lower", [0, 8]],
  ]) {
    await app.press(tool);
    await app.drag(cell);
  }
  const sculpted = (await app.saved()).map.heights.levels;
  expect([sculpted[4][4] > 0.5, sculpted[8][0] < 0]).toEqual([true, true]);

  const agents = Array.from({ length: 12 }, (_, x) => [8 + x, 20]);
  const terrain = { tactic: true, landscape: { landform: "ridges" } };
  await app.open(blank(40, 40), {
    goal: [39, 39],
    view: "terrain",
    terrain,
    tactics: { behaviour: "surround", agents },
  });
  await app.mapSettings();
  await app.press("New terrain");
  await expect(app.field("Relief")).toBeVisible();
  expect(cli("surround", await app.link()).paths).toHaveLength(12);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const finger = async (page) => {
    const device = await page.context().newCDPSession(page);
    return (type, ...points) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };

  test("a pinch keeps Redo", async ({ app, page }) => {
    await app.open(...FIELD);
    await app.drag([5, 0]);
    await app.press("Undo");
    const [touch, first, second] = [await finger(page), await app.point([7, 5]), await app.point([8, 5])];
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    await touch("touchEnd");
    await app.press("Redo");
    await app.shows([5, 0], COLORS.wall);
    await app.shows([7, 5], COLORS.ground);
  });

  test("a swipe over an embed scrolls its host, and editing is switched on by choice", async ({ app, page }) => {
    await app.open(...FIELD);
    await app.press("Share link");
    const snippet = await app.field("Embed snippet").inputValue();
    const body = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${snippet}<p style="height: 3000px">`;
    await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto("course");
    const [embed, touch] = [new Playground(page.frameLocator("iframe")), await finger(page)];
    embed.size = app.size;
    await expect(embed.status()).toContainText("Expansion 0");
    const swipe = async () => {
      const [x, y] = await embed.point([5, 5]);
      await touch("touchStart", [x, y]);
      for (const up of [20, 40, 60, 80]) await touch("touchMove", [x, y - up]);
      await touch("touchEnd");
    };
    await swipe();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await embed.press("Edit");
    await expect(embed.button("Undo")).toBeDisabled();
    await page.evaluate(() => scrollTo(0, 0));
    await swipe();
    await embed.press("Undo");
    await expect(embed.button("Undo")).toBeDisabled();
  });
});
