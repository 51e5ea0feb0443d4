// The scenario on screen. The page holds the only copy that matters: a worker can be lost.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Cell, MapData, Rect, Scenario, Settings } from "../engine/types";
import { union } from "./cells";

/** One version of an entry in My maps. Revision 0 is not there yet. */
export interface Version {
  id: string;
  revision: number;
}

/** Where a reader is in a lesson. With neither a name nor a link, it is a prediction from the frame on screen. */
export interface Bookmark {
  /** A bundled lesson has a name, and any other a link. */
  name?: string;
  link?: string;
  step: number;
  /** Whether this step forbids changes to the map. */
  locked?: boolean;
  /** The pane whose next cell is being asked for. */
  predicting?: "left" | "right";
  /** The cells chosen so far, right or wrong. `null` asked to be shown. */
  answers?: (Cell | null)[];
  /** Whether the student chose to answer no more. */
  stopped?: boolean;
}

/** What the page knows of one opening of a scenario. It is plain data, which the browser's history also holds. */
export interface OpenDocument {
  id: string;
  /** What to call it while it has no title. */
  name: string;
  /** A visit is one run of an experiment, opened from its table. */
  source: "example" | "visit" | "other";
  lesson: Bookmark | null;
  /** The entry that its edits go to. */
  entry: Version;
  /** Counts its edits, and those of them that the entry has. */
  edits: number;
  keptEdits: number;
}

// These three are set before the first render.
export const map = signal<MapData>() as Signal<MapData>;
export const settings = signal<Settings>() as Signal<Settings>;
export const openDocument = signal<OpenDocument>() as Signal<OpenDocument>;
export const lesson = signal<Bookmark | null>(null);

/** While a student predicts, the lesson's own pane stands in for the view, its tools, settings and play buttons. */
export const predicting = computed(() => lesson.value?.predicting !== undefined);
export const locked = computed(() => lesson.value?.locked === true);

export const view = computed(() => settings.value.view);
export const showsTactic = ({ view, terrain }: Settings): boolean =>
  view === "tactics" || (view === "terrain" && terrain.tactic);
export const isCrowd = (all: Settings): boolean => showsTactic(all) && all.tactics.behaviour === "crowd";
/** A chase and a crowd play in ticks, and an edit applies from the tick on screen. */
export const hasTimeline = computed(
  () => showsTactic(settings.value) && ["chase", "crowd"].includes(settings.value.tactics.behaviour),
);

/** Whether the user has changed it, now or on an earlier visit. */
export const isOwnWork = ({ edits, entry }: OpenDocument): boolean => edits > 0 || entry.revision > 0;

/** What the worker has yet to be told about the map. */
export const unsent: { whole: boolean; area: Rect | null } = { whole: true, area: null };
/** Counts the maps opened, so that a frame of an earlier one can be dropped. */
export const edition = signal(0);

export const onScreen = (): Scenario => ({ map: map.peek(), settings: settings.peek() });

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
