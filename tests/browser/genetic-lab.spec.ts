import { readFileSync } from "node:fs";
import { blank, cli, expect, test } from "./page";

const evolving = (method) => [
  blank(12, 7),
  { start: [1, 3], goal: [10, 3], right: { method }, position: { right: 5 } },
];

for (const method of ["paper", "modern", "hybrid"]) {
  test(`an individual of the ${method} GA is drawn, taken apart and followed back`, async ({ app }) => {
    await app.open(...evolving(method));
    await app.toggleCard("Population", "Right");
    await app.painted("Right");
    const before = await app.picture("Right");
    const child = app.card("Ranking").getByRole("button", { name: /×/ }).first();
    const [, rank, mother] = /^#(\d+).*#(\d+) ×/.exec(await child.textContent());
    await child.click();
    await expect(app.card("Fitness terms")).toContainText(`Why #${rank} scores`);
    const numbers = (text) => Number(text.replace(/,/g, ""));
    const terms = (await app.card("Fitness terms").locator("dd").allTextContents()).map(numbers);
    const [, total] = /scores (-?[\d,.]+)/.exec(await app.card("Fitness terms").locator("h2").innerHTML());
    expect(terms.reduce((sum, term) => sum + term)).toBeCloseTo(numbers(total), 1);
    await expect.poll(() => app.picture("Right")).not.toBe(before);

    await app.toggleCard("Parents", "Right");
    await expect(app.card("Making")).toContainText(/Cut after move \d+/);
    await app.painted("Right");
    const gene = app.card("Making").locator(".gene.moved").last();
    const cell = /to \((\d+), (\d+)\)/
      .exec(await gene.getAttribute("title"))
      .slice(1)
      .map(Number);
    const unlit = await app.color(cell, "Right");
    await gene.hover();
    await expect.poll(() => app.color(cell, "Right")).not.toBe(unlit);

    await app.press("Parent A");
    await expect(app.status("Right")).toContainText("Generation 4 of");
    await app.toggleCard("Population", "Right");
    await expect(app.card("Fitness terms")).toContainText(`Why #${mother} scores`);
  });
}

test("the heat map, the other charts, and evolving past the end", async ({ app }) => {
  await app.open(...evolving("hybrid"));
  await app.toggleCard("Population", "Right");
  await app.painted("Right");
  const lines = await app.picture("Right");
  await app.field("Heat map").check();
  await expect.poll(() => app.picture("Right")).not.toBe(lines);
  await app.toggleCard("Charts", "Right");
  await app.press("Route cost");
  await expect(app.card("Charts")).toContainText("Greedy seed");
  await app.press("Finish");
  await app.press("Keep evolving");
  await expect(app.status("Right")).toContainText(/Generation 1\d[1-9] of 200/);
});

test("Table 1 reruns in a click, and a run opens in Compare", async ({ app }) => {
  await app.visit();
  await app.press("Experiments");
  await expect(app.card("Results")).toContainText("Finished: 120 of 120");
  await app.button("10 runs").first().click();
  const run = app.page.getByRole("button", { name: /^Seed \d+: \d/ }).first();
  const [, cost] = /: (\d+)/.exec(await run.textContent());
  await run.click();
  await expect(app.status("Right")).toContainText(` ${cost} cost`);
  await app.press("Experiments");
  await app.experiment("Figure 14");
  await expect(app.card("Both routes")).toBeVisible();
});

test("a sweep's link reproduces it, in another browser and on the command line", async ({ app, other }) => {
  await app.open(...evolving("paper"));
  await app.press("Experiments");
  await app.experiment("Your own sweep");
  await app.type("Values", "6, 12");
  await app.type("Seeds", "3");
  await app.press("Run");
  await expect(app.card("Results")).toContainText("Finished: 12 of 12");
  const link = await app.link();
  await other.visit(link);
  await expect(other.card("Results")).toContainText("Finished: 12 of 12");
  const costs = ({ page }) => page.locator("tbody td:nth-child(5) b").allTextContents();
  expect(await costs(other)).toEqual(await costs(app));
  const native = cli("experiment", link).rows.map(({ cost }) => cost.mean);
  for (const [row, cost] of (await costs(app)).entries()) expect(Math.abs(cost - native[row])).toBeLessThan(0.051);
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Export CSV")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(5);
});

