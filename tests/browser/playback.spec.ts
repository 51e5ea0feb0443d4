import { blank, COLORS, expect, shared, test } from "./page";

const CORRIDOR = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];

test("a first visit plays an example on which the GA improves and arrives", async ({ app }) => {
  await app.visit();
  await app.press("Pause");
  await app.press("Reset");
  await expect(app.status("Right")).toContainText(/Generation 0 of 100.* 0 \/ 80 reach/);
  await app.press("Finish");
  await expect(app.status("Right")).toContainText(/Generation 100 of 100.*\d% over optimal/);
  await expect(app.status()).toContainText("30 steps");
});

test("the canvas shows the open set, the closed set and the route, and Back restores it", async ({ app }) => {
  // So wide that no values are written over the colours.
  await app.open(blank(24, 7), CORRIDOR[1]);
  for (let step = 0; step < 3; step++) await app.press("Step");
  await expect(app.status()).toContainText("3 expanded 8 open");
  await app.shows([3, 3], COLORS.astar);
  await app.shows([6, 3], COLORS.ground);
  const [open, closed] = [await app.color([2, 2]), await app.color([2, 3], "Left", 0.2)];
  expect(new Set([open, closed, COLORS.ground]).size).toBe(3);
  await app.shows([4, 3], open);
  const third = await app.picture();

  await app.press("Step");
  await expect(app.status("Right")).toContainText("Generation 4 of");
  await app.press("Back");
  await expect.poll(() => app.picture()).toBe(third);
  await app.press("Finish");
  await expect(app.status()).toContainText("9 steps");
  await app.shows([6, 3], COLORS.astar);
});

test("keys, sliders and the chart move the runs", async ({ app, page }) => {
  await app.open(...CORRIDOR);
  await app.press("Reset");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.status()).toContainText("Expansion 1 of 10");
  await app.pane("Right").getByRole("slider", { name: "Timeline" }).fill("37");
  await expect(app.status("Right")).toContainText("Generation 37 of");
  await app.toggleCard("Charts", "Right");
  await page.locator(".pickable .u-over").first().click();
  await expect(app.status("Right")).toContainText("Generation 50 of");
  await app.toggleCard("Charts", "Right");
  await expect(app.status()).toContainText("Expansion 1 of 10");
  await app.field("Speed").selectOption("8");
  await app.press("Step");
  await page.keyboard.press("Space");
  await expect(app.status("Right")).toContainText("Generation 100 of");
  await expect(app.button("Play")).toBeVisible();
});

test("the agent travels the final route", async ({ app }) => {
  await app.open(blank(40, 5), { start: [0, 2], goal: [39, 2] });
  await app.press("Finish");
  await expect(app.status()).toContainText("39 steps");
  const first = await app.picture();
  await expect.poll(() => app.picture()).not.toBe(first);
});

test("a goal that is walled in gives no route, and the GA says so at once", async ({ app }) => {
  await app.open(["...#.", "...#.", "...#."], { start: [0, 0], goal: [4, 1] });
  await expect(app.status("Right")).toContainText(/No route.*nearest reachable cell is \(2, 1\)/);
  await app.press("Finish");
  await expect(app.status()).toContainText(/9 expanded No route.*\(2, 1\)/);
});

test("a map of one cell works", async ({ app }) => {
  await app.open(["."], { start: [0, 0], goal: [0, 0] });
  await app.press("Finish");
  for (const side of ["Left", "Right"]) await expect(app.status(side)).toContainText("0 steps 0 cost");
});

test("Pause and Reset get through a long run on a large map", async ({ app }) => {
  await app.visit();
  await app.options("Right");
  await app.type("Generations", "100000");
  await app.upload(shared("data/movingai/Aftershock.map"));
  await expect(app.status("Right")).toContainText("4-way optimum");
  await app.press("Pause");
  await app.press("Finish");
  await app.press("Reset");
  await expect(app.status("Right")).toContainText("Generation 0 of 100000");
  await app.idle();
});

test("every example plays to its end", async ({ app, page }) => {
  test.slow();
  await app.visit();
  await app.press("Maps");
  const titles = await page.getByRole("group", { name: "Examples" }).locator("strong").allTextContents();
  await page.keyboard.press("Escape");
  expect(titles.length).toBeGreaterThan(6);
  for (const title of titles) {
    await app.example(title);
    await app.press("Finish");
    await app.idle();
    await expect(app.status(), title).toContainText(/ (\d+) of \1\./);
    await expect(app.alert()).toHaveCount(0);
  }
});

test("a pane says that it is working for as long as its frame is late", async ({ app, page }) => {
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2] });
  const inWorkers = (script) => Promise.all(page.workers().map((worker) => worker.evaluate(script)));
  await inWorkers("self.held = []; self.answer = onmessage; onmessage = (event) => held.push(event)");
  await app.press("Step");
  await expect(app.pane().getByText("Working…")).toBeVisible();
  await inWorkers("onmessage = answer; held.forEach(answer)");
  await expect(app.status()).toContainText("Expansion 1 of");
  await expect(page.getByText("Working…")).toHaveCount(0);
});
