// The scenario on screen. The page holds the only copy that matters: a worker can be lost.

import { batch, computed } from "@preact/signals";
import { uses } from "../engine/methods";
import type { Cell, MapData, Rect, Scenario, Settings } from "../engine/types";
import { createState } from "../util/createState";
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
  /** The pane that a prediction or a question is about, while the rest of the run is hidden. */
  predicting?: "left" | "right";
  /** The cells chosen so far, right or wrong. `null` asked to be shown. */
  answers?: (Cell | null)[];
  /** Whether the student chose to answer no more. */
  stopped?: boolean;
  /** The attempts at a question, and what has been typed since. */
  texts?: string[];
  typed?: string;
  /** On a step that draws its problem, the key of the number that drew it. It is empty until a number is given. */
  student?: string;
  /** The frame that a link asked for, while the step waits for that number. */
  frame?: string;
  /** It names a replay of someone's hand-in, which belongs to no lesson of this tab's and cannot be edited. */
  replay?: string;
}

/** What the page knows of a scenario that was opened. It is plain data, which the browser's history also holds. */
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
const [map, setMap] = createState(undefined as unknown as MapData);
const [settings, setSettings] = createState(undefined as unknown as Settings);
const [openDocument, setOpenDocument] = createState(undefined as unknown as OpenDocument);
/** Counts the maps opened, so that a frame of an earlier one can be dropped. */
const [edition, setEdition] = createState(0);

export { edition, map, openDocument, settings };

export const [lesson, setLesson] = createState<Bookmark | null>(null);

/** While a student predicts, or answers a question about the run, the lesson's own pane stands in for the view, its tools, settings and play buttons. */
export const predicting = computed(() => lesson.value?.predicting !== undefined);
export const locked = computed(() => lesson.value?.locked === true);

export const view = computed(() => settings.value.view);
export const showsTactic = ({ view, terrain }: Settings): boolean =>
  view === "tactics" || (view === "terrain" && terrain.tactic);
export const isCrowd = (all: Settings): boolean => showsTactic(all) && all.tactics.behaviour === "crowd";
/** A chase and a crowd play in ticks, and an edit applies from the tick on screen. */
export const hasTimeline = computed(
  () => showsTactic(settings.value) && uses(settings.value.tactics.behaviour, "timeline"),
);

/** Whether the user has changed it, now or on an earlier visit. */
export const isOwnWork = ({ edits, entry }: OpenDocument): boolean => edits > 0 || entry.revision > 0;

export const onScreen = (): Scenario => ({ map: map.peek(), settings: settings.peek() });

/** What the worker has yet to be told about the map. */
let unsent: { whole: boolean; area: Rect | null } = { whole: true, area: null };

export function takeUnsent(): typeof unsent {
  const taken = unsent;
  unsent = { whole: false, area: null };
  return taken;
}

/** Only for `edit` and the undo history. With `area`, the map differs from the last only there. */
export function install(
  scenario: Scenario,
  { area, own, onlyMoved }: { area?: Rect; own?: OpenDocument; onlyMoved?: boolean } = {},
): void {
  batch(() => {
    if (area) {
      unsent.area = union(unsent.area, area);
      unsent.whole ||= !scenario.map.levels !== !map.peek().levels;
    } else if (scenario.map !== map.peek() && !onlyMoved) {
      unsent.whole = true;
      setEdition(edition.peek() + 1);
    }
    setMap(scenario.map);
    setSettings(scenario.settings);
    if (own) setOpenDocument(own);
  });
}

export type Recipe = (draft: Settings) => void;

export function changed(recipe: Recipe): Settings {
  const draft = structuredClone(settings.peek());
  recipe(draft);
  return draft;
}
