import { readFileSync } from "node:fs";
import { blank, COLORS, expect, Playground, storeAsFirstRelease, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];
const entries = (app) => app.page.getByRole("list", { name: "Maps" }).getByRole("listitem");

async function expectEntries(app, count) {
  await app.press("My maps");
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
  await app.press("Surround");
  await app.press("Step");
  await expectEntries(app, 0);
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.example("A maze");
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
  await app.press("My maps");
  await expect(entries(app)).toHaveCount(2);
  await entries(app).last().getByRole("button", { name: /^Open/ }).click();
  await app.shows([7, 6], COLORS.wall);
  await app.shows([3, 6], COLORS.ground);
});

test("what the first release stored becomes the first entry, once", async ({ app, page }) => {
  const stored = readFileSync("tests/formats/storage/trilha.work.txt", "utf8").trim();
  await app.visit(`#${stored}`);
  const expected = await app.saved();
  // A page of the same origin, on which the playground is not running.
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("blank");
  await page.evaluate(storeAsFirstRelease, stored);
  for (const _ of ["moved", "found"]) {
    await app.visit();
    expect(await app.saved()).toEqual(expected);
    await expectEntries(app, 1);
  }
});

test("a reload just after a stroke on a large map asks first, and loses nothing", async ({ app, page }) => {
  await app.open(blank(1500, 1500), { start: [0, 0], goal: [3, 0], right: { method: "astar" } });
  await app.field("Brush size").fill("40");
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
  await app.press("My maps");
  await app.press("Rename test.json");
  await app.type("New title", "Gate <b>");
  await app.press("Duplicate Gate <b>");
  await app.press("Delete Gate <b>");
  await expect(entries(app)).toHaveText([/Gate <b> \(copy\)/]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(entries(app)).toHaveCount(2);
  await app.press("Open Gate <b> (copy)");
  await expect(page).toHaveTitle("Gate <b> (copy) · Trilha");

  await app.press("My maps");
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
