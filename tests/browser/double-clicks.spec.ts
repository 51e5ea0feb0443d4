import { readFileSync } from "node:fs";
import { blank, COLORS, expect, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];
/** Long enough for the page to have changed under the pointer. */
const SLOWLY = { delay: 120 };

test("a double-click deletes one map, and several deletions are undone", async ({ app, page }) => {
  const [{ link }] = JSON.parse(readFileSync("tests/formats/maps-1/my-maps.json", "utf8")).maps;
  const maps = Array.from({ length: 20 }, (_, day) => ({ edited: new Date(2020, 0, day + 1), link }));
  await app.visit();
  await app.upload("maps.json", JSON.stringify({ format: "trilha-maps", version: 1, maps }));
  await expect(page.getByText("Added 20 maps")).toBeVisible();
  await app.menu("Maps", "My maps");
  const rows = page.locator(".saved-maps li");
  await expect(rows).toHaveCount(20);
  const dates = await rows.locator("time").allTextContents();
  for (const left of [19, 18]) {
    await rows
      .nth(2)
      .getByRole("button", { name: /^Delete/ })
      .dblclick(SLOWLY);
    await expect(rows).toHaveCount(left);
  }
  await app.press("Close");
  await app.menu("Maps", "My maps");
  for (const back of [19, 20]) {
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await expect(rows).toHaveCount(back);
  }
  await expect(rows.locator("time")).toHaveText(dates);
});

test("a double-click draws, answers and edits a lesson once, while Step and Undo count each press", async ({
  app,
  page,
}) => {
  await app.open(...FIELD);
  await app.button("Step").click({ clickCount: 4 });
  await expect(app.status()).toContainText("Expansion 4 of");
  for (const x of [5, 6]) await page.mouse.dblclick(...(await app.point([x, 0])), SLOWLY);
  for (const x of [5, 6]) await app.shows([x, 0], COLORS.wall);
  await app.button("Undo").dblclick();
  await app.shows([5, 0], COLORS.ground);

  await app.pane().getByRole("button", { name: "Predict" }).click();
  const question = page.getByRole("region", { name: "Prediction", exact: true });
  await app.painted("Prediction");
  await page.mouse.dblclick(...(await app.point([5, 3], "Prediction")), SLOWLY);
  await expect(question).toContainText("question 2");
  await app.button("Show me").dblclick(SLOWLY);
  await app.button("Stop here").dblclick(SLOWLY);
  await expect(question).toContainText("1 of 2 right at the first try");
  await app.press("Done");

  await app.press("Learn");
  await page.getByRole("button", { name: "Write a lesson" }).click();
  const steps = app.card("Lesson editor").getByRole("button", { name: /^Step \d/ });
  for (const [place, text] of ["one", "two", "three"].entries()) {
    await app.button("Add this frame as a step").dblclick(SLOWLY);
    await expect(steps).toHaveCount(place + 1);
    await app.field("Step text").fill(text);
  }
  await app.field("Task").selectOption("walls");
  await expect(app.field("Task")).toHaveAccessibleDescription(/A\* always finds the cheapest route/);
  await expect(app.field("Task")).toHaveValue("watch");
  for (const left of ["two", "one"]) {
    await app.button("Delete the step").dblclick(SLOWLY);
    await expect(app.field("Step text")).toHaveValue(left);
  }
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(app.field("Step text")).toHaveValue("two");
  await app.press("Restore the deleted step");
  await expect(app.field("Step text")).toHaveValue("three");
  await expect(steps).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a double tap draws once, and steps twice", async ({ app, page }) => {
    await app.open(...FIELD);
    const device = await page.context().newCDPSession(page);
    const doubleTap = async ([x, y]) => {
      // The taps carry their own times, so a busy machine cannot part them.
      const now = Date.now() / 1000;
      for (const [place, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x, y }] : [];
        await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + place * 0.06 });
      }
    };
    await app.painted();
    await doubleTap(await app.point([5, 0]));
    const { x, y } = await app.button("Step").boundingBox();
    await doubleTap([x + 15, y + 15]);
    await expect(app.status()).toContainText("Expansion 2 of");
    await app.shows([5, 0], COLORS.wall);
  });
});
