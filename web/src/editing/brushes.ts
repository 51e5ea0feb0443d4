// The tools that paint and sculpt.

import { batch } from "@preact/signals";
import {
  indexOf,
  isOpen,
  levelAt,
  lineOn,
  nearestOpen,
  OPACITY,
  onMap,
  sameCell,
  sightAt,
  unbrokenLine,
  underBrush,
} from "../document/cells";
import { isCrowd, settings } from "../document/document";
import { touches } from "../document/portals";
import { isStandable } from "../document/slopeMap";
import type { Gesture } from "../document/undo";
import { cellsIn, footprint } from "../document/units";
import type { Cell } from "../engine/types";
import { positionsOf } from "../runs/chase";
import { createState } from "../util/createState";
import { type Editor, editor } from "./cellEditor";
import { openEdgesRound } from "./fences";
import { type Handle, hiddenMarkers, markers } from "./handles";

export const SCULPTING = ["raise", "lower", "smooth", "flatten"] as const;
export type Sculpting = (typeof SCULPTING)[number];

export const [brushSize, setBrushSize] = createState(1);
export const [brushCost, setBrushCost] = createState(5);
export const [sculptSize, setSculptSize] = createState(9);
export const [sculptStrength, setSculptStrength] = createState(4);

const MILLISECONDS_A_DAB = 90;

/** A brush that is given the cells under it, a stretch of the drag at a time. */
function stroke(edit: Editor, first: Cell, dab: (cells: Cell[]) => void): Gesture {
  let last = first;
  return {
    move(to) {
      const under = (centre: Cell): Cell[] =>
        Array.from(underBrush(edit.shown, centre, brushSize.peek()), ([cell]) => cell);
      batch(() => {
        for (const centre of lineOn(edit.shown, last, to)) dab(under(centre));
        edit.commit();
      });
      last = to;
    },
    end() {},
    cancel: edit.cancel,
  };
}

export function paintCosts(first: Cell): Gesture {
  const edit = editor();
  const gesture = stroke(edit, first, (cells) => {
    for (const cell of cells) if (isOpen(edit.shown, cell)) edit.set("costs", cell, brushCost.peek());
  });
  gesture.move(first);
  return gesture;
}

/** Makes open cells smoke, and walls windows. A click on either takes it off; a drag from one extends it. */
export function paintSight(first: Cell): Gesture {
  const edit = editor();
  let removes = onMap(edit.shown, first) && sightAt(edit.shown, indexOf(edit.shown, first)) !== undefined;
  const gesture = stroke(edit, first, (cells) => {
    for (const cell of cells)
      edit.setOpacity(cell, removes ? OPACITY.unset : isOpen(edit.shown, cell) ? OPACITY.opaque : OPACITY.clear);
  });
  if (!removes) gesture.move(first);
  return {
    ...gesture,
    move(to) {
      removes &&= sameCell(to, first);
      if (!removes) gesture.move(to);
    },
    end() {
      if (removes) gesture.move(first);
    },
  };
}

/** A click on a marker, `pressed`, removes only that. A drag also removes the markers that it passes over. */
export function erase(first: Cell, pressed?: Handle): Gesture {
  const edit = editor();
  const gesture = stroke(edit, first, (cells) => {
    for (const cell of cells) {
      edit.set("costs", cell, 1);
      edit.set("walls", cell, 0);
      edit.setOpacity(cell, OPACITY.unset);
      openEdgesRound(edit, cell);
    }
    edit.removePortals((portal) => cells.some((cell) => touches(portal, cell)));
    // From the last, since each is removed by its place in a list.
    for (const { cell, remove } of markers().reverse())
      if (remove && cells.some((other) => sameCell(other, cell))) edit.configure(remove);
  });
  let dragged = !pressed?.remove;
  if (pressed?.remove) edit.configure(pressed.remove);
  else gesture.move(first);
  return {
    ...gesture,
    move(to) {
      dragged ||= !sameCell(to, first);
      if (dragged) gesture.move(to);
    },
  };
}

