import { readFileSync } from "node:fs";
import { blank, cli, expect, test } from "./page";

const ENDS = { start: [0, 1], goal: [4, 1] };

async function openByHand(app) {
  await app.open(blank(5, 3), ENDS);
  await app.options();
  await app.page.getByText("By hand").click();
}

test("a formula is judged as it is typed, and a mistake leaves the last good run", async ({ app, page }) => {
  await openByHand(app);
  const [field, verdict] = [app.field("h ="), app.card("The heuristic, left")];
  await field.pressSequentially("2 * dx");
  await expect(verdict).toContainText(
    "h is too high in 10 cells. At (0, 1) it is 8, but the goal can be reached from there for 4.",
  );
  await expect(verdict).toContainText("h falls too far on 12 moves.");

  await field.pressSequentially(" + dz");
  await expect(app.alert().locator("mark")).toHaveText("dz");
  await expect(app.pane().locator("header small")).toHaveText("h = 2 * dx");
  await app.audit();

  await field.fill("1 / (x - 2)");
  await expect(app.alert()).toContainText("not a number at (2, 0)");
  await field.fill("dx * (x % 2)");
  await expect(app.status()).toContainText("h is admissible here, but not consistent.");
  await app.field("Check h").selectOption("true-cost");
  await expect(app.pane().getByRole("list", { name: "Legend" })).toContainText("True cost, 0 to 5");

  await page.goto(await app.link());
  await page.reload();
  await app.options();
  await expect(field).toHaveValue("dx * (x % 2)");
  await field.fill("");
  await expect(verdict).toContainText("Consistent.");
  await app.press("Undo");
  await expect(field).toHaveValue("dx * (x % 2)");
});

test("ties and order reach the sentence, the link and the answer key", async ({ app }) => {
  await openByHand(app);
  await app.pick("Dijkstra");
  await app.field("Ties").selectOption("oldest");
  await app.type("Order", "n e s");
  await expect(app.alert()).toHaveText("The order leaves out W.");
  await app.type("Order", "n e s w");
  await app.press("Step");
  await app.press("Step");
  await expect(app.sentence()).toContainText(
    /Expanded \(0, 0\).* It tied with 2 other open cells, and a tie goes to the oldest\./,
  );
  const rows = readFileSync(await app.download("Trace as CSV"), "utf8")
    .trim()
    .split("\n");
  expect(rows.slice(0, 5)).toEqual(["step,x,y,g,h,f", "1,0,1,0,0,0", "2,0,0,1,0,1", "3,1,1,1,0,1", "4,0,2,1,0,1"]);
  const { trace } = cli("solve", await app.link(), "--trace");
  expect(rows.slice(1)).toEqual(trace.map(({ cell, g, h, f }, index) => [index + 1, ...cell, g, h, f].join()));
});

test("a verdict comes while the other pane is still playing", async ({ app }) => {
  await app.open(blank(5, 3), { ...ENDS, right: { method: "paper", genetic: { generations: 100_000 } } });
  await app.options();
  await app.page.getByText("By hand").click();
  await app.type("h =", "dx");
  await app.pane().getByLabel("Timeline").press("End");
  await app.press("Play");
  await expect(app.status()).toContainText("over optimal");
  await app.type("h =", "dx + 1");
  await app.type("h =", "3 * dx");
  await expect(app.card("The heuristic, left")).toContainText("At (0, 1) it is 12");
  await expect(app.button("Pause")).toBeVisible();
});
