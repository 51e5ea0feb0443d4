// What a press and a drag on the map do.
import { batch, signal } from "@preact/signals";
import { engine } from "../engine/client";
import type { Cell, MapData, Rect } from "../engine/types";
import { indexOf, isOpen, onMap, sameCell, unbrokenLine, underBrush, union } from "./cells";
import { recordWalls, sendEvader, standing } from "./chase";
import { addAgent, addThreat, MOST_AGENTS } from "./crew";
import { changed, future, map, remember, settings, showEdit, undo } from "./document";
import { agentHandles, end, type Handle, handles, threatHandles } from "./handles";
import { complain } from "./notices";
import { flush } from "./sync";

export type Tool = "wall" | "erase" | "cost" | "start" | "goal" | "agent" | "threat" | "steer" | "inspect" | "pan";

export const BRUSHES: Tool[] = ["wall", "erase", "cost"];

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

function drag(handle: Handle, first: Cell, step = undoStep()): Gesture {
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
  const walls: { cell: Cell; wall: boolean }[] = [];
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

function paint(brush: "wall" | "erase" | "cost", first: Cell): Gesture {
  const edit = editor();
  const fixed = [end("start"), end("goal"), ...handles()].map(({ cell }) => cell);
  // A click on a wall removes it; a drag from one extends it.
  let removes = brush === "wall" && brushSize.peek() === 1 && !isOpen(map.peek(), first);
  let last = first;
  const move = (to: Cell): void => {
    removes &&= sameCell(to, first);
    const spared = [...fixed, ...standing("evader", "pursuer")];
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

/** Adds an agent or a threat, to be dragged on from there. */
function recruit(kind: "agent" | "threat", cell: Cell): Gesture | null {
  const crew = kind === "agent" ? agentHandles : threatHandles;
  if (!isOpen(map.peek(), cell)) return null;
  if (crew().length >= MOST_AGENTS) {
    complain(`the limit is ${MOST_AGENTS}`);
    return null;
  }
  const step = undoStep();
  step.begin();
  settings.value = changed((draft) => (kind === "agent" ? addAgent : addThreat)(draft, map.peek(), cell));
  const added = crew().at(-1);
  return added ? drag(added, cell, step) : null;
}

function dismiss({ remove }: Handle): null {
  remember();
  settings.value = changed((draft) => remove?.(draft));
  return null;
}

function inspect(cell: Cell): void {
  inspected.value = onMap(map.peek(), cell) ? cell : null;
}

/** A gesture that only points at cells. */
function point(move: (cell: Cell) => void, first: Cell): Gesture {
  move(first);
  return { move, end() {}, cancel() {} };
}

/** The handle that a press would pick up. `reach` is in cells, so that handles can be caught on a large map. */
export function handleNear([x, y]: Cell, reach: number): Handle | undefined {
  if (["inspect", "pan", "steer"].includes(tool.peek())) return undefined;
  const distance = ({ cell }: Handle): number => Math.hypot(cell[0] - x, cell[1] - y);
  const near = handles().filter((handle) => distance(handle) <= reach);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** Begins what the current tool does at a cell; `null` if it only pans. */
export function press(cell: Cell, reach: number): Gesture | null {
  const chosen = tool.peek();
  if (chosen === "start" || chosen === "goal") return drag(end(chosen), cell);
  const handle = handleNear(cell, reach);
  if (handle?.remove && chosen === "erase") return dismiss(handle);
  if (handle) return drag(handle, handle.cell);
  if (chosen === "pan") return null;
  if (chosen === "agent" || chosen === "threat") return recruit(chosen, cell);
  if (chosen === "inspect" || chosen === "steer") return point(chosen === "steer" ? sendEvader : inspect, cell);
  return paint(chosen, cell);
}
