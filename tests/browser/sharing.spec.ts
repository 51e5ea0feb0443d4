import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { blank, COLORS, cli, expect, shared, test } from "./page";

const FIELD = [blank(12, 7), { start: [1, 3], goal: [10, 3] }];

test("another browser opens a link on the same frame, and the command line agrees", async ({ app, other }) => {
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.options("Right");
  await app.type("Seed", "41");
  await app.press("Close the settings");
  await app.pane().getByRole("slider").fill("17");
  await app.pane("Right").getByRole("slider").fill("23");
  await app.press("Share link");
  await expect(app.page.getByText("localhost works only")).toBeVisible();
  const link = await app.link();
  await other.visit(link);
  await expect(other.status()).toContainText("Expansion 17 of");
  for (const side of ["Left", "Right"]) {
    await expect(other.status(side)).toHaveText(await app.status(side).textContent());
    await expect.poll(async () => (await other.picture(side)) === (await app.picture(side))).toBe(true);
  }
  await app.press("Finish");
  const solved = cli("solve", link);
  await expect(app.status()).toContainText(new RegExp(`${solved.expanded} expanded.* ${solved.cost} cost`));
  await expect(app.status("Right")).toContainText(` ${cli("evolve", link).cost} cost`);
});

test("work survives a reload, a bare address and a damaged link", async ({ app, page }) => {
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.press("Finish");
  const link = await app.link();
  await page.reload();
  await expect(app.status()).toContainText("15 steps");
  for (const address of [link.slice(0, -9), ""]) {
    await page.goto("about:blank");
    await app.visit(address);
    await expect(app.status()).toContainText("15 steps");
    await expect(app.alert()).toHaveCount(address ? 1 : 0);
  }
});

test("a saved scenario opens again, by drop", async ({ app, other }) => {
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  await app.press("Finish");
  const text = readFileSync(await app.download("Save scenario"), "utf8");
  await other.visit();
  await other.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "saved.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await expect(other.status()).toContainText("15 steps");
});

test("the paper's matrix and a Moving AI map open with their own moves", async ({ app }) => {
  await app.visit();
  await app.mapSettings();
  await app.upload(shared("data/movingai/arena.map"));
  await expect(app.field("Moves")).toHaveValue("8");
  await app.upload(shared("papers/maps/fig10.txt"));
  await expect(app.field("Moves")).toHaveValue("4");
  await app.press("Finish");
  await expect(app.status()).toContainText("18 steps");
});

test("a long link brings a warning and the offer of a file", async ({ app }) => {
  await app.visit();
  await app.upload(shared("data/movingai/random512-10-0.map"));
  await app.hasSize("512 × 512");
  await app.press("Share link");
  await expect(app.button("Save as a file")).toBeVisible();
});

test("bad input is named, and the map stays", async ({ app, page }) => {
  await app.open(...FIELD);
  await app.drag([5, 0], [5, 5]);
  const link = await app.link();
  const bomb = deflateSync(Buffer.alloc(300 * 2 ** 20)).toString("base64url");
  const paste = async (text) => {
    await page.keyboard.press("Escape");
    await app.press("Maps");
    await app.type("Paste a link or a map", text);
  };
  const startAt = (start) =>
    JSON.stringify({ format: "trilha", version: 1, map: { rows: ["#.."] }, settings: { start, goal: [2, 0] } });
  for (const [act, cause] of [
    [() => paste(link.slice(0, -9)), /cut off/],
    [() => page.goto(link.replace("#v1", "#v99")), /newer/],
    [() => paste(link.replace(/[^.]+$/, bomb)), /256 MB/],
    [() => app.upload("ragged.txt", "-9 0 0\n0 0\n0 0 9\n"), /line 2/],
    [() => app.upload("wall.json", startAt([0, 0])), /start \(0, 0\) is on a wall/],
    [() => app.upload("off.json", startAt([7, 0])), /start \(7, 0\) is off the map/],
  ]) {
    await act();
    await expect(app.alert()).toContainText(cause);
    await app.press("Dismiss");
  }
  await page.keyboard.press("Escape");
  await app.options("Right");
  await app.type("Population", "0");
  await expect(app.field("Population")).toHaveAccessibleDescription(/population must be from 1/);
  await app.mapSettings();
  await app.type("Size", "5000 x 2");
  await expect(app.field("Size")).toHaveAccessibleDescription(/limit of 4,096/);
  await app.shows([5, 3], COLORS.wall);
  expect(await app.link()).toBe(link);
});

test("the link follows the run while Share is open", async ({ app, page, context, other }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(FIELD[0], { ...FIELD[1], position: { left: 3 } });
  await app.press("Share link");
  await app.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  for (let step = 3; step < 7; step++) await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Copy this link.")).toBeVisible();
  await app.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await expect(app.field("Link")).toHaveValue(copied);
  await other.visit(copied);
  await expect(other.status()).toContainText("Expansion 7 of");
});

test("the link is copied on request, without HTTPS, whatever the address bar allows", async ({ app, page, other }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", {});
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
    addEventListener("copy", ({ clipboardData }) => {
      clipboardData.setData = (_, text) => Object.assign(window, { copied: text });
    });
  });
  await app.visit();
  await app.press("Share link");
  await app.field("Title").fill("Week 1");
  await expect(app.field("Embed snippet")).toHaveValue(/Week 1/);
  expect(await page.evaluate(() => window.copied)).toBeUndefined();
  await app.press("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  await other.visit(await page.evaluate(() => window.copied));
  await expect(other.page).toHaveTitle("Week 1 · Trilha");
  await app.menu("Maps", "My maps");
  await expect(app.button("Open Week 1")).toBeVisible();
});
