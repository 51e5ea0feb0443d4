import AxeBuilder from "@axe-core/playwright";
import { blank, expect, test } from "./page";

const VIEWS = {
  Compare: (app) => app.press("Finish"),
  Tactics: (app) => app.example("Chase"),
  Terrain: (app) => app.example("archer and walker"),
  Experiments: async (app) => {
    await app.press("Experiments");
    await expect(app.page.getByRole("table")).toBeVisible();
  },
};

async function audit(app, place) {
  await app.idle();
  const { violations } = await new AxeBuilder({ page: app.page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      place,
    )
    .toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in any view or dialog, in the ${colorScheme}`, async ({ app, page }) => {
    test.setTimeout(180_000);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.visit("?lesson=genetic");
    for (const [name, show] of Object.entries(VIEWS)) {
      await show(app);
      await app.showMoreSettings();
      await app.press(name === "Compare" ? "Export" : "Share link");
      await audit(app, name);
      await page.keyboard.press("Escape");
    }
    await app.upload("costs.csv", "1,2\n3,4");
    await expect(app.button("Open this map")).toBeEnabled();
    await audit(app, "importing");
    await page.keyboard.press("Escape");
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
    await audit(app, "shortcuts");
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
      await app.showMoreSettings();
      await fits(name);
    }
    for (const menu of ["Learn", "Examples", "Open", "Export", "Share link"]) {
      await app.button(menu).tap();
      await expect(page.locator(".panel")).toBeInViewport({ ratio: 1 });
      await fits(menu);
    }
  });
});

test("Play is a few Tabs from the map, and the arrows move within the population", async ({ app, page }) => {
  await app.open(blank(9, 7), { start: [0, 3], goal: [8, 3] });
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
