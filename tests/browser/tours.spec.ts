import { readFileSync } from "node:fs";
import { blank, expect, test } from "./page";

const ENDS = { start: [0, 0], goal: [8, 6] };
const TOURS = { left: { method: "tour-exact" }, right: { method: "tour-genetic", tour: { evaluations: 2000 } } };

async function csvFrom(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return readFileSync(await download.path(), "utf8")
    .trim()
    .split(/\r?\n/);
}

test("stops are placed, dragged, erased and scattered, and the tour follows", async ({ app }) => {
  await app.open(blank(9, 7), ENDS);
  await expect(app.button("Stop")).toHaveCount(0);
  await app.pick("Exact tour");
  await expect(app.sentence()).toContainText("this map has none");
  await app.press("place your own");
  await app.drag([4, 0]);
  await app.drag([4, 3]);
  await expect(app.status()).toContainText("14 cost");
  await app.drag([4, 3], [4, 5]);
  await expect(app.status()).toContainText("18 cost");
  await app.tool("Erase");
  await app.drag([4, 5]);
  await expect(app.status()).toContainText(/\b8 cost/);
  await app.press("Undo");
  await expect(app.status()).toContainText("18 cost");
  await app.mapSettings();
  await app.type("Size", "9 × 4");
  await expect(app.status()).toContainText("14 cost");
  await app.press("Undo");
  await expect(app.status()).toContainText("18 cost");
  await app.field("Tour ends").selectOption("At the goal");
  await expect(app.status()).toContainText("14 cost");
  await app.type("How many", "9");
  await app.press("Scatter");
  await expect(app.pane()).toContainText("9 stops and the goal");
  await app.audit("a tour's options");
  await app.press("Clear 9 stops");
  await expect(app.sentence()).toContainText("this map has none");
});

test("a stop that is cut off is named", async ({ app }) => {
  const stops = [
    [1, 1],
    [4, 0],
  ];
  await app.open(["...#.", "...#."], { start: [0, 0], goal: [2, 1], tour: { stops }, ...TOURS });
  await expect(app.status("Right")).toContainText("stop 2 is cut off");
  await expect(app.sentence("Right")).toHaveText("The stop (4, 0) cannot be reached from the start.");
});

test("a child shows its parents' edges, and its link opens the same child", async ({ app, other }) => {
  await app.visit();
  await app.example("Collect every gem");
  await app.pane("Right").getByRole("slider").fill("3");
  await app.toggleCard("Parents", "Right");
  await expect(app.card("Making")).toContainText("generation 3");
  await app
    .card("Ranking")
    .getByRole("button", { name: /1\.3% #\d+ × #\d+/ })
    .first()
    .click();
  await expect(app.pane("Right").getByLabel("Legend")).toContainText(/Parent A: \d+/);
  await expect(app.card("Making")).toContainText(/EAX exchanged .* The cost fell from/);
  await app.audit("a tour's parents");
  await other.visit(await app.link());
  await expect(other.pane("Right").getByLabel("Legend")).toHaveText(
    await app.pane("Right").getByLabel("Legend").textContent(),
  );
});

test("a TSPLIB file of more cities than a graph may have nodes keeps its distances", async ({ app }) => {
  const cities = Array.from({ length: 600 }, (_, city) => `${city + 1} ${1000 * city} 0`);
  await app.visit();
  await app.upload(
    "line.tsp",
    ["TYPE: TSP", "DIMENSION: 600", "EDGE_WEIGHT_TYPE: EUC_2D", "NODE_COORD_SECTION", ...cities, "EOF"].join("\n"),
  );
  await expect(app.page.getByRole("button", { name: /^Map ?: 600 cities/ })).toBeVisible();
  await app.pick("Nearest-neighbour tour");
  await expect(app.status()).toContainText("1,198,000 cost");
  await app.mapSettings();
  await expect(app.page.getByText("They cannot be moved or edited as text.")).toBeVisible();
});

test("a route's operators are chosen one by one, and the Parents card follows", async ({ app }) => {
  await app.open(blank(9, 7), { ...ENDS, right: { method: "plain" }, position: { right: 1 } });
  await app.options("Right");
  await app.showMoreSettings();
  await expect(app.field("Crossover operator")).toHaveCount(0);
  await app.field("Encoding").selectOption("Move bits");
  await app.field("Crossover operator").selectOption("Two-point");
  await app.field("Replacement").selectOption("Against parent");
  await expect(app.field("Children")).toBeVisible();
  await expect(app.field("Elite")).toHaveCount(0);
  await app.page.keyboard.press("Escape");
  await app.toggleCard("Parents", "Right");
  await expect(app.card("Ranking")).toContainText("in one draw of a mate");
  await app
    .card("Ranking")
    .getByRole("button", { name: /% #\d+ × #\d+/ })
    .first()
    .click();
  await expect(app.card("Making")).toContainText(/Cut after moves \d+ and \d+: B gave what lies between/);
});

test("a sweep of crossovers overlays their curves, and exports a row for each run", async ({ app }) => {
  const stops = Array.from({ length: 8 }, (_, stop) => [stop + 1, (3 * stop) % 7]);
  const experiment = { name: "sweep", sweep: { methods: ["astar"], seeds: 3 } };
  await app.open(blank(9, 7), { ...ENDS, left: TOURS.right, tour: { stops }, experiment });
  await app.press("Experiments");
  await app.press("Options");
  await app.field("Problem").selectOption("A tour of the stops");
  await app.field("PMX").uncheck();
  await app.press("Run");
  await expect(app.card("Results")).toContainText("Finished: 6 of 6 runs");
  await expect(app.card("Convergence").getByRole("listitem")).toHaveText([/^order/i, /^eax$/i]);
  await app.audit("convergence curves");
  expect(await csvFrom(app, "Export runs")).toHaveLength(1 + 6);
  expect((await csvFrom(app, "Export curves")).at(-1)).toMatch(/^eax,.*,2000,3,/);
});

test("the ablation for tours brings its own stops, until the map has some", async ({ app }) => {
  const experiment = { name: "tour-ablation", runs: 1 };
  await app.open(blank(9, 7), { ...ENDS, experiment });
  await app.press("Experiments");
  await expect(app.card("Results")).toContainText(/Finished: 6 of 6 runs.*60 stops/);
  await app.press("Compare");
  await app.tool("Stop");
  await app.press("Scatter");
  await expect(app.button("Clear 15 stops")).toBeVisible();
  await app.press("Experiments");
  await expect(app.card("Results")).toContainText(/Finished: 6 of 6 runs.*Run on .*15 stops/);
});
