// Playwright drives only its own build of Firefox, so these tests use Puppeteer and the one that is installed.
import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { test as base, blank, expect, inDefaultStore } from "./page";

const test = base.extend({
  firefox: async ({ viewport: defaultViewport }, use) => {
    base.skip(!process.env.FIREFOX_BIN, "Firefox is absent");
    base.setTimeout(180_000);
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX_BIN,
      defaultViewport,
    });
    await use(firefox);
    await firefox.close();
  },
});

const pressIn = (page) => (name) => page.locator(`button::-p-text(${name})`).click();

async function linkIn(page) {
  await pressIn(page)("Share link");
  const link = await (await page.waitForSelector("input[aria-label=Link]")).evaluate(({ value }) => value);
  await page.keyboard.press("Escape");
  return link;
}

test("Firefox draws, steps and shares to the same results as Chromium", async ({ app, firefox }) => {
  await app.open(blank(9, 7), { start: [0, 3], goal: [8, 3], movement: { moves: 8 }, right: { method: "modern" } });
  const page = await firefox.newPage();
  await page.goto(await app.link());
  const press = pressIn(page);
  const figures = () => page.$$eval(".readout", (all) => all.map((one) => one.textContent));
  const agree = async () => {
    await app.idle();
    await expect
      .poll(figures)
      .toEqual([await app.status("Left").textContent(), await app.status("Right").textContent()]);
  };
  await agree();

  const box = await (await page.$("canvas")).boundingBox();
  const side = Math.min(box.width / 9, box.height / 7);
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(middle[0], middle[1] - 2 * side);
  await page.mouse.down();
  await page.mouse.move(middle[0], middle[1] + 2 * side);
  await page.mouse.up();
  await app.drag([4, 1], [4, 5]);
  for (const button of ["Step", "Step", "Finish"]) {
    await press(button);
    await app.press(button);
    await agree();
  }
  const centre = (canvas) => [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
  await expect.poll(() => page.$eval("canvas", centre)).toEqual([0x2b, 0x32, 0x45, 255]);

  expect(await linkIn(page)).toBe(await app.link());
});

test("Firefox migrates, keeps both tabs' edits, survives a reload and goes back", async ({ firefox, baseURL }) => {
  const stored = readFileSync("tests/formats/storage/trilha.work.txt", "utf8").trim();
  const mapIn = async (page) => (await linkIn(page)).split(".").at(-1);
  const entriesIn = async (page) => {
    await pressIn(page)("Maps");
    await pressIn(page)("My maps");
    await page.waitForSelector(".saved-maps li");
    const count = await page.$$eval(".saved-maps li", (all) => all.length);
    await page.keyboard.press("Escape");
    return count;
  };
  // The stored map is 12 × 8.
  const draw = async (page, [x, y]) => {
    await page.bringToFront();
    const box = await (await page.waitForSelector("canvas")).boundingBox();
    const side = Math.min(box.width / 12, box.height / 8);
    await page.mouse.click(box.x + box.width / 2 + (x - 5.5) * side, box.y + box.height / 2 + (y - 3.5) * side);
    await expect.poll(() => mapIn(page)).not.toBe(stored.split(".").at(-1));
  };
  const [first, second] = [await firefox.newPage(), await firefox.newPage()];
  await first.goto(`${baseURL}icon.svg`);
  await first.evaluate(inDefaultStore, { "trilha.work": stored });
  for (const tab of [first, second]) {
    await tab.bringToFront();
    await tab.goto(baseURL);
    expect([await mapIn(tab), await entriesIn(tab)]).toEqual([stored.split(".").at(-1), 1]);
  }
  await draw(second, [6, 5]);
  expect(await entriesIn(second)).toBe(1);
  await draw(first, [6, 1]);
  expect(await entriesIn(first)).toBe(2);
  const drawn = await mapIn(first);
  await first.reload();
  expect(await mapIn(first)).toBe(drawn);

  await pressIn(first)("Maps");
  await pressIn(first)("A maze");
  await expect.poll(() => mapIn(first)).not.toBe(drawn);
  await first.evaluate(() => history.back());
  await expect.poll(() => mapIn(first)).toBe(drawn);
});

test("Firefox shares a map whose link is longer than it allows an address", async ({ firefox, baseURL }) => {
  const page = await firefox.newPage();
  await page.goto(baseURL);
  await page.waitForSelector("canvas");
  await page.evaluate(() => {
    const row = (y) => Array.from({ length: 400 }, (_, x) => 2 + Math.sin(x * 400 + y));
    const map = { rows: Array(400).fill(".".repeat(400)), costs: Array.from({ length: 400 }, (_, y) => row(y)) };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([JSON.stringify({ format: "trilha", version: 1, map, settings: { title: "Noise" } })], "a.json"),
    );
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  });
  await expect.poll(() => page.title()).toContain("Noise");
  await pressIn(page)("Share link");
  const snippet = await page.waitForSelector("input[aria-label='Embed snippet']");
  expect(await snippet.evaluate(({ value }) => value.length)).toBeGreaterThan(2 ** 20);
});
