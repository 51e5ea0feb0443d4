import { blank, expect, test } from "./page";

test("a tree search lists a node twice, and an early goal test shows its gap to the optimum", async ({ app, page }) => {
  await app.visit();
  await app.example("Romania: a graph");
  await app.options();
  await page.getByText("By hand").click();
  await app.field("Tree search").check();
  await app.press("Close the settings");
  await app.pane().getByLabel("Timeline").press("End");
  await expect(app.status()).toContainText("418 cost");
  await expect(app.status()).toContainText("10 open paths");
  await app.toggleCard("Open list");
  await expect(app.card("Open list, left").getByRole("row", { name: /^\d+ Sibiu/ })).toHaveCount(2);

  await app.options();
  await app.field("Goal test").selectOption("early");
  await app.pane().getByLabel("Timeline").press("End");
  await expect(app.status()).toContainText("450 cost");
  await expect(app.status()).toContainText("+7.7% over optimal");
});

test("beam search says what it drops, and gives up where a wider beam arrives", async ({ app }) => {
  const left = { method: "beam", search: { beam_width: 1 } };
  await app.open(["...#.", ".###.", "....."], { start: [1, 0], goal: [4, 0], left, position: { left: 1 } });
  await expect(app.sentence()).toContainText("the beam has no room for (0, 0).");
  await app.pane().getByLabel("Timeline").press("End");
  await expect(app.status()).toContainText("The beam is empty, so it gave up.");
  await app.options();
  await app.type("Beam width", "2");
  await app.pane().getByLabel("Timeline").press("End");
  await expect(app.status()).toContainText("9 cost");
});

test("a facing prices the first turn", async ({ app, page }) => {
  await app.open(blank(4, 3), { start: [0, 2], goal: [0, 0], route: { turn_penalty: 10 } });
  await app.mapSettings();
  await page.getByText("Turns, unit size and more").click();
  await app.field("Starts facing").selectOption("E");
  await app.pane().getByLabel("Timeline").press("End");
  await expect(app.status()).toContainText("12 cost");
});
