import { readFileSync } from "node:fs";
import { blank, cli, expect, test } from "./page";

const ENDS = { start: [0, 3], goal: [10, 3] };

test("a watcher is placed, turned and undone, and travels in the link", async ({ app, other }) => {
  await app.open(blank(11, 7), { ...ENDS, position: { left: 99 } });
  await app.tool("Watcher");
  await app.drag([5, 1], [5, 5]);
  await expect(app.field("Facing")).toHaveValue("90");
  await expect(app.field("Range")).toHaveValue("3");
  await expect(app.status()).toContainText("5 exposure");
  await app.type("Angle", "60");
  await expect(app.status()).toContainText("3 exposure");
  await expect(app.status()).toContainText("A* ignores watchers");
  await other.visit(await app.link());
  await expect(other.status()).toContainText("3 exposure");
  for (let step = 0; step < 2; step++) await app.press("Undo");
  await expect(app.status()).not.toContainText("exposure");
});

test("the guards' front grows, and the chosen route is the one exported and shared", async ({ app, page, other }) => {
  await app.visit();
  await app.example("Sneak past the guards");
  await app.press("Reset");
  const share = async () =>
    Number(
      /([\d.]+)% of exact/.exec(
        await app
          .status("Right")
          .innerText()
          .then((text) => text.replace(/\s+/g, " ")),
      )?.[1],
    );
  await expect(app.status("Right")).toContainText("Generation 0 of");
  const first = await share();
  await app.press("Finish");
  await expect(app.status("Right")).toContainText("Generation 200 of");
  expect(await share()).toBeGreaterThan(first + 20);

  const { front } = cli("pareto", await app.link(), "--method=nsga2");
  const card = app.card("Trade-offs, right");
  await card.getByRole("slider").press("End");
  await expect(app.status("Right")).toContainText(`${front.at(-1).cost} cost`);
  const { panes } = JSON.parse(readFileSync(await app.download("Routes as JSON"), "utf8"));
  expect(panes[1].routes.find(({ role }) => role === "route").path).toEqual(front.at(-1).path);
  await other.visit(await app.link());
  await expect(other.status("Right")).toContainText(`${front.at(-1).cost} cost`);
  await app.toggleCard("Population", "Right");
  await expect(app.card("Ranking")).toContainText("rank 1 crowding ∞");
  await app.toggleCard("Population", "Right");

  // The choice keeps its place on the front, whether it came from the slider or from a link.
  await app.mapSettings();
  await app.type("Range", "3");
  await other.press("Reset");
  for (const each of [app, other]) {
    await each.idle();
    const slider = each.card("Trade-offs, right").getByRole("slider");
    await expect(slider).toBeEnabled();
    await expect(slider).toHaveValue(await slider.getAttribute("max"));
  }

  await app.painted("Right");
  const before = await app.picture("Right");
  await card.locator("circle.ahead").first().hover({ force: true });
  await expect.poll(() => app.picture("Right")).not.toBe(before);
  await app.options("Right");
  await page.getByLabel("Against").last().selectOption("Longest exposure");
  await expect(app.status("Right")).toContainText("No exact method applies");
});

test("a fitness of one's own is run, taken apart, and refused where it has no value", async ({ app, page }) => {
  await app.open(blank(11, 7), { ...ENDS, left: { method: "hill-climbing" }, position: { left: 999, right: 999 } });
  await app.options();
  await page.getByLabel("Fitness", { exact: true }).first().selectOption("No dawdling");
  await app.toggleCard("Population");
  await expect(app.card("Fitness terms").first()).toContainText("- steps, where steps = 10");
  await app.toggleCard("Charts");
  await expect(app.card("By evaluations")).toContainText("Hill climbing");

  const formula = app.field("fitness =").first();
  await formula.fill("-cots");
  await expect(app.alert()).toContainText('"cots" is unknown');
  await formula.fill("1 / distance");
  await expect(app.status()).toContainText("not a number for individual 1 of generation 0, where distance = 0");
});
