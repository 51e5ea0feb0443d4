import { readFileSync } from "node:fs";
import { blank, cli, expect, test } from "./page";

const heights = (width, height, level) => ({
  heights: {
    white: 1000,
    relief: 10,
    levels: Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => level(x, y))),
  },
});
const ENDS = { view: "terrain", start: [2, 10], goal: [27, 10], position: { terrain: 1e9 } };
const solid = (app) => app.card("3D view").locator("canvas");

/** The number of pixels of the 3D canvas near a colour, and their middle on screen. */
const pixelsLike = (app, test) =>
  solid(app).evaluate((canvas, source) => {
    const [copy, box, matches] = [
      new OffscreenCanvas(canvas.width, canvas.height).getContext("2d"),
      canvas.getBoundingClientRect(),
      new Function("r", "g", "b", `return ${source}`),
    ];
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let [count, x, y] = [0, 0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (!data[4 * pixel + 3] || !matches(...data.slice(4 * pixel, 4 * pixel + 3))) continue;
      [count, x, y] = [count + 1, x + (pixel % canvas.width), y + Math.floor(pixel / canvas.width)];
    }
    return { count, x: box.x + x / count, y: box.y + y / count };
  }, test);

test("the 3D view shows the ground and the route, and a click lands on its cell", async ({ app, page }) => {
  const costs = Array.from({ length: 20 }, (_, y) =>
    Array.from({ length: 30 }, (_, x) => (x === 21 && y === 4 ? 10 : 1)),
  );
  await app.open(blank(30, 20), ENDS, { ...heights(30, 20, (x, y) => 20 * x + 10 * (20 - y)), costs });
  const count = async (test) => (await pixelsLike(app, test)).count;
  await expect.poll(() => count("g > r + 8 && g > b + 8")).toBeGreaterThan(2000);
  await expect.poll(() => count("b > r + 80 && b > g + 50")).toBeGreaterThan(300);
  // The one expensive cell is the only purple on the hillside.
  const { x, y } = await pixelsLike(app, "b > r + 15 && r > g + 10");
  await app.press("Goal");
  await page.mouse.click(x, y);
  expect(cli("solve", await app.link()).path.at(-1)).toEqual([21, 4]);
});

test("sculpting moves the route, is undone, and travels in the link", async ({ app, other, page }) => {
  await app.open(blank(30, 20), ENDS);
  await expect(app.status()).toContainText("25 cost");
  await app.press("Raise");
  await app.drag([15, 7], [15, 13]);
  await expect(app.status()).not.toContainText("25 cost");
  await app.idle();
  await other.visit(await app.link());
  await expect(other.status()).toHaveText(await app.status().textContent());
  const exported = readFileSync(await app.download("Heights as PNG"));
  expect([exported.readUInt32BE(16), exported.readUInt32BE(20), exported[24]]).toEqual([30, 20, 16]);
  await page.keyboard.press("Control+z");
  await expect(app.status()).toContainText("25 cost");
});

test("a start on a cliff and bad heights are refused, and the work stays", async ({ app, page }) => {
  await app.open(
    blank(30, 20),
    ENDS,
    heights(30, 20, (x, y) => (y < 4 && x > 5 ? 900 : 0)),
  );
  const before = await app.link();
  await app.press("Start");
  await app.drag([12, 4]);
  await expect(app.alert()).toContainText("(12, 4) is too steep");
  await app.mapSettings();
  await app.showMoreSettings();
  for (const [text, cause] of [
    ["1 2\n3 4", "the heights are 2 × 2, but the map is 30 × 20"],
    ["1 2\n3 NaN", "NaN"],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Apply heights to this map…")]);
    await chooser.setFiles({ name: "h.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(app.alert()).toContainText(cause);
  }
  expect(await app.link()).toBe(before);
});

test("without WebGL the map works alone, and says why", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await app.open(blank(30, 20), ENDS);
  await expect(app.card("3D view")).toContainText("no WebGL");
  await app.mapSettings();
  await app.press("New terrain");
  await app.toggleCard("Elevation");
  await expect(app.card("Routes")).toContainText(/[1-9]\d?°/);
});
