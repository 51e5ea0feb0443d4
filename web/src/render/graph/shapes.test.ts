import { expect, test } from "vitest";
import { WHOLE_MAP } from "../../ui/camera";
import { place } from "../placement";
import { graphShapes } from "./shapes";

const colors = new Proxy({}, { get: () => "#808080" });

function wordsOn(graph, { reached, zoom = 1 } = {}) {
  const map = { width: graph.nodes.length, height: 1, graph, portals: [] };
  const at = place({ ...WHOLE_MAP, zoom }, map, { width: 640, height: 440 }, 1);
  const shapes = graphShapes(graph, { map, colors, rasters: [], shapes: [], reached }, at);
  return shapes.filter(({ kind }) => kind === "label").map(({ text }) => text);
}

test("a node shows its h, and its g and f once it is reached, where the search has a use for them", () => {
  const graph = {
    nodes: [
      { name: "A", h: 4, position: [0, 0] },
      { name: "B", h: 1, position: [5, 0] },
    ],
    edges: [
      { from: "A", to: "B", cost: 2, one_way: true },
      { from: "B", to: "A", cost: 3, one_way: true },
    ],
  };
  const reached = { nodes: [{ cell: [0, 0], g: 0, h: 4 }], informed: true, hasTable: true, color: "#000000" };
  expect(wordsOn(graph, { reached })).toEqual(["2", "3", "f 4", "g 0 · h 4", "A", "h 1", "B"]);
  expect(wordsOn(graph, { reached: { ...reached, informed: false } })).toEqual(["2", "3", "g 0", "A", "B"]);
  expect(wordsOn(graph, { reached: { ...reached, nodes: [], hasTable: false } })).toEqual(["2", "3", "A", "B"]);
});

test("a large graph has no words until it is zoomed in", () => {
  const graph = { nodes: Array.from({ length: 900 }, (_, node) => ({ name: `n${node}` })), edges: [] };
  expect(wordsOn(graph)).toEqual([]);
  expect(wordsOn(graph, { zoom: 6 })).toContain("n465");
});
