import { readFileSync } from "node:fs";
import { extentOf } from "../../web/src/document/geometry";
import { expect, test } from "./page";

const HOMEWORK = readFileSync("tests/inputs/graphs/homework.txt", "utf8");

const graphOf = async (app) => (await app.saved()).map.graph;
const positionOf = ({ nodes }, name) => nodes.find((node) => node.name === name).position;
const textOf = (app) => app.field("The graph as text");

/** Where a point of a graph's drawing is on screen. The drawing is as large as fits, and centred. */
async function pixelOf(app, graph, [x, y], side) {
  await app.painted(side);
  const [box, extent] = [await app.canvas(side).boundingBox(), extentOf({ width: 1, height: 1, graph })];
  const scale = Math.min(box.width / extent.width, box.height / extent.height);
  return [
    box.x + box.width / 2 + (x - extent.x - extent.width / 2) * scale,
    box.y + box.height / 2 + (y - extent.y - extent.height / 2) * scale,
  ];
}

async function drag(app, graph, from, to = from, side = undefined) {
  await app.page.mouse.move(...(await pixelOf(app, graph, from, side)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await pixelOf(app, graph, to, side)), { steps: 4 });
  await app.page.mouse.up();
}

async function openHomework(app) {
  await app.visit();
  await app.paste(HOMEWORK);
  await app.hasSize("5 nodes");
  await app.idle();
}

test("a pasted graph is predicted with A*, and shared", async ({ app, other }) => {
  test.slow();
  await openHomework(app);
  await expect(app.pane()).toContainText("table of h");
  await expect(app.status()).toContainText("h is admissible here, but not consistent");
  const graph = await graphOf(app);
  await app.toggleCard("Predict");
  const card = app.page.getByRole("region", { name: "Prediction", exact: true });
  await expect(card).toContainText("Which node is expanded next?");
  for (const [name, verdict] of [
    ["S", "Right. S had f = 0 + 7 = 7"],
    ["A", "Wrong. A has f = 1 + 7 = 8, but another open node has f = 6."],
    ["B", "Right. B had"],
    ["C", "Right. C had"],
    ["A", "Right. A had"],
    ["G", "Right. G had f = 9 + 0 = 9"],
  ]) {
    await app.idle();
    await drag(app, graph, positionOf(graph, name), undefined, "Prediction");
    await expect(card.getByRole("status")).toContainText(verdict);
  }
  await expect(card).toContainText("4 of 5 right");
  await app.press("See the whole run");
  await expect(app.status()).toContainText("9 cost");
  const trace = readFileSync(await app.download("Trace (left) as CSV"), "utf8");
  expect(trace).toBe("step,node,g,h,f\n1,S,0,7,7\n2,B,4,2,6\n3,C,6,1,7\n4,A,1,7,8\n5,G,9,0,9\n");

  await other.visit(await app.link());
  await expect(other.card("Prediction pane")).toContainText("0 nodes expanded so far");
  await other.press("Stop here");
  await other.press("See the whole run");
  await expect(other.sentence()).toContainText("Expanded G because");
  expect(await graphOf(other)).toEqual(graph);
  await other.audit("a graph");
});

test("each edit of a graph is one step of Undo, and My maps keeps the result", async ({ app, page }) => {
  test.slow();
  await app.visit();
  await app.menu("Maps", "New graph");
  await app.hasSize("4 nodes");
  await app.press("Finish");
  const first = await graphOf(app);
  const [start, goal] = [positionOf(first, "S"), positionOf(first, "G")];
  const spot = [goal[0] - 0.5, goal[1] + 2];

  await app.tool("Node");
  await drag(app, first, spot);
  await app.type("Name", "A");
  await expect(app.alert()).toContainText("Two nodes are called A.");
  await app.type("Name", "<i>Inn");
  await app.type("h", "2");
  await app.tool("Edge");
  await drag(app, first, goal, spot);
  await app.type("Cost", "7");
  await app.field("Direction").selectOption("forward");
  await app.tool("Goal");
  await drag(app, first, spot);
  await expect(app.status()).toContainText("11 cost");
  await expect(app.sentence()).toContainText("Expanded <i>Inn");
  await expect(app.pane()).toContainText("no table of h for this goal");
  await app.tool("Move");
  await drag(app, first, start, [start[0] + 1, start[1] - 2]);
  await app.tool("Erase");
  await drag(app, first, positionOf(first, "B"));
  await expect(app.status()).toContainText("12 cost");
  const last = await graphOf(app);
  expect(positionOf(last, "S")[0]).toBeCloseTo(start[0] + 1, 1);

  for (let step = 0; step < 9; step++) await app.press("Undo");
  await expect(app.button("Undo")).toBeDisabled();
  expect(await graphOf(app)).toEqual(first);
  for (let step = 0; step < 9; step++) await app.press("Redo");
  await app.link();
  await page.goto("about:blank");
  await app.visit();
  await app.lists(["New graph"]);
  expect(await graphOf(app)).toEqual(last);
});

test("the graph's text is applied or kept, and the views that need a grid say so", async ({ app }) => {
  await openHomework(app);
  await app.press("Finish");
  await app.mapSettings();
  await textOf(app).fill(`${HOMEWORK}S -> G -2\n`);
  await app.press("Apply");
  await expect(app.alert()).toContainText("cannot be negative");
  await expect(textOf(app)).toHaveValue(/S -> G -2/);
  await textOf(app).fill(`${HOMEWORK}S -> D 1\nD -> G 2\n`);
  await app.press("Apply");
  await expect(app.status()).toContainText("3 cost");
  await app.press("Lay out again");
  await app.hasSize("6 nodes");

  await app.paste(Array.from({ length: 600 }, (_, node) => `n${node} -> n${node + 1} 1`).join("\n"));
  await expect(app.alert()).toContainText("trilha solve");
  await app.hasSize("6 nodes");

  await app.press("Tactics");
  await expect(app.card("This view needs a grid")).toBeVisible();
  await app.press("Open an example on a grid");
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
});
