// Puts an edited graph on screen.
import { batch } from "@preact/signals";
import { map, onScreen } from "../document/document";
import { edit } from "../document/edit";
import { extentOf, holdExtent, type Point } from "../document/geometry";
import type { UndoPolicy } from "../document/undo";
import type { Rect, Scenario } from "../engine/types";
import { inspected, setInspected } from "../ui/pointedCells";
import { cellNamed, nodeAt } from "./names";

/** What a node's labels need between it and the edge of the drawing. */
const ROOM = 1.2;

const isWithin = ({ x, y, width, height }: Rect, point: Point | null): boolean =>
  point !== null &&
  Math.abs(point[0] - x - width / 2) <= width / 2 - ROOM &&
  Math.abs(point[1] - y - height / 2) <= height / 2 - ROOM;

/** Throws if the change is refused, or a lesson locks the map. The drawing is fitted anew only if it has outgrown its room. */
export function applyToGraph(
  change: (scenario: Scenario) => Scenario,
  { undo = "step" as UndoPolicy, refit = false } = {},
): void {
  const [old, next, looking] = [map.peek(), change(onScreen()), inspected.peek()];
  const [extent, { graph }] = [extentOf(old), next.map];
  if (!refit && graph?.nodes.every(({ position }) => isWithin(extent, position))) holdExtent(graph, extent);
  batch(() => {
    edit({ ...next, undo });
    if (looking) setInspected(cellNamed(next.map, nodeAt(old, looking)?.name) ?? null);
  });
}
