// Takes shapes from the cells that they name to where those cells lie in the drawing.
import { cellsOf } from "../document/cells";
import { centreOf, type Graph, hasSquares, type Layout, type Point } from "../document/geometry";
import { hopsOf } from "../document/portals";
import type { Cell, MapData } from "../engine/types";
import { faded } from "./color";
import type { Length, Mark, Shape, Stroke } from "./scene";

/** Where a placed shape must be to lie on a cell. On squares, that is the cell's own column and row. */
export function spotOf(map: Layout, cell: Cell): Point {
  const [x, y] = centreOf(map, cell);
  return [x - 0.5, y - 0.5];
}

/** The same for a flat list of cells. */
export const spotsOf = (map: Layout, cells: ArrayLike<number>): ArrayLike<number> =>
  hasSquares(map) ? cells : cellsOf(cells).flatMap((cell) => spotOf(map, cell));

/** The radius of a graph's nodes, so many times over. A few nodes stay large enough to write in. */
export function nodeRadius({ nodes: { length }, metric }: Graph, times = 1): Length {
  if (metric) return { cells: 0.15 * times, least: (length <= 300 ? 3 : 1.75) * times, most: 5 * times };
  return { cells: 0.5 * times, least: (length <= 40 ? 11 : length <= 300 ? 5.5 : 1.5) * times, most: 22 * times };
}

/** A node has a colour and a name of its own, so marks go round it or beside it. */
function onNode(graph: Graph, mark: Mark): Mark[] {
  const { at, role, label, radius, fill, stroke = fill } = mark;
  const ring = (times: number, rim: number): Mark => {
    const round = nodeRadius(graph, times);
    return { kind: "disc", at, radius: { ...round, least: Math.max(round.least, 7 * times) }, stroke, rim };
  };
  if (label) return [{ ...mark, at: [at[0] + 0.5, at[1] - 0.5], radius: { cells: 0.2, least: 7, most: 10 } }];
  if (role === "current") return [{ kind: "disc", at, radius: nodeRadius(graph), fill }];
  if (role === "start") return [ring(1.25, 0.22)];
  if (role === "goal") return [ring(1.16, 0.15), ring(1.44, 0.1)];
  return [{ ...ring(2.9 * radius.cells, 0.12), fill: mark.fill }];
}

/** A line breaks where it takes a portal, and a faint dashed one spans the gap. */
function brokenAt(hops: number[], stroke: Stroke): Stroke[] {
  if (hops.length === 0) return [stroke];
  const points = Array.from(stroke.points);
  const stretches = [-1, ...hops].map((hop, index) => ({
    ...stroke,
    points: points.slice(2 * hop + 2, 2 * (hops[index] ?? points.length) + 2),
  }));
  if (stroke.hairline) return stretches;
  const spans = hops.flatMap((hop) => points.slice(2 * hop, 2 * hop + 4));
  const width = { cells: 0.06, least: 1.25, most: 2.5 };
  return [
    { kind: "stroke", points: spans, pairs: true, dashed: true, color: faded(stroke.color, 0.55), width },
    ...stretches,
  ];
}

export function placeShapes(map: MapData, shapes: Shape[]): Shape[] {
  if (hasSquares(map) && map.portals.length === 0) return shapes;
  return shapes.flatMap((shape): Shape | Shape[] => {
    if (shape.placed) return shape;
    // Cities have no edges to stand out from, and lie close.
    if (shape.kind === "stroke" && map.graph?.metric)
      return { ...shape, points: spotsOf(map, shape.points), width: { ...shape.width, cells: shape.width.cells / 2 } };
    // A graph's route must stand out from its edges, however small they are drawn.
    if (shape.kind === "stroke" && map.graph && shape.halo)
      return {
        ...shape,
        points: spotsOf(map, shape.points),
        width: { ...shape.width, least: 1.75 * shape.width.least, most: 5 },
      };
    if (shape.kind === "stroke")
      return brokenAt(shape.pairs ? [] : hopsOf(map, shape.points), { ...shape, points: spotsOf(map, shape.points) });
    const moved = { ...shape, at: spotOf(map, shape.at) };
    if (moved.kind === "label") return moved;
    if (map.graph) return onNode(map.graph, moved);
    // A square would stick out of a hexagon.
    return map.hex && !moved.label ? { ...moved, kind: "disc" } : moved;
  });
}
