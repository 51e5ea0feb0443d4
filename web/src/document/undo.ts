// The open scenario's undo history, and the gesture that is adding to it.
import { batch, signal } from "@preact/signals";
import type { Cell, Scenario } from "../engine/types";
import { isOwnWork, type OpenDocument, onScreen, openDocument, predicting, settings, show } from "./document";

const MOST_UNDO_STEPS = 200;
const MOST_BYTES = 256 * 2 ** 20;

/** A scenario, and the opening whose entry in My maps it belongs to. Replacing the whole map starts another. */
export interface Snapshot extends Scenario {
  own: OpenDocument;
}

export const past = signal<Snapshot[]>([]);
export const future = signal<Snapshot[]>([]);

const snapshot = (): Snapshot => ({ ...onScreen(), own: openDocument.peek() });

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
  const all = [...past.peek(), snapshot()];
  batch(() => {
    past.value = all.slice(tooMany(all.map((step) => [step]))).slice(-MOST_UNDO_STEPS);
    future.value = [];
  });
}

/** Call before a change that Undo should take back. One that only looks at something else is no edit. */
export function remember({ looks = false } = {}): void {
  endGesture();
  push();
  if (!looks) openDocument.peek().edits++;
}

/** Makes all of a gesture's changes one step of the undo history, and none if it changes nothing. */
export function undoStep() {
  let before: { scenario: Scenario; past: Snapshot[]; future: Snapshot[]; edits: number } | null = null;
  return {
    /** Call before each change. */
    begin(): void {
      if (!before) {
        before = { scenario: onScreen(), past: past.peek(), future: future.peek(), edits: openDocument.peek().edits };
        push();
      }
      openDocument.peek().edits++;
    },
    cancel(): void {
      if (!before) return;
      const own = openDocument.peek();
      // If some of the gesture has been stored, taking it back is an edit too.
      own.edits = own.keptEdits > before.edits ? own.edits + 1 : before.edits;
      [past.value, future.value] = [before.past, before.future];
      show(before.scenario);
      before = null;
    },
  };
}

/** Undoes or redoes one step. `save` is called before the scenario on screen gives way to another entry's. */
export function travel(from: typeof past, to: typeof past, save: () => unknown): void {
  endGesture();
  const [step, left] = [from.peek().at(-1), snapshot()];
  if (!step || predicting.peek()) return;
  const sameEntry = step.own === left.own;
  if (!sameEntry) save();
  if (isOwnWork(step.own)) step.own.edits++;
  // Typing has its own undo.
  const { title, note } = sameEntry ? settings.peek() : step.settings;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), left];
    openDocument.value = step.own;
    show({ map: step.map, settings: { ...step.settings, title, note } });
  });
}
