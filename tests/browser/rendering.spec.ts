import { readFileSync } from "node:fs";
import { blank, COLORS, expect, test } from "./page";

/** In the page: how many separate dark lines cross a row and a column of a canvas or an image file. */
async function linesIn(source) {
  const picture = source.getContext ? source : await createImageBitmap(await (await fetch(source.url)).blob());
  const { left = 0, top = 0, width = picture.width, height = picture.height } = source.getContext ? {} : source;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(picture, -left, -top);
  const count = (...line) => {
    const dark = copy
      .getImageData(...line)
      .data.filter((_, byte) => byte % 4 === 0)
      .map((red) => Number(red < 170));
    return dark.filter((isDark, at) => isDark && !dark[at - 1]).length;
  };
  // One of the two may run along the gap between cells.
  const twice = (at, countAt) => Math.max(countAt(Math.floor(at)), countAt(Math.floor(at) + 3));
  return [twice(0.3 * height, (y) => count(0, y, width, 1)), twice(0.3 * width, (x) => count(x, 0, 1, height))];
}

const SIDE = 1201;
/** Walls along the middle row and column, on odd numbers, and along the last ones. */
const CROSS = Array.from({ length: SIDE }, (_, y) =>
  y === 601 || y === SIDE - 1 ? "#".repeat(SIDE) : `${".".repeat(601)}#${".".repeat(SIDE - 603)}#`,
);

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at ${deviceScaleFactor} device pixels to one`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1280, height: 800 } });

    test("a wall one cell thick shows at every zoom, and in a picture", async ({ app, page }) => {
      await app.open(CROSS, { start: [0, 0], goal: [1, 0], right: { method: "astar" } });
      const onScreen = () => app.canvas().evaluate(linesIn);
      await expect.poll(onScreen).toEqual([2, 2]);

      const url = `data:image/png;base64,${readFileSync(await app.download("Picture as PNG"), "base64")}`;
      const svg = readFileSync(await app.download("Picture as SVG"), "utf8");
      const [, x, y, below] = /<g transform="translate\((\d+) (\d+)\)".*?<svg x="0" y="(\d+)"/.exec(svg).map(Number);
      const map = { url, left: 2 * x, top: 2 * (y + below), width: 1200, height: 1200 };
      expect(await page.evaluate(linesIn, map)).toEqual([2, 2]);

      await app.press("More tools");
      await app.press("Zoom in");
      for (let zooms = 0; zooms < 7; zooms++) {
        await expect.poll(onScreen).toEqual([1, 1]);
        const before = await app.picture();
        await app.press("Zoom in");
        await expect.poll(() => app.picture()).not.toBe(before);
      }
    });
  });
}

test("without OffscreenCanvas the maps are still drawn and exported", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.OffscreenCanvas);
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2] });
  await app.drag([3, 0]);
  await app.shows([3, 0], COLORS.wall);
  expect(readFileSync(await app.download("Picture as PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("the cursor's hint covers no part of the map", async ({ app, page }) => {
  await app.open(blank(7, 5), { start: [0, 0], goal: [6, 2] });
  await app.canvas().press("Enter");
  const [hint, map] = [await page.locator(".cursor-card").boundingBox(), await app.canvas().boundingBox()];
  expect(hint.y + hint.height).toBeLessThanOrEqual(map.y);
});

test("a map is not black while it waits for its first painting", async ({ app, page }) => {
  await page.route("**/render-worker*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await app.visit();
  await app.press("Finish");
  await app.idle();
  const corner = (canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data];
  expect(await app.canvas().evaluate(corner)).toEqual([0, 0, 0, 0]);
});

test("a closed cell keeps its cost round its rim, and the legend names the cost", async ({ app }) => {
  const settings = { start: [0, 0], goal: [29, 0], position: { left: 20 } };
  const costs = [Array.from({ length: 30 }, (_, x) => (x === 5 || x === 25 ? 10 : 1))];
  await app.open(blank(30, 1), settings, { costs });
  await app.shows([25, 0], "#68448d");
  await expect.poll(() => app.color([5, 0], "Left", 0.14)).toBe("#68448d");
  expect(await app.color([5, 0], "Left", 0.3)).toBe(await app.color([6, 0], "Left", 0.3));
  await expect(app.pane().getByRole("list", { name: "Legend" })).toContainText("Cost 10");
});

test.describe("agents", () => {
  const ENDS = { start: [0, 2], goal: [29, 2] };
  /** How many arrowheads have been drawn. They are the only closed paths on the main thread. */
  const drawn = (page) => page.evaluate(() => globalThis.arrowheads);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { closePath } = CanvasRenderingContext2D.prototype;
      globalThis.arrowheads = 0;
      CanvasRenderingContext2D.prototype.closePath = function () {
        globalThis.arrowheads += Number(this.canvas.matches(".map"));
        closePath.call(this);
      };
    }),
  );

  async function comeToRest(page) {
    const isStill = async () => {
      const before = await drawn(page);
      await page.waitForTimeout(700);
      return (await drawn(page)) === before;
    };
    await expect.poll(isStill).toBe(true);
    return drawn(page);
  }

  test("walk a finished search's route when its link opens, and again after Play", async ({ app, page }) => {
    await app.open(blank(30, 5), { ...ENDS, right: { method: "astar" }, position: { left: 99, right: 99 } });
    const link = await app.link();
    await page.goto("about:blank");
    await app.visit(link);
    await expect.poll(() => drawn(page)).toBeGreaterThan(0);
    await app.press("Back");
    const walked = await comeToRest(page);
    await app.press("Play");
    await expect.poll(() => drawn(page)).toBeGreaterThan(walked);
  });

  test("walk after a step, which is still one generation", async ({ app, page }) => {
    await app.open(blank(30, 5), { ...ENDS, position: { right: 7 } });
    const walked = await comeToRest(page);
    await app.press("Step");
    await expect.poll(() => drawn(page)).toBeGreaterThan(walked + 20);
    await comeToRest(page);
    await expect(app.status("Right")).toContainText("Generation 8 of 100");
  });

  test("stay away under reduced motion", async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(blank(30, 5), ENDS);
    await app.press("Step");
    await expect(app.status("Right")).toContainText("Generation 1 of 100");
    expect(await comeToRest(page)).toBe(0);
  });
});

test.describe("the 3D view", () => {
  const solid = (app) => app.card("3D view").locator("canvas");
  const heights = { levels: Array(12).fill(Array.from({ length: 12 }, (_, x) => x / 10)) };
  const middle = (canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
    const [, green, blue] = copy.getImageData(0, 0, 1, 1).data;
    return green > blue + 8 ? "ground" : "blank";
  };

  test("stands no one where a chase's pursuer set off", async ({ app }) => {
    const tactics = {
      behaviour: "chase",
      agents: [[0, 0]],
      chase: { strategy: "direct", orders: [{ tick: 0, to: [11, 0] }] },
    };
    const settings = { view: "terrain", terrain: { tactic: true }, start: [0, 0], goal: [11, 0], tactics };
    await app.open(blank(12, 12), { ...settings, position: { tactic: 9 } }, { heights });
    const blueInEachHalf = (canvas) =>
      [0, 1].map((half) => {
        const copy = new OffscreenCanvas(canvas.width / 2, canvas.height).getContext("2d");
        copy.drawImage(canvas, (-half * canvas.width) / 2, 0);
        const { data } = copy.getImageData(0, 0, copy.canvas.width, canvas.height);
        return data.some((red, at) => at % 4 === 0 && data[at + 2] > red + 90 && data[at + 2] > data[at + 1] + 60);
      });
    await expect.poll(() => solid(app).evaluate(blueInEachHalf)).toEqual([false, true]);
  });

  test("comes back after WebGL loses its context, and says so if that goes on", async ({ app }) => {
    await app.open(blank(12, 12), { view: "terrain", start: [0, 0], goal: [1, 0] }, { heights });
    for (let losses = 0; losses < 4; losses++) {
      await expect.poll(() => solid(app).evaluate(middle)).toBe("ground");
      await solid(app).evaluate(
        (canvas) =>
          new Promise((resolve) => {
            canvas.addEventListener("webglcontextlost", () => setTimeout(resolve));
            canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
          }),
      );
    }
    await expect(app.card("3D view")).toContainText("keeps losing");
    await app.press("Try again");
    await expect.poll(() => solid(app).evaluate(middle)).toBe("ground");
  });
});
