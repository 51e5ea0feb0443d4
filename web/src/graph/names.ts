// A graph's nodes are its map's cells, in alphabetical order. These go between the two, and choose the right word.
import { computed } from "@preact/signals";
import { indexOf, onMap } from "../document/cells";
import { map } from "../document/document";
import { cellOfNode, type Graph } from "../document/geometry";
import type { Cell, MapData } from "../engine/types";

export type GraphNode = Graph["nodes"][number];
export type GraphEdge = Graph["edges"][number];

/** The graph on screen, or `null` for a grid, and before any map is open. */
export const graph = computed((): Graph | null => map.value?.graph ?? null);
export const isGraph = computed(() => graph.value !== null);

/** Whether it is a travelling-salesman problem, in which every two nodes are joined. */
export const hasCities = computed(() => Boolean(graph.value?.metric));

export const nodeAt = (of: MapData, cell: Cell): GraphNode | undefined =>
  onMap(of, cell) ? of.graph?.nodes[indexOf(of, cell)] : undefined;

export function cellNamed(of: MapData, name: string | undefined): Cell | undefined {
  const index = of.graph?.nodes.findIndex((node) => node.name === name) ?? -1;
  return index < 0 ? undefined : cellOfNode(of, index);
}

/** The name of a node of the graph on screen. A grid's cells have none. */
export const nameOf = (cell: Cell): string | undefined => (isGraph.value ? nodeAt(map.value, cell)?.name : undefined);

/** What the map on screen is made of. */
export const cellWord = (): "node" | "cell" => (isGraph.value ? "node" : "cell");

/** Suits fixed wording to the map on screen. It is not for text that holds a node's name. */
export const reworded = (text: string): string => (isGraph.value ? text.replace(/\bcell(?=s?\b)/g, "node") : text);

/** What is alphabetical order on a graph is reading order on a grid. */
export const inMapOrder = (text: string): string => (isGraph.value ? text : text.replace("alphabetical", "reading"));
