import { blank, expect, test } from "./page";

const MENUS = ["More tools", "Learn", "Maps", "Export", "Share link"];

const VIEWS = {
  Compare: (app) => app.press("Finish"),
  Tactics: (app) => app.example("Chase"),
  Terrain: (app) => app.example("archer and walker"),
  Experiments: async (app) => {
    await app.press("Experiments");
    await expect(app.page.getByRole("table")).toBeVisible();
  },
};

const titleOf = (app) => app.page.locator(".picker h2 button").first();

/** Opens each of a view's panels of settings in turn, unfolded. */
async function inEachPanel(app, check) {
  for (const button of await app.page.locator(".panel-button").all()) {
    await button.click();
    await app.showMoreSettings();
    await check(await app.page.locator(".settings").getAttribute("aria-label"));
  }
  await app.press("Close the settings");
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme}`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });
    test.describe.configure({ timeout: 180_000 });

    test("axe finds nothing in any view, with its picker or its settings open", async ({ app, page }) => {
      await app.visit();
      for (const [name, show] of Object.entries(VIEWS)) {
        await show(app);
        await inEachPanel(app, (panel) => app.audit(`${name}: ${panel}`));
        await titleOf(app).click();
        await app.audit(`${name}: the picker`);
        await page.keyboard.press("Escape");
      }
    });

    test("axe finds nothing in any menu or dialog, or in a lesson", async ({ app, page }) => {
      await app.visit("?lesson=genetic");
      await app.press("Finish");
      await app.audit("a lesson");
      for (const menu of MENUS) {
        await app.press(menu);
        await app.audit(menu);
        await page.keyboard.press("Escape");
      }
      for (const [dialog, open] of [
        ["My maps", () => app.menu("Maps", "My maps")],
        [
          "importing",
          () => app.upload("costs.csv", "1,2\n3,4").then(() => expect(app.button("Open this map")).toBeEnabled()),
        ],
        ["shortcuts", () => page.keyboard.press("?")],
      ]) {
        await open();
        await expect(page.getByRole("dialog")).toBeVisible();
        await app.audit(dialog);
        await page.keyboard.press("Escape");
      }
    });

    test("axe finds nothing in any card", async ({ app }) => {
      const left = { search: { formula: "2 * dx" } };
      await app.open(blank(9, 7), { start: [0, 3], goal: [8, 3], left, position: { left: 3, right: 3 } });
      await app.audit("Heuristic");
      for (const [side, cards] of Object.entries({
        Left: ["Code", "Open list"],
        Right: ["Code", "Population", "Parents", "Charts"],
      })) {
        for (const card of cards) {
          await app.toggleCard(card, side);
          await app.audit(card);
        }
        await app.press("Show both panes");
      }
      await app.pick("Race them all");
      await expect(app.button("Run the race")).toBeVisible();
      await app.audit("Race");
      await app.example("Sneak past the guards");
      await app.audit("Trade-offs");
      await app.example("archer and walker");
      await app.toggleCard("Elevation");
      await app.audit("Elevation");
    });
  });
}

test("a map is drawn, run and shared by keyboard alone", async ({ app, page }) => {
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2] });
  const keys = async (all) => {
    for (const key of all.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (target, key) => {
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((node) => node === document.activeElement));
      presses++
    )
      await keys(key);
    await expect(target).toBeFocused();
  };
  await tabTo(app.canvas(), "Tab");
  await expect(app.pane()).toContainText("0, 2: start");
  await keys("ArrowRight ArrowRight ArrowRight ArrowUp Shift+ArrowDown Shift+ArrowDown Shift+ArrowDown");
  await expect(app.pane()).toContainText("3, 4: wall");
  await keys("Control+ArrowRight g Enter End");
  await expect(app.status()).toContainText("12 cost");
  await expect(app.status()).toHaveAttribute("aria-live", "polite");
  await keys("Escape ArrowLeft");
  await expect(app.status()).not.toContainText("12 cost");
  await tabTo(app.button("Share link"), "Shift+Tab");
  await keys("Enter");
  await expect(app.field("Link")).toHaveValue(/#v1\./);
  expect((await app.saved()).map.rows).toEqual([".......", "...#...", "...#...", "...#...", "...#..."]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("every view and menu fits, and a tap draws", async ({ app, page }) => {
    const fits = async (place) =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(390);
    await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2], title: "W".repeat(80) });
    await page.touchscreen.tap(...(await app.point([3, 2])));
    await app.button("Finish").tap();
    await expect(app.status()).toContainText("8 cost");
    for (const [name, show] of Object.entries(VIEWS)) {
      await show(app);
      await fits(name);
      await inEachPanel(app, (panel) => fits(`${name}: ${panel}`));
    }
    await app.press("Compare");
    for (const menu of [titleOf(app), ...MENUS.map(app.button)]) {
      await menu.tap();
      await expect(page.locator(".panel")).toBeInViewport({ ratio: 1 });
      await fits(await menu.textContent());
      await page.keyboard.press("Escape");
    }
  });
});

test("Play is a few Tabs from the map, and the arrows move within the population", async ({ app, page }) => {
  await app.open(blank(9, 7), { start: [0, 3], goal: [8, 3] });
  await app.toggleCard("Population", "Right");
  await app.card("Ranking").getByRole("button", { name: /^#1 / }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.card("Fitness terms")).toContainText("Why #2");
  await app.canvas("Right").focus();
  let tabs = 0;
  for (; (await page.evaluate(() => document.activeElement.textContent)) !== "Play"; tabs++)
    await page.keyboard.press("Tab");
  expect(tabs).toBeLessThanOrEqual(15);
});
