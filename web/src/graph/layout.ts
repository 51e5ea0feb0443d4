// Gives every node of a graph a position in drawing units.
import { indexOf } from "../document/cells";
import type { Graph, Point } from "../document/geometry";
import type { Scenario } from "../engine/types";
import { SPACING, settle } from "./forces";
import { boundsOf, distance, rounded } from "./plane";

export const MOST_NODES = 500;
export const MOST_EDGES = 5000;
/** No position in drawing units is farther from 0. */
export const FARTHEST = 200;
const MARGIN = 1;

export function checkSize({ nodes, edges, metric }: Graph): void {
  // The core limits the number of cities, and their edges are not drawn.
  if (metric) return;
  const write = (many: number): string => many.toLocaleString("en");
  if (nodes.length > MOST_NODES || edges.length > MOST_EDGES)
    throw new Error(
      `the page draws up to ${write(MOST_NODES)} nodes and ${write(MOST_EDGES)} edges, and this graph has ${write(nodes.length)} and ${write(edges.length)}. The command line solves it: trilha solve FILE`,
    );
}

const positionsIn = ({ nodes }: Graph): Point[] => nodes.flatMap(({ position }) => (position ? [position] : []));

const withPositions = (graph: Graph, place: (old: Point | null, index: number) => Point | null): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node, index) => ({ ...node, position: place(node.position, index) })),
});

export const withoutPositions = (graph: Graph): Graph => withPositions(graph, () => null);

/** Scales a drawing, by less if it would be too large, and moves it to the upper left. */
function framed(graph: Graph, wanted = 1): Graph {
  const [[left, top], [right, bottom]] = boundsOf(positionsIn(graph));
  const scale = Math.min(wanted, (FARTHEST - MARGIN) / Math.max(right - left, bottom - top));
  return withPositions(
    graph,
    (old) => old && rounded([MARGIN + scale * (old[0] - left), MARGIN + scale * (old[1] - top)]),
  );
}

/** How far a node with close neighbours is from the nearest. It is `undefined` if all are in one place. */
function gapIn(points: Point[]): number | undefined {
  const gaps = points.map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)));
  return gaps.filter(Number.isFinite).sort((a, b) => a - b)[Math.floor(points.length / 4)];
}

const isInside = (points: Point[]): boolean => points.flat().every((value) => Math.abs(value) <= FARTHEST);

/** A link's positions may have been dragged anywhere, so they are scaled only if the page cannot have made them. */
function fitted(graph: Graph, fromFile: boolean): Graph {
  const points = positionsIn(graph);
  const [gap, [least, most]] = [gapIn(points), boundsOf(points)];
  if (gap === undefined && graph.nodes.length > 1) return withoutPositions(graph);

  const isSpaced = fromFile
    ? gap === undefined || (gap >= 1.5 && gap <= 2 * SPACING)
    : distance(least, most) > 1.5 || !gap;
  return isInside(points) && isSpaced ? graph : framed(graph, (0.85 * SPACING) / (gap ?? 1));
}

/** The same scenario, with a position for every node. Throws if its graph is too large for the page. */
export function laidOut(scenario: Scenario, { fromFile = false } = {}): Scenario {
  const { map, settings } = scenario;
  if (!map.graph || map.graph.metric) return scenario;
  checkSize(map.graph);
  let graph = fitted(map.graph, fromFile);
  if (graph.nodes.some(({ position }) => !position)) {
    const points = settle(graph, indexOf(map, settings.start), indexOf(map, settings.goal));
    graph = withPositions(graph, (_, index) => rounded(points[index] ?? [0, 0]));
    if (!isInside(points)) graph = framed(graph);
  }
  return graph === map.graph ? scenario : { map: { ...map, graph }, settings };
}
