import { readFileSync } from "node:fs";
import { blank, COLORS, expect, test } from "./page";

const SMALL = [blank(8, 5), { start: [1, 2], goal: [6, 2], right: { method: "bfs" } }];

const lit = (app, side = "left") => app.card(`Code, ${side}`).locator("[aria-current]");

test("a search is followed line by line, forwards and back, beside its list and tree", async ({ app, page }) => {
  await app.open(...SMALL);
  await app.toggleCard("Code");
  await expect(lit(app)).toContainText("open the start");
  for (const line of ["lowest g + h", "if c is the goal", "open n"]) {
    await app.press("Next line");
    await expect(lit(app)).toContainText(line);
  }
  await expect(app.card("Code, left")).toContainText("Neighbour (2, 2), unseen: old g ∞, new g 1.");
  await expect(app.status()).toContainText("1 expanded 1 open");
  await expect(page.locator(".open-list tbody tr")).toHaveCount(1);
  for (const key of "jjjjk") await page.keyboard.press(key);
  await expect(app.status()).toContainText("1 expanded 4 open");
  await app.audit();
  await app.press("Search tree");
  await expect(page.locator(".tree g")).toHaveCount(5);
  await app.audit();
  await app.press("Line back");
  await expect(page.locator(".tree g")).toHaveCount(4);
  await app.press("Step");
  await expect(app.card("Code, left")).toContainText("Expanded (2, 2)");
  await app.toggleCard("Code");
  await expect(app.sentence()).toContainText("Expanded (2, 2)");
});

test("a long open list scrolls to its last cell", async ({ app, page }) => {
  await app.open(blank(200, 200), {
    start: [100, 100],
    goal: [0, 0],
    left: { method: "bfs" },
    right: { method: "astar" },
    position: { left: 15_000 },
  });
  await app.toggleCard("Code");
  const open = (await app.status().textContent()).match(/(\d+) open/)[1];
  expect(Number(open)).toBeGreaterThan(300);
  await page.locator(".open-list").press("End");
  await expect(page.locator(".open-list").getByRole("cell", { name: open, exact: true })).toBeInViewport();
  await expect(app.status()).toContainText("Expansion 15000 of");
});

test("one child is selected, crossed, mutated and scored", async ({ app }) => {
  await app.open(blank(8, 5), { start: [1, 2], goal: [6, 2] });
  await app.toggleCard("Code", "Right");
  for (const line of ["select parents", "up to a cut", "flip each bit", "score the child", "select parents"]) {
    await app.press("Next line");
    await expect(lit(app, "right")).toContainText(line);
  }
  await expect(app.status("Right")).toContainText("Generation 2 of");
});

test("a clicker presents one pane or two at 1024 × 768, and turns a lesson's pages", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open(...SMALL);
  await app.menu("Learn", /^Present/);
  await app.press("Both");
  await app.field("Speed").focus();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  for (const side of ["Left", "Right"]) {
    await expect(app.status(side)).toContainText("Expansion 2 of");
    await expect(lit(app, side.toLowerCase())).toBeInViewport({ ratio: 0.9 });
    expect((await app.canvas(side).boundingBox()).height / 5).toBeGreaterThan(52);
  }
  await app.audit();
  await app.press("Line");
  await page.keyboard.press("PageDown");
  await expect(lit(app, "right")).toContainText("the oldest in the queue");
  await page.keyboard.press("Escape");
  await expect(app.button("Learn")).toBeFocused();

  await app.visit("?lesson=breadth-first");
  await app.menu("Learn", /^Present/);
  await app.press("Finish");
  await app.idle();
  await page.keyboard.press("PageDown");
  await expect(app.card("Lesson")).toContainText("2 of");
  await app.press("Lesson page");
  await page.keyboard.press("PageUp");
  await expect(app.card("Lesson")).toContainText("1 of");
});

test("on a laptop the map stays in sight, and a pane fills the width and the picture", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open(blank(8, 5), { start: [1, 2], goal: [6, 2], position: { left: 3, right: 3 } });
  for (const part of [app.canvas(), app.sentence(), app.button("Play")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await app.toggleCard("Population", "Right");
  await app.card("Ranking").getByRole("button", { name: /^#30 / }).click();
  await expect(app.canvas("Right")).toBeInViewport({ ratio: 1 });
  await app.toggleCard("Population", "Right");

  const { width } = await app.pane().boundingBox();
  await app.pane().getByRole("button", { name: "Fill the width" }).click();
  expect((await app.pane().boundingBox()).width).toBeGreaterThan(2 * width);
  // The start gives way to its values.
  await expect.poll(() => app.color([1, 2])).not.toBe(COLORS.start);
  const picture = readFileSync(await app.download("SVG"), "utf8");
  expect(picture).toMatch(/>g 0<.*>h 5<.*text-anchor="middle">7</);
  expect(picture).not.toContain("Genetic");
  await app.pick("Breadth-first");
  await app.idle();
  expect(readFileSync(await app.download("SVG"), "utf8")).not.toMatch(/>h \d/);
});

/** Runs in the page, and does to its text what a browser's translation does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentNode }) => data.trim() && parentNode.nodeName !== "FONT")) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data.toUpperCase();
    outer.append(inner);
    text.replaceWith(outer);
  }
}

test("the page keeps updating while it is translated", async ({ app, page }) => {
  await app.open(...SMALL);
  const counter = app.pane().locator(".timeline span");
  for (const step of [1, 2]) {
    await page.evaluate(translate);
    await expect(counter).toHaveText(new RegExp(`^EXPANSION ${step - 1} OF \\d+$`));
    await page.keyboard.press("ArrowRight");
    await expect(counter).toHaveText(new RegExp(`^Expansion ${step} of \\d+$`));
  }
  await expect(app.pane("Right").locator("h2")).toHaveText("BREADTH-FIRST");
  await app.press("BREADTH-FIRST");
  await page.evaluate(translate);
  await page.getByText("DIJKSTRA", { exact: true }).click();
  await expect(app.pane("Right").locator("h2")).toHaveText("Dijkstra");
});
