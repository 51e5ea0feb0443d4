// What the graph editor draws over a graph: its selection, and the edge that is being drawn.
import { centreOf, type Point } from "../document/geometry";
import { editsSelection } from "../editing/tools";
import type { MapData } from "../engine/types";
import { looseEdge } from "../graph/gestures";
import { cellNamed } from "../graph/names";
import { selectedEdge, selectedNode } from "../graph/selection";
import { faded } from "../render/color";
import type { Palette } from "../render/palette";
import { outline, type Shape, type Stroke } from "../render/scene";

/** A placed shape is measured from the centre of the first cell, and not from its corner. */
const line = (ends: Point[], color: string, least: number): Stroke => ({
  kind: "stroke",
  placed: true,
  points: ends.flat().map((value) => value - 0.5),
  color,
  width: { cells: 0, least },
});

export function editorShapes(map: MapData, { ink }: Palette): Shape[] {
  if (!editsSelection()) return [];
  const [node, edge] = [cellNamed(map, selectedNode.value?.name), selectedEdge.value];
  const ends = [edge?.from, edge?.to].map((name) => cellNamed(map, name)).filter((cell) => cell !== undefined);
  const shapes: Shape[] = node ? [{ ...outline(node, ink), fill: faded(ink, 0.12) }] : [];
  if (edge)
    shapes.push(
      line(
        ends.map((cell) => centreOf(map, cell)),
        faded(ink, 0.18),
        14,
      ),
    );
  if (looseEdge.value) shapes.push({ ...line(looseEdge.value, ink, 2), dashed: true });
  return shapes;
}
