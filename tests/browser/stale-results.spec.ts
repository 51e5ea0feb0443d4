// What is on screen is true of the document on screen.
import { readFileSync } from "node:fs";
import { blank, expect, test } from "./page";

const ENDS = { start: [0, 2], goal: [6, 2] };

test("a race outlives the code and stepping, and a fence outdates it until it is undone", async ({ app, page }) => {
  const race = app.card("Race");
  await app.open(blank(7, 5), { ...ENDS, right: { genetic: { generations: 30 } } });
  await app.pick("Race them all");
  for (const card of ["Code", "Race"]) await app.toggleCard(card);
  await expect(app.button("Run the race")).toBeVisible();
  await expect(race.getByRole("row").last()).toContainText("Random search");
  await app.press("Step");
  await expect(race.getByRole("status")).toBeEmpty();
  await app.tool("Fence");
  await app.painted();
  await page.mouse.click(...(await app.point([3, 2], "Left", 0.9)));
  await expect(race).toContainText("Out of date");
  await app.press("Undo");
  await expect(race.getByRole("status")).toBeEmpty();

  await app.open(blank(7, 5), { ...ENDS, right: { genetic: { generations: 100_000, population: 2000 } } });
  await app.pick("Race them all");
  await expect(race).toContainText("A*");
  await app.press("Stop the race");
  await expect(race).toContainText(/Stopped after \d+ of \d+ algorithms/);
});

test("a sweep shows its map, and is current after a visit to one of its runs", async ({ app, page }) => {
  const experiment = { name: "sweep", sweep: { methods: ["astar"], axes: [], seeds: 2, maps: "current" } };
  await app.open(blank(7, 5), { ...ENDS, title: "Yard", view: "experiments", experiment });
  const results = app.card("Results");
  await expect(results.getByRole("figure")).toContainText("Swept on Yard, 7 × 5");
  await expect(results.getByRole("status")).toContainText("Finished");
  const finished = await results.getByRole("status").innerText();
  const visit = async () => {
    const before = await app.link();
    await app.press("2 runs");
    await results.getByRole("button", { name: "Seed 1" }).click();
    await expect(app.pane()).toBeVisible();
    // Back has somewhere to go only once the run has its place in the history.
    await expect.poll(() => page.url()).not.toBe(before);
  };
  await visit();
  await page.goBack();
  await expect(results.getByRole("status")).toHaveText(finished);
  await visit();
  await app.mapSettings();
  await app.field("Moves").selectOption("8 directions");
  await expect(app.field("Cut corners")).toBeVisible();
  await app.press("Experiments");
  await app.experiment("Your own sweep");
  await expect(results.getByRole("figure")).toContainText("Swept on Run with seed 1 of Sweep");
});

test("the profile is named, and can be changed, in every view that it prices", async ({ app }) => {
  await app.visit();
  await app.example("archer and walker");
  await app.press("Tactics");
  await expect(app.pane()).toContainText("Archer profile");
  await app.mapSettings();
  await app.field("Profile").selectOption("Walker");
  await app.press("Compare");
  await expect(app.pane("Right")).toContainText("Walker profile");
  await app.mapSettings();
  await expect(app.field("Profile")).toHaveValue("walker");
});

test("with a turn penalty, the figures, the list and the trace name states", async ({ app }) => {
  const settings = { start: [0, 1], goal: [4, 1], route: { turn_penalty: 1 }, position: { left: 9 } };
  await app.open(["...#.", "...#.", "....."], settings);
  await expect(app.status()).toContainText("8 open states, 3 open cells");
  await expect(app.sentence()).toContainText(/Expanded \(\d, \d\) heading .* other open states/);
  const trace = readFileSync(await app.download("Trace as CSV"), "utf8");
  expect(trace.split("\n", 3)).toEqual(["step,x,y,g,h,f,heading", "1,0,1,0,4,4,", "2,1,1,1,3,4,E"]);
});

test("the page opens in the C locale", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, "language", { get: () => "en-US@posix" }));
  await app.visit();
  await app.toggleCard("Charts", "Right");
  await expect(page.locator(".uplot").first()).toBeVisible();
});
