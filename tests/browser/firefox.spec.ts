import puppeteer from "puppeteer-core";
import { blank, expect, test } from "./page";

test("Firefox draws, steps and shares to the same results as Chromium", async ({ app, viewport }) => {
  test.skip(!process.env.FIREFOX_BIN, "Firefox is absent");
  test.setTimeout(180_000);
  await app.open(blank(9, 7), { start: [0, 3], goal: [8, 3], movement: { moves: 8 }, right: { method: "modern" } });
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_BIN,
    defaultViewport: viewport,
  });
  try {
    const page = await firefox.newPage();
    await page.goto(await app.link());
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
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
    const centre = (canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ];
    await expect.poll(() => page.$eval("canvas", centre)).toEqual([0x2b, 0x32, 0x45, 255]);

    await press("Share link");
    const field = await page.waitForSelector("input[aria-label=Link]");
    expect(await field.evaluate(({ value }) => value)).toBe(await app.link());
  } finally {
    await firefox.close();
  }
});
