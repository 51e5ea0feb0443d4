// The tool that draws on the lines between cells.

import { beside, indexOf, isShut, onMap, opposite, SIDES, sameCell, unbrokenLine } from "../document/cells";
import type { Gesture } from "../document/undo";
import type { Cell } from "../engine/types";
import { createState } from "../util/createState";
import { type Editor, editor } from "./cellEditor";

/** Whether the tool draws ledges, which can be crossed one way, and not fences. */
export const [drawsOneWay, setDrawsOneWay] = createState(false);

/** One side of a cell, and whether the move out through it and the move back are shut. */
type Edge = [cell: Cell, side: number];
type Shut = [out: boolean, back: boolean];

const [OPEN, FENCE, OUTWARDS, INWARDS]: [Shut, Shut, Shut, Shut] = [
  [false, false],
  [true, true],
  [false, true],
  [true, false],
];

const shutAt = ({ shown }: Editor, [cell, side]: Edge): Shut => [
  isShut(shown, cell, side),
  isShut(shown, beside(cell, side), opposite(side)),
];

function setEdge(edit: Editor, [cell, side]: Edge, [out, back]: Shut): void {
  const other = beside(cell, side);
  if (!onMap(edit.shown, cell) || !onMap(edit.shown, other)) return;
  const setMove = (from: Cell, way: number, shut: boolean): void => {
    const sides = edit.shown.edges?.[indexOf(edit.shown, from)] ?? 0;
    edit.set("edges", from, (sides & ~(1 << way)) | (Number(shut) << way));
  };
  setMove(cell, side, out);
  setMove(other, opposite(side), back);
}

export function openEdgesRound(edit: Editor, cell: Cell): void {
  if (edit.shown.edges) for (const side of SIDES.keys()) setEdge(edit, [cell, side], OPEN);
}

/** The side of its cell that a point is nearest to. */
function edgeNear([x, y]: Cell): Edge {
  const cell: Cell = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - cell[0] - 0.5, y - cell[1] - 0.5];
  return [cell, Math.abs(across) >= Math.abs(down) ? (across >= 0 ? 0 : 2) : down >= 0 ? 1 : 3];
}

/** The edge that a step from one cell to the next crosses. */
const crossed = (from: Cell, to: Cell): Edge => [from, SIDES.findIndex((_, side) => sameCell(beside(from, side), to))];

/** The edge that a step from one corner of the grid to the next runs along. */
const followed = (from: Cell, to: Cell): Edge => [
  [Math.min(from[0], to[0]), Math.min(from[1], to[1])],
  from[0] === to[0] ? 2 : 3,
];

/** A click takes a fence on and off, and a ledge from open to one way, to the other way and back to open. */
function afterClick([out, back]: Shut): Shut {
  if (!drawsOneWay.peek()) return out && back ? OPEN : FENCE;
  return out === back ? OUTWARDS : back ? INWARDS : OPEN;
}

/** In cells: a press that strays no farther is a click. */
const STEADY = 0.35;

/**
 * A pointer draws a fence along the lines that it follows. It draws a ledge on those that it crosses, and so does the
 * keyboard, which has no `point` within a cell.
 */
export function drawEdges(first: Cell, point?: Cell): Gesture {
  const [edit, oneWay] = [editor(), drawsOneWay.peek()];
  const follows = point !== undefined && !oneWay;
  const placeOf = (cell: Cell, at?: Cell): Cell => (follows && at ? [Math.round(at[0]), Math.round(at[1])] : cell);
  let [last, dragged] = [placeOf(first, point), false];
  return {
    move(cell, at) {
      if (!dragged && point && at && Math.hypot(at[0] - point[0], at[1] - point[1]) < STEADY) return;
      for (const next of [...unbrokenLine(last, placeOf(cell, at))].slice(1)) {
        setEdge(edit, (follows ? followed : crossed)(last, next), oneWay ? OUTWARDS : FENCE);
        [last, dragged] = [next, true];
      }
      edit.commit();
    },
    end() {
      const edge = point ? edgeNear(point) : ([first, 0] satisfies Edge);
      if (!dragged) setEdge(edit, edge, afterClick(shutAt(edit, edge)));
      edit.commit();
    },
    cancel: edit.cancel,
  };
}
