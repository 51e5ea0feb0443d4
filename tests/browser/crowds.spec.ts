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
