// The one way to change the open document's map or settings.
import { batch } from "@preact/signals";
import type { MapData, Rect, Scenario, Settings } from "../engine/types";
import { changed, install, lesson, locked, map, type OpenDocument, onScreen, type Recipe, settings } from "./document";
import { endGesture, gesture, record, type UndoPolicy } from "./undo";

export interface Edit {
  undo: UndoPolicy;
  settings?: Settings | Recipe;
  map?: MapData;
  /** The only part of `map` that differs. Without it, the map is a new one. */
  area?: Rect;
  /** Nodes have only moved, in the middle of a drag. The worker is not told, so its runs go on. */
  onlyMoved?: boolean;
  /** Sends this edit and later ones to another entry of My maps. */
  own?: OpenDocument;
  /** It puts back the lesson's own problem, which a lock allows. */
  restoresLesson?: boolean;
}

/** The settings that a lesson's lock holds, with the map itself. */
const lockedSettings = ({ start, goal, movement, route, watch, tour }: Settings): string =>
  JSON.stringify([start, goal, movement, route, watch, tour]);

let last: { scenario: Scenario; revert(): void } | undefined;

/**
 * Throws if a lesson's lock forbids the edit. Otherwise the edit shows at once, so that a drag never waits, and is
 * reverted if the core then refuses it.
 */
export function edit(change: Edit): void {
  if (lesson.peek()?.replay && change.undo !== "none" && change.undo !== "browsing")
    throw new Error("a replay of a student's work cannot be changed");
  if (typeof change.undo === "string") endGesture();
  const wanted = typeof change.settings === "function" ? changed(change.settings) : change.settings;
  const scenario = { map: change.map ?? map.peek(), settings: wanted ?? settings.peek() };
  if (locked.peek() && !change.restoresLesson)
    if (change.map || lockedSettings(scenario.settings) !== lockedSettings(settings.peek()))
      throw new Error("this step of the lesson locks the map");
  batch(() => {
    last = { scenario, revert: record(change.undo) };
    install(scenario, change);
  });
}

const isOnScreen = (scenario: Scenario): boolean =>
  scenario.map === onScreen().map && scenario.settings === onScreen().settings;

/** Reverts the edit that made a scenario which the core has refused, unless another has followed it. */
export function revertRefused(refused: Scenario): void {
  if (!last || !isOnScreen(refused) || !isOnScreen(last.scenario)) return;
  const { revert } = last;
  gesture.peek()?.cancel();
  revert();
}
