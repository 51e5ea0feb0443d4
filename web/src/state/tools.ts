// What a press and a drag on the map do.
import { signal } from "@preact/signals";
import { engine } from "../engine/client";
import type { Cell, MapData, Rect, Settings } from "../engine/types";
import { indexOf, isOpen, onMap, sameCell, unbrokenLine, underBrush, union } from "./cells";
import { changed, future, map, remember, settings, showEdit, undo } from "./document";
import { complain } from "./notices";
import { flush } from "./sync";

export type Tool = "wall" | "erase" | "cost" | "start" | "goal" | "inspect" | "pan";

export const tool = signal<Tool>("wall");
export const brushSize = signal(1);
export const brushCost = signal(5);
/** The cell under the pointer. */
export const hovered = signal<Cell | null>(null);
/** A cell that something off the map points at. */
export const spotlight = signal<Cell | null>(null);
/** The cell that the Inspect tool last chose. */
export const inspected = signal<Cell | null>(null);

/** A press in progress. */
export interface Gesture {
  move(cell: Cell): void;
  end(): void;
  /** Takes back what it did, as when a second finger turns it into a pinch. */
  cancel(): void;
}

/** Something on the map that can be dragged. */
export interface Handle {
  name: string;
  cell: Cell;
  place(draft: Settings, cell: Cell): void;
}

const end = (name: "start" | "goal"): Handle => ({
  name,
  cell: settings.peek()[name],
  place(draft, cell) {
    draft[name] = cell;
  },
});

export const handles = (): Handle[] => [end("start"), end("goal")];

/** Makes all of a gesture's changes one step of the undo history, and none if it changes nothing. */
function undoStep() {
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

function drag(handle: Handle, first: Cell): Gesture {
  const step = undoStep();
  let [at, wanted] = [handle.cell, first];
  const move = (cell: Cell): void => {
    wanted = cell;
    if (sameCell(cell, at) || !isOpen(map.peek(), cell)) return;
    step.begin();
    at = cell;
    settings.value = changed((draft) => handle.place(draft, cell));
  };
  move(first);
  return {
    move,
    cancel: step.cancel,
    end() {
      if (at !== handle.cell || sameCell(wanted, at)) return;
      // The core says why it could not go there.
      flush();
      engine
        .call(
          "check",
          changed((draft) => handle.place(draft, wanted)),
        )
        .catch(complain);
    },
  };
}

/** Edits cells in place, on a copy of each layer that it touches, so that the history's maps stay as they were. */
function editor() {
  const step = undoStep();
  const draft: MapData = { ...map.peek() };
  const copied = new Set<string>();
  let area: Rect | null = null;
  return {
    cancel: step.cancel,
    set(layer: "walls" | "costs", cell: Cell, value: number): void {
      const index = indexOf(draft, cell);
      if ((draft[layer]?.[index] ?? 1) === value) return;
      step.begin();
      if (!copied.has(layer)) {
        Object.assign(draft, { [layer]: draft[layer]?.slice() ?? new Float64Array(draft.walls.length).fill(1) });
      }
      copied.add(layer);
      const values = draft[layer];
      if (values) values[index] = value;
      area = union(area, { x: cell[0], y: cell[1], width: 1, height: 1 });
    },
    commit(): void {
      if (area) showEdit(draft, area);
      area = null;
    },
  };
}

function paint(brush: "wall" | "erase" | "cost", first: Cell): Gesture {
  const edit = editor();
  const spared = handles().map(({ cell }) => cell);
  // A click on a wall removes it; a drag from one extends it.
  let removes = brush === "wall" && brushSize.peek() === 1 && !isOpen(map.peek(), first);
  let last = first;
  const move = (to: Cell): void => {
    removes &&= sameCell(to, first);
    for (const centre of unbrokenLine(last, to)) {
      for (const [cell] of underBrush(map.peek(), centre, brushSize.peek())) {
        if (brush !== "wall") edit.set("costs", cell, brush === "cost" ? brushCost.peek() : 1);
        if (brush === "erase") edit.set("walls", cell, 0);
        if (brush === "wall" && !spared.some((kept) => sameCell(kept, cell))) edit.set("walls", cell, 1);
      }
    }
    last = to;
    edit.commit();
  };
  move(first);
  return {
    move,
    cancel: edit.cancel,
    end() {
      if (removes && onMap(map.peek(), first)) edit.set("walls", first, 0);
      edit.commit();
    },
  };
}

function inspect(first: Cell): Gesture {
  const move = (cell: Cell): void => {
    inspected.value = onMap(map.peek(), cell) ? cell : null;
  };
  move(first);
  return { move, end() {}, cancel() {} };
}

/** The handle that a press would pick up. `reach` is in cells, so that handles can be caught on a large map. */
export function handleNear([x, y]: Cell, reach: number): Handle | undefined {
  if (tool.peek() === "inspect" || tool.peek() === "pan") return undefined;
  const distance = ({ cell }: Handle): number => Math.hypot(cell[0] - x, cell[1] - y);
  const near = handles().filter((handle) => distance(handle) <= reach);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** Begins what the current tool does at a cell; `null` if it only pans. */
export function press(cell: Cell, reach: number): Gesture | null {
  const chosen = tool.peek();
  if (chosen === "start" || chosen === "goal") return drag(end(chosen), cell);
  const handle = handleNear(cell, reach);
  if (handle) return drag(handle, handle.cell);
  if (chosen === "pan") return null;
  return chosen === "inspect" ? inspect(cell) : paint(chosen, cell);
}
