// The open scenario's undo history, and the gesture that is adding to it.

import { batch } from "@preact/signals";
import type { Cell, Scenario } from "../engine/types";
import { createState } from "../util/createState";
import { install, isOwnWork, type OpenDocument, onScreen, openDocument, predicting, settings } from "./document";

const MOST_UNDO_STEPS = 200;
const MOST_BYTES = 256 * 2 ** 20;

/** A scenario, and the document whose entry in My maps it belongs to. Replacing the whole map starts another. */
export interface Snapshot extends Scenario {
  own: OpenDocument;
}

const [past, setPast] = createState<Snapshot[]>([]);
const [future, setFuture] = createState<Snapshot[]>([]);

export { future, past };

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
const [gesture, setGesture] = createState<Gesture | null>(null);

export { gesture };

export const endGesture = (): void => gesture.peek()?.end();

/** Makes this the gesture in progress. Once it has ended, whatever ended it, it ignores the pointer. */
export function hold(begun: Gesture): Gesture {
  const last = (act: () => void) => (): void => {
    if (gesture.peek() !== held) return;
    batch(() => {
      setGesture(null);
      act();
    });
  };
  const held: Gesture = {
    move: (cell, point) => gesture.peek() === held && begun.move(cell, point),
    end: last(begun.end),
    cancel: last(begun.cancel),
  };
  setGesture(held);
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

/** A document with its undo history. */
export interface DocumentState extends Snapshot {
  past: Snapshot[];
  future: Snapshot[];
}

export const historyNow = (): DocumentState => ({ ...snapshot(), past: past.peek(), future: future.peek() });

/** Puts a document on screen with its history. That is no edit of the one that it replaces. */
export function switchTo(next: DocumentState): void {
  batch(() => {
    install(next, { own: next.own });
    setPast(next.past);
    setFuture(next.future);
  });
}

/** Gives a function that returns to this moment, leaving nothing to redo. */
function checkpoint(): () => void {
  const before = historyNow();
  const [{ own }, { edits }] = [before, before.own];
  return () => {
    // If some of what followed has been saved, taking it back is an edit too.
    own.edits = own.keptEdits > edits ? own.edits + 1 : edits;
    switchTo(before);
  };
}

/** Makes all of a gesture's edits one step of the undo history, and none if it makes none. */
export class UndoGroup {
  revert: (() => void) | undefined;
  cancel = (): void => this.revert?.();
}

/** How an edit enters the undo history. */
export type UndoPolicy =
  /** A step of its own. */
  | "step"
  /** A step of its own that only looks at something else, so My maps need not keep it. */
  | "browsing"
  /** No step, since a text field has its own undo. My maps keeps it. */
  | "typing"
  /** Neither a step nor work to keep. */
  | "none"
  | UndoGroup;

/** For `edit`, before each change. Gives a function that reverts it, with the rest of its group. */
export function record(policy: UndoPolicy): () => void {
  const isGroup = policy instanceof UndoGroup;
  const revert = (isGroup && policy.revert) || checkpoint();
  if (isGroup ? !policy.revert : policy === "step" || policy === "browsing") {
    const all = [...past.peek(), snapshot()];
    setPast(all.slice(tooMany(all.map((step) => [step]))).slice(-MOST_UNDO_STEPS));
    setFuture([]);
  }
  if (isGroup) policy.revert = revert;
  if (policy !== "browsing" && policy !== "none") openDocument.peek().edits++;
  return revert;
}

/** Undoes or redoes one step. `save` is called before the scenario on screen gives way to another entry's. */
export function stepHistory(way: "undo" | "redo", save: () => unknown): void {
  endGesture();
  const [from, to] = way === "undo" ? [past.peek(), future.peek()] : [future.peek(), past.peek()];
  const [step, left] = [from.at(-1), snapshot()];
  if (!step || predicting.peek()) return;
  const sameEntry = step.own === left.own;
  if (!sameEntry) save();
  if (isOwnWork(step.own)) step.own.edits++;
  // Typing has its own undo.
  const { title, note } = sameEntry ? settings.peek() : step.settings;
  const [fewer, more] = [from.slice(0, -1), [...to, left]];
  const stacks = way === "undo" ? { past: fewer, future: more } : { past: more, future: fewer };
  switchTo({ ...step, settings: { ...step.settings, title, note }, ...stacks });
}