/** Gives a function that moves each hidden marker from under a new wall, to the free cell nearest to where it was. */
function hiddenMarkerMover(edit: Editor): () => void {
  const hidden = hiddenMarkers()
    .filter(({ cell }) => isOpen(edit.last, cell))
    .map((marker) => ({ marker, at: marker.cell }));
  return () => {
    for (const own of hidden.filter(({ at }) => !isOpen(edit.last, at))) {
      const taken = [...markers().map(({ cell }) => cell), ...hidden.map(({ at }) => at)];
      const free = nearestOpen(edit.last, own.marker.cell, taken, isStandable);
      if (free) edit.configure((draft) => own.marker.place(draft, free));
      else edit.set("walls", own.at, 0);
      own.at = free ?? own.at;
    }
  };
}

export function paintWalls(first: Cell): Gesture {
  const edit = editor();
  const moveHiddenMarkers = hiddenMarkerMover(edit);
  // A click on a wall removes it; a drag from one extends it.
  let removes = brushSize.peek() === 1 && !isOpen(edit.shown, first);
  const gesture = stroke(edit, first, (cells) => {
    // A door may shut on a unit of a crowd, which then steps out.
    const movers = isCrowd(settings.peek()) ? [] : positionsOf("evader", "pursuer");
    const spared = [
      ...markers().flatMap(({ cell, size }) => cellsIn(footprint(cell, size))),
      ...movers,
      ...edit.last.portals.flatMap(({ from, to }) => [from, to]),
    ];
    for (const cell of cells) if (!spared.some((kept) => sameCell(kept, cell))) edit.set("walls", cell, 1);
    moveHiddenMarkers();
  });
  gesture.move(first);
  return {
    ...gesture,
    move(to) {
      removes &&= sameCell(to, first);
      gesture.move(to);
    },
    end() {
      if (removes && onMap(edit.shown, first)) edit.set("walls", first, 0);
      edit.commit();
    },
  };
}

/** Dabs along a drag, and again and again while the pointer rests. */
export function sculpt(brush: Sculpting, first: Cell): Gesture {
  const edit = editor();
  const [{ shown }, size] = [edit, sculptSize.peek()];
  edit.raiseGround();
  const plateau = levelAt(shown, ...first);
  // A dab steepens the ground alike whatever the brush's size or the map's relief.
  const lift = (0.004 * sculptStrength.peek() * size * shown.white) / Math.max(shown.relief, 1);
  // Whole levels keep a link short, where they are fine enough.
  const settle = shown.white >= 1000 ? Math.round : (level: number): number => level;
  const dab = (centre: Cell): void => {
    const changes = Array.from(underBrush(shown, centre, size), ([cell, distance]): [Cell, number] => {
      const [[x, y], force] = [cell, (1 - distance * distance) ** 2];
      const level = levelAt(shown, x, y);
      if (brush === "raise" || brush === "lower") return [cell, level + (brush === "raise" ? lift : -lift) * force];
      const around =
        levelAt(shown, x - 1, y) + levelAt(shown, x + 1, y) + levelAt(shown, x, y - 1) + levelAt(shown, x, y + 1);
      const wanted = brush === "flatten" ? plateau : (level + around) / 5;
      return [cell, level + (wanted - level) * Math.min(1, (force * sculptStrength.peek()) / 4)];
    });
    for (const [cell, level] of changes) edit.set("levels", cell, settle(level));
  };
  let last = first;
  const rest = (): void => {
    dab(last);
    edit.commit();
  };
  rest();
  const timer = setInterval(rest, MILLISECONDS_A_DAB);
  return {
    move(to) {
      for (const centre of unbrokenLine(last, to)) {
        if (Math.hypot(centre[0] - last[0], centre[1] - last[1]) < size / 6) continue;
        last = centre;
        dab(centre);
      }
      edit.commit();
    },
    end: () => clearInterval(timer),
    cancel() {
      clearInterval(timer);
      edit.cancel();
    },
  };
}
