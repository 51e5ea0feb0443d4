import { blank, COLORS, expect, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];
/** Its cells are too small to have values written over their colours. */
const WIDE = [blank(24, 7), FIELD[1]];

test("a fast drag leaves an unbroken wall, solved again under the pointer", async ({ app, page }) => {
  await app.open(...WIDE);
  await app.press("Finish");
  await page.mouse.move(...(await app.point([5, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await app.point([5, 5])));
  await expect(app.status()).toContainText("15 steps");
  await page.mouse.up();
  for (let y = 0; y <= 5; y++) await app.shows([5, y], COLORS.wall, "Right");
  await app.shows([5, 3], COLORS.wall);
  await app.shows([5, 6], COLORS.astar);

  await page.keyboard.press("Control+z");
  await expect(app.status()).toContainText(" 9 steps");
  await page.keyboard.press("Control+Shift+z");
  await expect(app.status()).toContainText("15 steps");
  await app.drag([5, 3]);
  await expect(app.status()).toContainText(" 9 steps");
});

test("a run in progress keeps its place through an edit", async ({ app }) => {
  await app.open(...FIELD);
  await app.pane().getByRole("slider").fill("4");
  await app.drag([8, 2], [8, 4]);
  await expect(app.status()).toContainText(/Expansion 4 of (?!10\.)/);
});

test("drawing stops when the pointer is released outside the window", async ({ app, page }) => {
  await app.open(...FIELD);
  const [x, y] = await app.point([4, 1]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, -30);
  await page.mouse.up();
  await page.mouse.move(...(await app.point([8, 5])), { steps: 4 });
  await app.shows([4, 0], COLORS.wall);
  await app.shows([8, 5], COLORS.ground);
});

test("costs, a wide brush, the eraser and dragging an end", async ({ app }) => {
  await app.open(...WIDE);
  await app.press("Finish");
  await app.tool("Cost");
  await app.setBrushSize("3");
  await app.drag([5, 0], [5, 6]);
  await expect(app.status()).toContainText("9 steps 21 cost");
  await app.tool("Erase");
  await app.drag([5, 3]);
  await expect(app.status()).toContainText("9 steps 9 cost");
  await app.drag([1, 3], [8, 6]);
  await expect(app.status()).toContainText("5 steps 5 cost");
  await app.shows([8, 6], COLORS.start);
});

test("resizing, generating and clearing; a new GA seed keeps the map", async ({ app }) => {
  await app.open(...FIELD);
  await app.mapSettings();
  await app.type("Size", "8x3");
  await app.press("Finish");
  await expect(app.status()).toContainText("6 steps");
  await app.type("Size", "31 × 21");
  await app.field("Layout").selectOption("maze");
  await app.press("Generate");
  await expect(app.status()).toContainText(/\d\d\d steps/);
  const map = (await app.link()).split(".").at(-1);
  await app.options("Right");
  await app.press("New seed");
  await expect(app.field("Seed")).not.toHaveValue("1");
  expect((await app.link()).split(".").at(-1)).toBe(map);
  await app.mapSettings();
  await app.press("Clear");
  await expect(app.status()).toContainText(/ \d\d? steps/);
});

test("the wheel zooms about the pointer, and the right button pans", async ({ app, page }) => {
  await app.open(blank(30, 30), { start: [0, 0], goal: [29, 29] });
  const [x, y] = await app.point([20, 12]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -500);
  await expect(app.button("Fit the map")).toBeEnabled();
  await page.mouse.down({ button: "right" });
  await page.mouse.move(x - 60, y + 40);
  await page.mouse.up({ button: "right" });
  await page.mouse.click(x - 60, y + 40);
  await app.press("Fit the map");
  await app.shows([20, 12], COLORS.wall);
});

for (const deviceScaleFactor of [1.25, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("the map is whole and sharp after a resize, and clicks land", async ({ app, page }) => {
      await app.open(blank(70, 45), { start: [30, 20], goal: [40, 20] });
      await page.setViewportSize({ width: 1100, height: 700 });
      const density = () => app.canvas().evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
      await expect.poll(density).toBeCloseTo(deviceScaleFactor, 2);
      for (const cell of [
        [0, 0],
        [69, 44],
      ])
        await app.drag(cell);
      await app.press("Reset");
      for (const cell of [
        [0, 0],
        [69, 44],
      ])
        await app.shows(cell, COLORS.wall);
      await app.shows([68, 44], COLORS.ground);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test("one finger draws, and two zoom without drawing", async ({ app, page }) => {
    await app.open(...FIELD);
    const device = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => app.point(cell)));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    };
    await touch("touchStart", [5, 0]);
    await touch("touchMove", [5, 4]);
    await touch("touchEnd");
    await app.shows([5, 2], COLORS.wall);
    await touch("touchStart", [7, 5]);
    await touch("touchStart", [7, 5], [8, 5]);
    await touch("touchMove", [5, 5], [10, 5]);
    await touch("touchEnd");
    await app.press("Fit the map");
    await app.shows([7, 5], COLORS.ground);
    await app.shows([5, 2], COLORS.wall);
  });
});

test("a pen draws", async ({ app, page }) => {
  await app.open(...FIELD);
  const device = await page.context().newCDPSession(page);
  const [x, y] = await app.point([6, 1]);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await device.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, pointerType: "pen" });
  }
  await app.shows([6, 1], COLORS.wall);
});
