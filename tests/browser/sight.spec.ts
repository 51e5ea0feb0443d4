import { expect, test } from "./page";

test("a watcher sees through a window and not through smoke, which are undone and shared", async ({ app, other }) => {
  // The watcher looks straight down, at one cell of the route along the bottom.
  const watchers = [{ cell: [2, 0], facing: 90, angle: 10 }];
  const settings = { start: [0, 4], goal: [4, 4], watch: { watchers }, position: { left: 99 } };
  await app.open([".....", ".....", "#####", ".....", "....."], settings);
  const legend = app.pane().getByLabel("Legend");
  const isSeen = (times, page = app) => expect(page.status()).toContainText(`${times} exposure`);
  await isSeen(0);
  await expect(legend).not.toContainText(/Smoke|Window/);

  await app.tool("Sight");
  await app.drag([1, 2], [2, 2]);
  await isSeen(1);
  await expect(legend).toContainText("Window");
  await expect(legend).not.toContainText("Smoke");
  await expect.poll(() => app.color([1, 2], undefined, 0.33)).toBe("#a9cdff");
  await app.drag([2, 3], [3, 3]);
  await isSeen(0);
  await expect(legend).toContainText("Smoke");
  expect((await app.saved()).map.opacity).toEqual([".....", ".....", ".oo..", "..##.", "....."]);

  await app.drag([2, 3]);
  await isSeen(1);
  await other.visit(await app.link());
  await isSeen(1, other);
  await expect(other.pane().getByLabel("Legend")).toContainText(/Smoke.*Window/);
  await app.press("Undo");
  await isSeen(0);

  await app.tool("Erase");
  await app.drag([2, 3], [3, 3]);
  await isSeen(1);
  await expect(legend).not.toContainText("Smoke");
  for (let step = 0; step < 3; step++) await app.press("Undo");
  await isSeen(0);
  expect((await app.saved()).map.opacity).toBeUndefined();
});
