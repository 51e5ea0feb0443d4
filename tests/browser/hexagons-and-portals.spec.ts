import { blank, COLORS, cli, expect, test } from "./page";

const ENDS = { start: [0, 0], goal: [7, 4], position: { left: 1e9, right: 1e9 } };

/** Aims a page at the hexagons of an 8 × 5 map whose odd rows are shifted. */
function aimAtHexagons(app) {
  const [pitch, corner] = [Math.sqrt(3) / 2, 1 / Math.sqrt(3)];
  const point = app.point.bind(app);
  app.size = [8.5, 4 * pitch + 2 * corner];
  app.point = ([x, y], side) => point([x + 0.5 + (y % 2) / 2, y * pitch + corner], side, 0);
}

test("hexagons are drawn on, solved as the command line does, and shared", async ({ app, other }) => {
  await app.open(blank(8, 5), { ...ENDS, movement: { moves: 8 } });
  await app.mapSettings();
  await app.field("Cells").selectOption("odd-r");
  await expect(app.page.getByText("Left out, for no longer fitting: 8 directions.")).toBeVisible();
  await expect(app.field("Moves")).toHaveCount(0);
  await expect(app.status()).toContainText("9 cost");

  aimAtHexagons(app);
  await app.drag([0, 1], [6, 1]);
  await app.shows([3, 1], COLORS.wall);
  await expect(app.status()).toContainText("11 cost");
  const link = await app.link();
  expect(cli("solve", link).cost).toBe(11);

  await other.visit(link);
  aimAtHexagons(other);
  await expect(other.status()).toContainText("11 cost");
  await other.shows([6, 1], COLORS.wall);
});

test("a portal shortens a route, and is erased and undone", async ({ app }) => {
  await app.open(blank(8, 5), ENDS);
  await app.tool("Portal");
  await app.type("Portal cost", "2");
  await app.drag([1, 0], [6, 4]);
  await expect(app.status()).toContainText("4 cost");
  await expect(app.pane().getByRole("list", { name: "Legend" })).toContainText("Portal, cost 2");
  expect(cli("solve", await app.link()).cost).toBe(4);
  await app.press("Undo");
  await expect(app.status()).toContainText("11 cost");

  await app.drag([0, 0]);
  await app.drag([7, 3]);
  await expect(app.status()).toContainText("3 cost");
  await app.tool("Erase");
  await app.drag([7, 3]);
  await expect(app.status()).toContainText("11 cost");
});
