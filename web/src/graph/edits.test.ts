import { expect, test } from "vitest";
import { readGraph } from "#wasm";
import { engine } from "../engine/inThread";
import * as edits from "./edits";
import { cellNamed, nodeAt } from "./names";
import { asTextbook } from "./opening";

const TEXT = "start: S\ngoal: G\nS -> A 1\nS -> B 4\nA -> B 2\nB -- G 2\nh(S) = 3\nh(B) = 2";

function opened(text = TEXT) {
  const scenario = asTextbook(readGraph(text));
  scenario.settings.route.waypoints = [cellNamed(scenario.map, "B")];
  scenario.settings.left.picks = ["S", "A", "B"].map((name) => cellNamed(scenario.map, name));
  return scenario;
}

/** The start, the goal, the waypoints and the picks. */
const named = ({ map, settings: { start, goal, route, left } }) =>
  [[start, goal], route.waypoints, left.picks].map((cells) =>
    cells.map((cell) => nodeAt(map, cell)?.name ?? "?").join(" "),
  );

const costOf = async (scenario) => (await engine.call("finalFrames", scenario, ["right"]))[0].report.detail.cost;
const node = ({ map }, name) => nodeAt(map, cellNamed(map, name));

test("the settings follow their nodes when the numbering changes", () => {
  expect(named(edits.addNode(opened(), "0", [9, 9]))).toEqual(["S G", "B", "S A B"]);
  expect(named(edits.renameNode(opened(), "S", "1 <b>"))).toEqual(["1 <b> G", "B", "1 <b> A B"]);
  expect(named(edits.eraseNode(opened(), "A"))).toEqual(["S G", "B", "S ? B"]);
  expect(named(edits.eraseNode(opened(), "B"))).toEqual(["S G", "", "S A ?"]);
});

test("a new name goes to the node's edges and to its table of h", async () => {
  const renamed = edits.renameNode(opened(), "G", "Aim");
  expect([renamed.map.graph.h_goal, await costOf(renamed)]).toEqual(["Aim", 5]);
});

test("edges are added, priced, turned and erased", async () => {
  const plain = asTextbook(readGraph(TEXT));
  const joined = edits.connect(plain, "G", "S", false);
  expect(await costOf(joined)).toBe(1);
  expect(await costOf(edits.changeEdge(joined, 4, { cost: 2.5 }))).toBe(2.5);
  expect(await costOf(edits.changeEdge(joined, 4, { one_way: true }))).toBe(5);
  expect(await costOf(edits.eraseEdge(plain, 0))).toBe(6);
  expect(edits.connect(plain, "A", "S", false).map.graph.edges.at(-1).one_way).toBe(true);
});

test("the first h begins a table for the goal, and the last one takes it away", () => {
  const begun = edits.setH(asTextbook(readGraph("start: S\ngoal: G\nS -- G 1")), "S", 1);
  expect(begun.map.graph.h_goal).toBe("G");
  expect(edits.setH(begun, "S", null).map.graph.h_goal).toBeNull();
});

test.each([
  [(it) => edits.renameNode(it, "A", "B"), "two nodes are called B"],
  [(it) => edits.renameNode(it, "A", ""), "needs a name"],
  [(it) => edits.changeEdge(it, 0, { cost: -1 }), "cannot be negative"],
  [(it) => edits.setH(it, "A", -1), "h(A)"],
  [(it) => edits.eraseNode(it, "S"), "the start is at S"],
])("a refused edit says why, and changes nothing (%#)", (change, reason) => {
  const scenario = opened();
  expect(() => change(scenario)).toThrow(reason);
  expect(scenario).toEqual(opened());
});

test("applied text keeps the positions and the settings of the nodes that stay", () => {
  const before = opened();
  const after = edits.replaceGraph(before, readGraph(`${TEXT.replace("start: S", "start: A")}\nAa -- G 1`));
  expect(named(after)).toEqual(["A G", "B", "S A B"]);
  expect(node(after, "Aa").position).toHaveLength(2);
  for (const { name, position } of before.map.graph.nodes) expect(node(after, name).position).toEqual(position);
});

test("a new node takes the first free letter", () => {
  expect(edits.freeName(opened().map.graph)).toBe("C");
});
