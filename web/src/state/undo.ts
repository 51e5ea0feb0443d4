// The open scenario's undo history, and the gesture that is adding to it.
import { batch, signal } from "@preact/signals";
import type { Cell, Scenario } from "../engine/types";
import { isOwnWork, onScreen, opening, predicting, settings, show } from "./document";

const MOST_UNDO_STEPS = 200;
const MOST_BYTES = 256 * 2 ** 20;

export const past = signal<Scenario[]>([]);
export const future = signal<Scenario[]>([]);

/** A press in progress. */
export interface Gesture {
  /** A pointer also gives its exact place, in cells from the map's corner. */
  move(cell: Cell, point?: Cell): void;
  end(): void;
  /** Takes back what it did, as when a second finger turns it into a pinch. */
  cancel(): void;
}

/** There is one at a time, and anything else that changes the scenario ends it first. */
export const gesture = signal<Gesture | null>(null);

export const endGesture = (): void => gesture.peek()?.end();

/** Makes this the gesture in progress. Once it has ended, whatever ended it, it ignores the pointer. */
export function hold(begun: Gesture): Gesture {
  const last = (act: () => void) => (): void => {
    if (gesture.peek() !== held) return;
    batch(() => {
      gesture.value = null;
      act();
    });
  };
  const held: Gesture = {
    move: (cell, point) => gesture.peek() === held && begun.move(cell, point),
    end: last(begun.end),
    cancel: last(begun.cancel),
  };
  gesture.value = held;
  return held;
}

/** How many of the oldest groups must go, for the maps in the rest to fit in memory. The newest always stays. */
export function tooMany(groups: Scenario[][]): number {
  const counted = new Set<unknown>();
  let bytes = 0;
  const last = groups.findLastIndex((group) => {
    for (const layer of group.flatMap(({ map }) => Object.values(map))) {
      if (ArrayBuffer.isView(layer) && !counted.has(layer)) bytes += layer.byteLength;
      counted.add(layer);
    }
    return bytes > MOST_BYTES;
  });
  return Math.min(last + 1, groups.length - 1);
}

function push(): void {
  const all = [...past.peek(), onScreen()];
  batch(() => {
    past.value = all.slice(tooMany(all.map((step) => [step]))).slice(-MOST_UNDO_STEPS);
    future.value = [];
  });
}

/** Call before a change that Undo should take back. One that only looks at something else is no edit. */
export function remember({ looks = false } = {}): void {
  endGesture();
  push();
  if (!looks) opening.peek().edits++;
}

/** Makes all of a gesture's changes one step of the undo history, and none if it changes nothing. */
export function undoStep() {
  let before: { scenario: Scenario; past: Scenario[]; future: Scenario[]; edits: number } | null = null;
  return {
    /** Call before each change. */
    begin(): void {
      if (!before) {
        before = { scenario: onScreen(), past: past.peek(), future: future.peek(), edits: opening.peek().edits };
        push();
      }
      opening.peek().edits++;
    },
    cancel(): void {
      if (!before) return;
      const own = opening.peek();
      // If some of the gesture has been stored, taking it back is an edit too.
      own.edits = own.keptEdits > before.edits ? own.edits + 1 : before.edits;
      [past.value, future.value] = [before.past, before.future];
      show(before.scenario);
      before = null;
    },
  };
}

function travel(from: typeof past, to: typeof past): void {
  endGesture();
  const step = from.peek().at(-1);
  if (!step || predicting.peek()) return;
  // Typing has its own undo.
  const { title, note } = settings.peek();
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), onScreen()];
    if (isOwnWork(opening.peek())) opening.peek().edits++;
    show({ map: step.map, settings: { ...step.settings, title, note } });
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
