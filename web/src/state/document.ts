// The scenario on screen and its undo history. The page holds the only copy that matters: a worker can be lost.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { MapData, Rect, Scenario, Settings } from "../engine/types";
import { union } from "./cells";

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_BYTES = 256 * 2 ** 20;

// Both are set before the first render.
export const map = signal<MapData>() as Signal<MapData>;
export const settings = signal<Settings>() as Signal<Settings>;

export const view = computed(() => settings.value.view);

export const showsTactic = ({ view, terrain }: Settings): boolean =>
  view === "tactics" || (view === "terrain" && terrain.tactic);
export const chasing = computed(() => showsTactic(settings.value) && settings.value.tactics.behaviour === "chase");

export const past = signal<Scenario[]>([]);
export const future = signal<Scenario[]>([]);

/** Whether the user has changed anything since a link or an example was opened, and so has work to keep. */
export const hasOwnWork = signal(false);

/** What the worker has yet to be told about the map. */
export const unsent: { whole: boolean; area: Rect | null } = { whole: true, area: null };

/** Counts the maps opened, so that a frame of an earlier one can be dropped. */
export const edition = signal(0);

const snapshot = (): Scenario => ({ map: map.peek(), settings: settings.peek() });

function withinLimits(history: Scenario[]): Scenario[] {
  const counted = new Set<unknown>();
  let bytes = 0;
  const firstTooMany = history.findLastIndex((entry) => {
    for (const layer of Object.values(entry.map)) {
      if (ArrayBuffer.isView(layer) && !counted.has(layer)) bytes += layer.byteLength;
      counted.add(layer);
    }
    return bytes > MOST_UNDO_BYTES;
  });
  return history.slice(Math.min(firstTooMany + 1, history.length - 1)).slice(-MOST_UNDO_STEPS);
}

/** Call before a change that Undo should take back. */
export function remember(): void {
  batch(() => {
    if (map.peek()) past.value = withinLimits([...past.peek(), snapshot()]);
    future.value = [];
    hasOwnWork.value = true;
  });
}

export function show(scenario: Scenario): void {
  batch(() => {
    if (scenario.map !== map.peek()) {
      unsent.whole = true;
      edition.value++;
    }
    map.value = scenario.map;
    settings.value = scenario.settings;
  });
}

/** Announces a map that differs from the last only within `area`. */
export function showEdit(edited: MapData, area: Rect): void {
  unsent.area = union(unsent.area, area);
  map.value = { ...edited };
}

export function changed(recipe: (draft: Settings) => void): Settings {
  const draft = structuredClone(settings.peek());
  recipe(draft);
  return draft;
}

function travel(from: typeof past, to: typeof past): void {
  const entry = from.peek().at(-1);
  if (!entry) return;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), snapshot()];
    hasOwnWork.value = true;
    show(entry);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
