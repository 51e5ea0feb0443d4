// Where the cells of a map lie in its drawing, for squares, hexagons and the nodes of a graph. Lengths are in cell
// widths: the centres of two cells that share a side are 1 apart, and a node is about 1 wide.

import type { Cell, MapData, Rect } from "../engine/types";
import { placesOfCities } from "./cities";

/** As much of a map as says where its cells are. */
export type Layout = Pick<MapData, "width" | "height"> & Partial<Pick<MapData, "hex" | "graph">>;
export type Point = [x: number, y: number];
export type Graph = NonNullable<MapData["graph"]>;
type Hex = NonNullable<MapData["hex"]>;

/** How far apart two rows of hexagons are, and how far a corner is from the centre. */
const [PITCH, CORNER] = [Math.sqrt(3) / 2, 1 / Math.sqrt(3)];
/** How near to a node's centre a point must be to count as on it. */
const NODE_REACH = 0.6;
const NO_CELL: Cell = [-1, -1];

export const hasSquares = ({ hex, graph }: Layout): boolean => !hex && !graph;

const hasRows = (hex: Hex): boolean => hex === "odd-r" || hex === "even-r";

/** Hexagons in columns are hexagons in rows with x and y swapped. */
const turned = (hex: Hex, [x, y]: Point): Point => (hasRows(hex) ? [x, y] : [y, x]);

/** How far a row is shifted. Between two rows it is in between, so that a move to a neighbour is a straight line. */
function shiftOf(hex: Hex, row: number): number {
  const oddness = Math.abs(row - 2 * Math.round(row / 2));
  return (hex === "odd-r" || hex === "odd-q" ? oddness : 1 - oddness) / 2;
}

/** How far apart the columns are, and the rows. */
export const pitchOf = ({ hex }: Layout): Point => (hex ? turned(hex, [1, PITCH]) : [1, 1]);

/** A hexagon's corners, from its centre. */
export const cornersOf = (hex: Hex): Point[] =>
  Array.from({ length: 6 }, (_, corner) =>
    turned(hex, [CORNER * Math.sin((corner * Math.PI) / 3), CORNER * Math.cos((corner * Math.PI) / 3)]),
  );

export const cellOfNode = ({ width }: Layout, node: number): Cell => [node % width, Math.floor(node / width)];

/** Nodes without a position stand in rows, in order. */
export function positionOf({ nodes, metric }: Graph, node: number): Point {
  if (metric) return placesOfCities(nodes)[node] ?? [0, 0];
  const across = Math.ceil(Math.sqrt(nodes.length));
  return nodes[node]?.position ?? [3 * (node % across), 3 * Math.floor(node / across)];
}

const graphExtents = new WeakMap<Graph, Rect>();

function extentOfGraph(graph: Graph): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let node = 0; node < Math.max(graph.nodes.length, 1); node++) {
    const [x, y] = positionOf(graph, node);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  // There is room for labels round the outer nodes, and a graph of a few nodes has room to grow.
  const margin = Math.max(1.5, 0.07 * Math.max(right - left, bottom - top));
  const [width, height] = [Math.max(right - left + 2 * margin, 12), Math.max(bottom - top + 2 * margin, 8)];
  return { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height };
}

/** Gives an edited graph the extent that it had, so that its drawing does not shift under the pointer. */
export function holdExtent(graph: Graph, extent: Rect): void {
  graphExtents.set(graph, extent);
}

/** The drawing's size, and its upper left corner, which is 0, 0 but for a graph. */
export function extentOf({ width, height, hex, graph }: Layout): Rect {
  if (graph) {
    const extent = graphExtents.get(graph) ?? extentOfGraph(graph);
    graphExtents.set(graph, extent);
    return extent;
  }
  if (!hex) return { x: 0, y: 0, width, height };
  const [along, rows] = turned(hex, [width, height]);
  const [across, down] = turned(hex, [along + 0.5, (rows - 1) * PITCH + 2 * CORNER]);
  return { x: 0, y: 0, width: across, height: down };
}

/** The drawing's width over its height. */
export const aspectOf = (map: Layout): number => extentOf(map).width / extentOf(map).height;

/** A cell's centre. A node's is its position. */
export function centreOf({ width, hex, graph }: Layout, cell: Cell): Point {
  if (graph) return positionOf(graph, cell[1] * width + cell[0]);
  if (!hex) return [cell[0] + 0.5, cell[1] + 0.5];
  const [along, row] = turned(hex, cell);
  return turned(hex, [along + shiftOf(hex, row) + 0.5, row * PITCH + CORNER]);
}

const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The straight-line distance between two cells' centres. */
export const distanceBetween = (map: Layout, a: Cell, b: Cell): number => apart(centreOf(map, a), centreOf(map, b));

/** The cell under a point, which may be off the map, as it is if no node is within `reach`. */
export function cellAt(map: Layout, point: Point, reach = NODE_REACH): Cell {
  const { hex, graph } = map;
  if (graph) {
    let [nearest, least] = [-1, Math.max(reach, NODE_REACH)];
    for (let node = 0; node < graph.nodes.length; node++) {
      const distance = apart(positionOf(graph, node), point);
      if (distance <= least) [nearest, least] = [node, distance];
    }
    return nearest < 0 ? NO_CELL : cellOfNode(map, nearest);
  }
  if (!hex) return [Math.floor(point[0]), Math.floor(point[1])];
  const [along, across] = turned(hex, point);
  const inRow = (row: number): Cell => turned(hex, [Math.floor(along - shiftOf(hex, row)), row]);
  const above = Math.floor((across - CORNER) / PITCH);
  const [upper, lower] = [inRow(above), inRow(above + 1)];
  return apart(centreOf(map, upper), point) <= apart(centreOf(map, lower), point) ? upper : lower;
}

/** The cell under a point; `null` off the map, or away from every node. */
export function cellNear(map: Layout, point: Point, reach?: number): Cell | null {
  const [x, y] = cellAt(map, point, reach);
  return x >= 0 && y >= 0 && x < map.width && y < map.height ? [x, y] : null;
}

/** The node that an arrow key leads to: the nearest that way, favouring those straight ahead. */
export function nodeTowards(map: Layout, from: Cell, [across, down]: Point): Cell {
  const [[x, y], { graph }] = [centreOf(map, from), map];
  let [best, least] = [from, Infinity];
  for (let node = 0; graph && node < graph.nodes.length; node++) {
    const [toX, toY] = positionOf(graph, node);
    const [ahead, aside] = [(toX - x) * across + (toY - y) * down, (toX - x) * down - (toY - y) * across];
    const effort = ahead + 2 * Math.abs(aside);
    if (ahead > 0 && effort < least) [best, least] = [cellOfNode(map, node), effort];
  }
  return best;
}
