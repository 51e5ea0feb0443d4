import { expect, test } from "./page";

const [PLAYER, DOOR] = ["16,20,31", "169,113,58"];

/** On a tall screen the museum lies on its side. */
function museum(page, isTall = false) {
  const canvas = page.locator("canvas");
  const share = (x, y) => (isTall ? [(y + 0.5) / 15, (x + 0.5) / 29] : [(x + 0.5) / 29, (y + 0.5) / 15]);
  return {
    status: page.getByRole("status"),
    pixel: (x, y) =>
      canvas.evaluate(
        (it, [across, down]) =>
          String(
            it
              .getContext("2d")
              .getImageData(across * it.width, down * it.height, 1, 1)
              .data.slice(0, 3),
          ),
        share(x, y),
      ),
    async tap(x, y) {
      const [{ width, height }, [across, down]] = [await canvas.boundingBox(), share(x, y)];
      await canvas.click({ position: { x: across * width, y: down * height } });
    },
  };
}

test("the site leads to the game, in which a door shuts and guards give chase", async ({ app }) => {
  await app.visit();
  await app.press("Learn");
  const [game] = await Promise.all([app.page.waitForEvent("popup"), app.page.getByText("A game to copy from").click()]);
  const { status, tap, pixel } = museum(game);
  await expect(status).toHaveText("All is quiet. Find the gem.");

  await game.keyboard.down("ArrowRight");
  await expect.poll(() => pixel(5, 1)).toBe(PLAYER);
  await game.keyboard.up("ArrowRight");
  await tap(5, 3);
  await expect.poll(() => pixel(5, 3)).toBe(PLAYER);
  await game.keyboard.press(" ");
  await expect.poll(() => pixel(6, 2.75)).toBe(DOOR);
  await game.keyboard.press(" ");
  await tap(12, 7);
  await expect(status).toHaveText("Caught!", { timeout: 40_000 });
  await game.keyboard.press("Enter");
  await expect(status).toContainText("All is quiet.");
  await expect.poll(() => pixel(1, 1)).toBe(PLAYER);
});

test("on a phone the whole museum shows, and taps and buttons play it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("game/");
  const { status, tap, pixel } = museum(page, true);
  await expect(status).toContainText("All is quiet.");
  for (const part of ["canvas", "#smoke", "a"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const door = page.getByRole("button", { name: "Door" });
  await expect(door).toBeDisabled();
  await tap(5, 3);
  await door.click();
  await expect.poll(() => pixel(6, 2.75)).toBe(DOOR);
  await page.getByRole("button", { name: "Smoke × 2" }).click();
  await expect(page.getByRole("button", { name: "Smoke × 1" })).toBeDisabled();
});

test("the gem glints, unless motion is reduced", async ({ page }) => {
  await page.goto("game/");
  const { status, pixel } = museum(page);
  await expect(status).toContainText("All is quiet.");
  const glint = () => pixel(25.11, 2.835);
  await expect.poll(glint, { intervals: [100] }).not.toBe("255,255,255");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(glint, { intervals: [100] }).toBe("255,255,255");
  // A glint comes and goes in 2.6 seconds.
  for (let look = 0; look < 10; look++) {
    await page.waitForTimeout(300);
    expect(await glint()).toBe("255,255,255");
  }
});