test("an empty or oversized sweep is refused, and a cancelled one keeps its rows", async ({ app }) => {
  await app.visit();
  await app.press("Experiments");
  await app.experiment("Your own sweep");
  for (const [seeds, reason] of [
    ["0", /seed/],
    ["1000000", /100,000/],
  ]) {
    await app.type("Seeds", seeds);
    await app.press("Run");
    await expect(app.alert()).toContainText(reason);
  }
  await app.type("Seeds", "9000");
  await app.press("Run");
  await expect(app.card("Results")).toContainText(/Running: [1-9]\d+ of 54,000/);
  await app.press("Cancel");
  await expect(app.card("Results")).toContainText(/Cancelled: [1-9]/);
  await expect(
    app
      .card("Results")
      .getByRole("button", { name: /^[1-9]\d* runs/ })
      .first(),
  ).toBeVisible();
});

test("a chosen individual has its own figures, in sight and in the link", async ({ app, other }) => {
  await app.open(...evolving("paper"));
  await app.toggleCard("Parents", "Right");
  await app.card("Ranking").getByRole("button", { name: /^#77 / }).click();
  await expect(app.status("Right")).toContainText("those of #77");
  await other.visit(await app.link());
  await other.toggleCard("Population", "Right");
  await expect(other.status("Right")).toHaveText(await app.status("Right").textContent());
  await app.press("Parent A");
  await expect(app.status("Right")).toContainText("Generation 4 of");
  for (const { card } of [app, other]) {
    await card("Ranking").scrollIntoViewIfNeeded();
    await expect(card("Ranking").getByRole("button", { pressed: true })).toBeInViewport();
  }
});

test("Generations shows what Keep evolving added, and replaces it", async ({ app }) => {
  await app.open(...evolving("modern"));
  await app.press("Finish");
  await app.toggleCard("Charts", "Right");
  await app.press("Keep evolving");
  await app.options("Right");
  await expect(app.field("Generations")).toHaveValue("200");
  await app.type("Generations", "20");
  await expect(app.status("Right")).toContainText(/Generation \d+ of 20\./);
});

test("a sweep belongs to its inputs", async ({ app }) => {
  const experiment = { name: "sweep", sweep: { methods: ["modern"], seeds: 2 } };
  await app.open(blank(12, 7), { start: [1, 3], goal: [10, 3], experiment });
  const [results, optimum] = [app.card("Results"), app.page.locator("tbody td:nth-child(6)").first()];
  await app.press("Experiments");
  await expect(results).toContainText("Finished: 6 of 6");
  await app.experiment("Table 1");
  await expect(results).toContainText("Finished: 120 of 120");
  await app.button("10 runs").first().click();
  await app.page.getByRole("button", { name: /^Seed 1:/ }).click();
  await app.press("Experiments");
  await app.experiment("Your own sweep");
  await expect(optimum).toHaveText("9");
  await app.press("Compare");
  await app.drag([5, 3]);
  await app.press("Experiments");
  await expect(optimum).toHaveText("11");
  await app.press("Options");
  await app.type("Seeds", "9000");
  await expect(results).toContainText("Out of date");
  await app.button("Run").dblclick();
  await app.press("Cancel");
  await expect(results).toContainText("Cancelled");
  await app.page.waitForTimeout(500);
  await expect(results).toContainText("Cancelled");
});

test("the lesson on the hybrid shows evolution at work, and its wall leaves a route", async ({ app }) => {
  await app.visit("?lesson=hybrid");
  for (const step of [2, 3]) {
    await app.press("Next");
    await expect(app.card("Lesson")).toContainText(`${step} of 5`);
  }
  await app.press("Finish");
  await expect(app.status("Right")).toContainText(/Seeding saved [1-9].*, and evolution [1-9]/);
  await app.press("Next");
  await expect(app.card("Lesson")).toContainText("4 of 5");
  app.size = [27, 19];
  await app.drag([13, 0], [13, 7], "Right");
  await expect(app.status("Right")).toContainText(/ [23]\d(\.\d+)? cost/);
});
