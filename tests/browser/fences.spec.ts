import { blank, COLORS, cli, expect, test } from "./page";

const ENDS = { start: [0, 0], goal: [5, 0], position: { left: 4294967295 } };

async function stroke(app, from, to = from) {
  await app.painted();
  await app.page.mouse.move(...(await app.point(from, undefined, 0)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await app.point(to, undefined, 0)), { steps: 4 });
  await app.page.mouse.up();
}

test("fences and ledges are drawn, undone, erased and shared", async ({ app, other }) => {
  await app.open(blank(6, 4), ENDS);
  await app.tool("Fence");
  await stroke(app, [3, 0.1], [3, 3]);
  await expect(app.status()).toContainText(/11 cost/);
  await expect.poll(() => app.color([2.5, 1])).toBe(COLORS.wall);
  await app.field("Can be crossed").selectOption("One way");
  await app.drag([3, 3], [2, 3]);
  await expect(app.status()).toContainText("No route");
  expect((await app.saved()).map.edges).toEqual(["001400", "001400", "001400", "001000"]);
  await other.visit(await app.link());
  await expect(other.status()).toContainText("No route");
  expect(cli("solve", await app.link(), "--from", "5,0", "--to", "0,0").cost).toBe(11);

  await app.press("Undo");
  await app.tool("Erase");
  await app.drag([2, 1]);
  await expect(app.status()).toContainText(/7 cost/);
  await expect(app.page).toHaveURL(await app.link());
  await app.page.reload();
  expect((await app.saved()).map.edges).toEqual(["001400", "000000", "001400", "000000"]);
});

test("a fence drawn during a chase stands from that tick on", async ({ app }) => {
  const tactics = { behaviour: "chase", agents: [[0, 0]], chase: { ticks: 20 } };
  await app.open(blank(8, 1), { view: "tactics", start: [0, 0], goal: [7, 0], tactics, position: { tactic: 2 } });
  await app.tool("Fence");
  await stroke(app, [5.05, 0.5]);
  // The chase tints whatever lies under it.
  const isDark = async () => (await app.color([4.5, 0.3])) < "#40";
  await expect.poll(isDark).toBe(true);
  expect(cli("chase", await app.link()).captured).toBe(false);
  await app.pane().getByRole("slider").fill("1");
  await expect.poll(isDark).toBe(false);
});

test("a thin-walled maze is generated, and clearance is a layer with a weight", async ({ app }) => {
  await app.open(blank(6, 4), ENDS);
  await app.mapSettings();
  await app.field("Layout").selectOption("thin-maze");
  await app.press("Generate");
  await expect(app.pane().getByLabel("Legend")).toContainText("Fence");
  expect((await app.saved()).map.rows).toEqual(blank(6, 4));

  await app.open(["######", "......", "######"], { ...ENDS, start: [0, 1], goal: [5, 1] });
  await app.mapSettings();
  await app.showMoreSettings();
  await app.type("Clearance", "2");
  await app.type("Clearance weight", "3");
  await expect(app.status()).toContainText(/20 cost/);
  await expect(app.pane().getByLabel("Legend")).toContainText("Near a wall, 0 to +3");
});
