import { blank, COLORS, expect, test } from "./page";

const crowd = (agents) => ({ view: "tactics", start: [0, 0], goal: [11, 0], tactics: { behaviour: "crowd", agents } });

test("units are selected and sent, a door stops them, and the link and Undo keep the story", async ({ app, other }) => {
  const rows = blank(12, 5).map((row, y) => (y === 2 ? row : "......#....."));
  await app.open(
    rows,
    crowd([
      [1, 1],
      [1, 2],
      [1, 3],
    ]),
  );
  await app.press("Select");
  await app.drag([0, 0], [2, 2]);
  await expect(app.page.getByText("2 of 3 selected.")).toBeVisible();
  await app.press("Send");
  await app.drag([10, 2]);
  await expect(app.status()).toContainText(/2 arrived.*0 on the way.*1 idle/);

  await app.pane().getByRole("slider").fill("2");
  await app.press("Wall");
  await app.drag([6, 2]);
  await app.page.keyboard.press("End");
  await expect(app.pane()).toContainText("No route for units 1, 2.");
  await other.visit(await app.link());
  await expect(other.pane()).toContainText("No route for units 1, 2.");
  await app.pane().getByRole("slider").fill("1");
  await app.shows([6, 2], COLORS.ground);

  await app.press("Undo");
  await app.tool("Erase");
  await app.drag([1, 1]);
  expect((await app.saved()).settings.tactics.crowd.errands).toEqual([
    expect.objectContaining({ units: [0], to: [10, 2] }),
  ]);
});

test("everyone arrives in the two examples", async ({ app }) => {
  await app.visit();
  for (const title of ["Crowd: a doorway", "Crowd: a crossing"]) {
    await app.example(title);
    await app.page.keyboard.press("End");
    await expect(app.status()).toContainText(/12 arrived.*0 on the way.*0 stuck/);
  }
});

test("the site leads to the game, in which a door shuts and guards give chase", async ({ app }) => {
  await app.visit();
  await app.press("Learn");
  const [game] = await Promise.all([app.page.waitForEvent("popup"), app.page.getByText("A game to copy from").click()]);
  const [status, canvas] = [game.getByRole("status"), game.locator("canvas")];
  await expect(status).toHaveText("All is quiet. Find the gem.");
  const { width } = await canvas.boundingBox();
  const tap = (x, y) => canvas.click({ position: { x: ((x + 0.5) * width) / 29, y: ((y + 0.5) * width) / 29 } });
  const pixel = (x, y) =>
    canvas.evaluate((it, at) => String(it.getContext("2d").getImageData(...at, 1, 1).data), [48 * x + 24, 48 * y + 24]);

  await tap(5, 3);
  await expect.poll(() => pixel(5, 3)).toBe("47,85,221,255");
  await game.keyboard.press(" ");
  await expect.poll(() => pixel(6, 3)).toBe("138,90,43,255");
  await game.keyboard.press(" ");
  await tap(12, 7);
  await expect(status).toHaveText("Caught!");
  await game.getByRole("button", { name: "Start again" }).press("Space");
  await expect(status).toContainText("All is quiet.");
});
