// What is in sight, and how large, on a laptop and on a phone.
import { blank, COLORS, cli, expect, test } from "./page";

const WHOLLY = { ratio: 1 };

/** Runs in the page. */
const controlsInSight = () =>
  [...document.querySelectorAll("button, a[href], input, select, textarea, summary")].filter((control) => {
    const { top, bottom } = control.getBoundingClientRect();
    return control.checkVisibility() && bottom > 0 && top < innerHeight;
  }).length;

/** The rectangle that a map's cells fill, which is smaller than its canvas. */
async function cellsOf(app, side) {
  await app.painted(side);
  const [[left, top], [right, bottom]] = [await app.point([0, 0], side, 0), await app.point(app.size, side, 0)];
  return { left, top, right, bottom, area: (right - left) * (bottom - top) };
}

async function visitFirst(app) {
  await app.visit();
  const { rows } = (await app.saved()).map;
  app.size = [rows[0].length, rows.length];
}

/** Checks that a map is wholly on screen, with nothing over any of its corners. */
async function expectMapInSight(app, side) {
  await expect(app.canvas(side)).toBeInViewport(WHOLLY);
  const { left, top, right, bottom } = await cellsOf(app, side);
  const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
  const uppermost = (_, corners) => corners.map((corner) => document.elementFromPoint(...corner)?.tagName);
  expect(await app.canvas(side).evaluate(uppermost, corners)).toEqual(Array(4).fill("CANVAS"));
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("a first visit is mostly maps, among few controls, and says what it is", async ({ app, page }) => {
    await visitFirst(app);
    await expect(page.getByText("Two ways to find a route. Draw a wall")).toBeInViewport(WHOLLY);
    for (const button of ["Reset", "Finish"]) {
      await app.press(button);
      await app.idle();
      let area = 0;
      for (const side of ["Left", "Right"]) {
        await expectMapInSight(app, side);
        area += (await cellsOf(app, side)).area;
      }
      expect(area / (1366 * 768), button).toBeGreaterThanOrEqual(0.45);
      expect(await page.evaluate(controlsInSight), button).toBeLessThanOrEqual(40);
    }
  });

  test("a pane's title picks its algorithm, and its options change a map that stays in sight", async ({
    app,
    page,
  }) => {
    await visitFirst(app);
    await app.press("Finish");
    for (const [side, title, algorithm] of [
      ["Left", "Dijkstra", "dijkstra"],
      ["Right", "A*", "astar"],
    ]) {
      await app.pick(title, app.pane(side));
      await expect(app.pane(side).getByRole("heading").getByRole("button", { name: title })).toBeFocused();
      await app.press("Finish");
      const { expanded } = cli("solve", await app.link(), "--algo", algorithm);
      await expect(app.status(side)).toContainText(` ${expanded} expanded`);
      await app.options(side);
      await expect(page.locator(".settings")).toHaveAccessibleName(`Options, ${side.toLowerCase()}`);
      await expect(page.locator(".settings")).toBeInViewport(WHOLLY);
      await expectMapInSight(app, side);
    }
    await app.type("Weight", "0");
    await expect(app.status("Right")).toHaveText(await app.status().textContent());
    await expect.poll(() => app.color([0, app.size[1] - 1], "Right")).not.toBe(COLORS.ground);
    await expectMapInSight(app, "Right");
    await page.keyboard.press("Escape");
    await expect(page.locator(".settings")).toHaveCount(0);
    await expect(app.pane("Right").getByRole("button", { name: "Options" })).toBeFocused();
  });

  test("every card opens beside its map, wholly in a low window", async ({ app, page }) => {
    test.slow();
    await page.setViewportSize({ width: 1366, height: 650 });
    const expectBeside = async (name, side) => {
      await app.idle();
      await expect(app.card(name)).toBeVisible();
      await expect(app.canvas(side)).toBeInViewport(WHOLLY);
      const map = await app.canvas(side).boundingBox();
      expect(map.height, name).toBeGreaterThan(250);
      for (const card of await page.locator(".beside > .card").all()) {
        await expect(card, name).toBeInViewport({ ratio: 0.995 });
        expect((await card.boundingBox()).x, name).toBeGreaterThan(map.x + map.width);
      }
    };
    const openEach = async (side, cards) => {
      for (const [link, name] of Object.entries(cards)) {
        await app.toggleCard(link, side);
        await expectBeside(name, side);
      }
    };
    await app.visit();
    await app.press("Pause");
    await app.pane().getByRole("slider").fill("40");
    await app.pane("Right").getByRole("slider").fill("40");
    await openEach("Right", { Code: "Code, right", Population: "Ranking", Parents: "Making", Charts: "Charts" });
    await app.toggleCard("Charts", "Right");
    await app.options();
    await page.getByText("By hand").click();
    await app.type("h =", "2 * dx");
    await app.press("Close the settings");
    await openEach("Left", { Code: "Code, left", "Open list": "Open list and tree", Heuristic: "The heuristic" });
    await app.pick("Race them all");
    await expect(app.button("Run the race")).toBeVisible();
    await expectBeside("Race");
    const lastRow = app.card("Race").getByRole("row").last();
    await lastRow.scrollIntoViewIfNeeded();
    for (const part of [lastRow, app.card("Race").getByText("Remark"), app.button("Run the race")])
      await expect(part).toBeInViewport({ ratio: 0.97 });
    await app.example("Sneak past the guards");
    await openEach("Right", { Population: "Ranking", "Trade-offs": "Trade-offs, right" });
    await app.example("archer and walker");
    await openEach("Left", { Elevation: "Elevation" });
  });

  test("Table 1's verdicts are whole beside its options", async ({ app, page }) => {
    await app.visit();
    await app.press("Experiments");
    await app.press("Options");
    await expect(app.card("Results")).toContainText("Finished");
    const [verdicts, options] = [await page.locator("td.judgement").all(), await app.card("Options").boundingBox()];
    expect(verdicts).toHaveLength(12);
    for (const verdict of verdicts) {
      await expect(verdict).toHaveText(/arrives|difference/);
      await expect(verdict).toBeInViewport({ ratio: 0.995 });
      const { x, width } = await verdict.boundingBox();
      expect(x + width).toBeLessThan(options.x);
    }
  });

  test("the arrow keys still steer after a click on a chase's timeline", async ({ app, page }) => {
    const tactics = { behaviour: "chase", agents: [[1, 7]], chase: { evader_speed: 1 } };
    await app.open(blank(24, 15), { view: "tactics", start: [1, 7], goal: [22, 7], tactics });
    await app.tool("Steer");
    const timeline = app.pane().getByRole("slider");
    await timeline.click({ position: { x: 2, y: 8 } });
    await expect(timeline).toBeFocused();
    for (const [tick, key] of ["ArrowLeft", "ArrowUp"].entries()) {
      await page.keyboard.press(key);
      await expect(app.status()).toContainText(`Tick ${tick + 1} of`);
      await app.idle();
    }
    expect(cli("chase", await app.link()).evader.slice(0, 3)).toEqual([
      [22, 7],
      [21, 7],
      [21, 6],
    ]);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the first screen has a map, its picker and Play, and options come up as a sheet", async ({ app }) => {
    await visitFirst(app);
    await expectMapInSight(app);
    for (const button of [app.pane().getByRole("heading").getByRole("button"), app.button(/^(Play|Pause)$/)])
      await expect(button).toBeInViewport(WHOLLY);
    for (const side of ["Left", "Right"]) {
      await app.pane(side).getByRole("button", { name: "Options" }).tap();
      const sheet = app.card(`Options, ${side}`);
      await expect(sheet).toBeInViewport(WHOLLY);
      expect((await sheet.boundingBox()).width).toBe(390);
      await expectMapInSight(app, side);
      await app.button("Close the settings").tap();
    }
  });
});
