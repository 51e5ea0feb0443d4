// Changes made by one gesture, as one step of the undo history.
import { batch } from "@preact/signals";
import type { Cell, MapData, Rect } from "../engine/types";
import { indexOf, union } from "./cells";
import { recordWalls } from "./chase";
import { future, map, remember, showEdit, undo, unsent } from "./document";

/** A press in progress. */
export interface Gesture {
  move(cell: Cell): void;
  end(): void;
  /** Takes back what it did, as when a second finger turns it into a pinch. */
  cancel(): void;
}

/** Makes all of a gesture's changes one step of the undo history, and none if it changes nothing. */
export function undoStep() {
  let begun = false;
  return {
    begin(): void {
      if (!begun) remember();
      begun = true;
    },
    cancel(): void {
      if (!begun) return;
      undo();
      future.value = [];
      begun = false;
    },
  };
}

/** Edits cells in place, on a copy of each layer that it touches, so that the history's maps stay as they were. */
export function editor() {
  const step = undoStep();
  const draft: MapData = { ...map.peek() };
  const copied = new Set<string>();
  let area: Rect | null = null;
  const walls: { cell: Cell; wall: boolean }[] = [];
  return {
    draft,
    cancel: step.cancel,
    /** Gives a flat map level ground to sculpt, with room to dig. */
    raiseGround(): void {
      if (draft.levels) return;
      step.begin();
      Object.assign(draft, {
        levels: new Float64Array(draft.walls.length).fill(200),
        white: 1000,
        relief: Math.ceil(Math.min(draft.width, draft.height) / 4),
      });
      copied.add("levels");
      unsent.whole = true;
      area = { x: 0, y: 0, width: 1, height: 1 };
    },
    set(layer: "walls" | "costs" | "levels", cell: Cell, value: number): void {
      const index = indexOf(draft, cell);
      if ((draft[layer]?.[index] ?? 1) === value) return;
      step.begin();
      if (!copied.has(layer)) {
        Object.assign(draft, { [layer]: draft[layer]?.slice() ?? new Float64Array(draft.walls.length).fill(1) });
      }
      copied.add(layer);
      const values = draft[layer];
      if (values) values[index] = value;
      if (layer === "walls") walls.push({ cell, wall: value === 1 });
      area = union(area, { x: cell[0], y: cell[1], width: 1, height: 1 });
    },
    commit(): void {
      batch(() => {
        if (area) showEdit(draft, area);
        recordWalls(walls.splice(0));
      });
      area = null;
    },
  };
}
