// The edits that the page's controls make.

import { batch } from "@preact/signals";
import { ensureAgents, placeAgents } from "../document/agents";
import { clamp, crop, indexOf, sameCell } from "../document/cells";
import {
  changed,
  isOwnWork,
  map,
  type OpenDocument,
  openDocument,
  type Recipe,
  setLesson,
  settings,
} from "../document/document";
import { edit } from "../document/edit";
import { pairsOf } from "../document/portals";
import { fitTimeline } from "../document/timeline";
import { endGesture, stepHistory } from "../document/undo";
import { engine } from "../engine/client";
import { enqueue } from "../engine/taskQueue";
import type { Cell, MapChange, MapData, Scenario, Settings, View } from "../engine/types";
import { isGraph } from "../graph/names";
import { pause } from "../runs/playback";
import { END, runs } from "../runs/runs";
import { flush } from "../runs/sync";
import { saveNow, storageWorks } from "../storage/autosave";
import { newId } from "../storage/savedMaps";
import { resetCamera } from "../ui/camera";
import { notify } from "../ui/notices";

/** The settings that choose what to look at or to generate next. Changing one makes no entry in My maps. */
const browsedSettings = ({ tactics, experiment, generator, terrain }: Settings): string =>
  JSON.stringify([
    [tactics.behaviour, experiment.name, terrain.tactic, terrain.colouring, terrain.wireframe, terrain.normals],
    [generator, terrain.landscape],
  ]);

/** For a control that shows why a value is refused: the core is asked before the edit is made. */
export async function checkSettings(recipe: Recipe): Promise<void> {
  flush();
  await engine.call("check", changed(recipe));
}

export const changeSettings = (recipe: Recipe): Promise<void> =>
  enqueue(async () => {
    const [last, next] = [settings.peek(), changed(recipe)];
    if (JSON.stringify(next) === JSON.stringify(last)) return;
    await checkSettings(recipe);
    const typed = next.title !== last.title || next.note !== last.note;
    edit({
      settings: recipe,
      undo: typed ? "typing" : browsedSettings(next) === browsedSettings(last) ? "step" : "browsing",
    });
  });

export const undo = (): void => stepHistory("undo", saveNow);
export const redo = (): void => stepHistory("redo", saveNow);

interface Replacement {
  /** The name of the new entry in My maps. Without one, nothing drawn is lost and the entry stays the same. */
  name?: string;
  /** Whether it is one of a series of tries, of which only the last needs an entry. */
  generated?: boolean;
  /** It decides what is kept of a chase or a crowd. Without it, they start afresh. */
  change?: MapChange;
  /** What the caller has left out, for the notice. */
  shed?: string[];
}

/** The entry that a generator made last, and its count of edits then. */
let lastGenerated: { own: OpenDocument; edits: number } | undefined;

const list = new Intl.ListFormat("en-GB");

/** Puts another map in place of the current one, as a step that Undo takes back. Runs keep their place. Call it from the task queue. */
export async function replaceMap(
  scenario: Scenario,
  { name, generated, change, shed = [] }: Replacement,
): Promise<void> {
  const draft = structuredClone(scenario.settings);
  const dropped = fitTimeline(draft.tactics, change ?? { kind: "whole" });
  const next = await placeAgents({ map: scenario.map, settings: draft });
  if (draft.watch.exposure && !next.settings.watch.exposure) dropped.push("the exposure layer");
  endGesture();
  const [last, { title }] = [openDocument.peek(), settings.peek()];
  const isRetry = generated && lastGenerated?.own === last && lastGenerated.edits === last.edits && last.name === name;
  const altered = change?.kind === "whole" ? "Reshaped map" : "Resized map";
  const entryName = isRetry ? undefined : (name ?? (dropped.length > 0 ? altered : undefined));
  if (entryName) saveNow();
  const own = entryName
    ? { ...last, name: entryName, entry: { id: newId(), revision: 0 }, edits: 1, keptEdits: 0 }
    : undefined;
  if (own) next.settings.title = "";
  const isResized = next.map.width !== map.peek().width || next.map.height !== map.peek().height;
  batch(() => {
    edit({ ...next, own, undo: own ? "browsing" : "step" });
    if (isResized) resetCamera();
  });
  lastGenerated = generated ? { own: openDocument.peek(), edits: openDocument.peek().edits } : undefined;
  dropped.unshift(...shed);
  const news = [
    change && dropped.length > 0 && `Left out, for no longer fitting: ${list.format(dropped)}.`,
    entryName &&
      isOwnWork(last) &&
      `This is a new map. “${title.trim() || last.name}” ${storageWorks.peek() ? "stays in My maps, and Undo returns to it" : "is one Undo away"}.`,
  ].filter(Boolean);
  if (news.length > 0) notify(news.join(" "));
}

export function showView(view: View): void {
  endGesture();
  pause();
  if (view === "experiments" && openDocument.peek().source === "visit" && !isOwnWork(openDocument.peek())) {
    history.back();
    return;
  }
  // A lesson speaks of the view that it opened.
  if (view !== settings.peek().view) setLesson(null);
  // A view's first sight is its result, and not an empty map.
  const run = view === "tactics" ? runs.tactic : view === "terrain" ? runs.terrain : null;
  if (run && !run.frame.peek() && run.target.peek() === 0) run.goTo(END);
  const next = changed((draft) => Object.assign(draft, { view }));
  if (!isGraph.peek()) ensureAgents(next, map.peek());
  edit({ settings: next, undo: "none" });
}

export const generateMap = (recipe: Recipe): Promise<void> =>
  enqueue(async () => {
    const { width, height, hex } = map.peek();
    const generated = await engine.call("generateMap", changed(recipe), width, height, hex ?? undefined);
    await replaceMap(generated, { name: "Generated map", generated: true });
  });

/** How many values of a map differ from open, flat ground's. */
function amountDrawn({ walls, costs, edges, opacity, levels, portals }: MapData): number {
  let amount = (levels?.length ?? 0) + portals.length;
  for (let at = 0; at < walls.length; at++)
    amount += Number(walls[at]) + Number((costs?.[at] ?? 1) !== 1) + (edges?.[at] ?? 0) + (opacity?.[at] ?? 0);
  return amount;
}

/** Keeps the upper left of the map. An end that would fall off comes in to the edge, and clears its cell. */
export const resizeMap = (width: number, height: number): Promise<void> =>
  enqueue(async () => {
    await engine.call("checkSize", width, height);
    const resized = { ...crop(map.peek(), { x: 0, y: 0, width, height }), origin: null };
    // Half of a fence would be left on the new border, and show as a ledge if the map grew again.
    resized.edges?.forEach((sides, index, edges) => {
      edges[index] = sides & ~(Number((index + 1) % width === 0) | (Number(index + width >= edges.length) << 1));
    });
    const moved: Cell[] = [];
    const bringIn = ([x, y]: Cell): Cell => {
      const cell: Cell = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
      if (!sameCell(cell, [x, y])) moved.push(cell);
      resized.walls[indexOf(resized, cell)] = 0;
      return cell;
    };
    const next = changed((draft) => {
      draft.start = bringIn(draft.start);
      draft.goal = bringIn(draft.goal);
    });
    const [before, shared] = [
      map.peek(),
      { x: 0, y: 0, width: Math.min(width, map.peek().width), height: Math.min(height, map.peek().height) },
    ];
    const name = amountDrawn(crop(before, shared)) < amountDrawn(before) ? "Resized map" : undefined;
    const cut = pairsOf(before).length - pairsOf(resized).length;
    const shed = cut > 0 ? [cut > 1 ? `${cut} portals` : "a portal"] : [];
    await replaceMap(
      { map: resized, settings: next },
      { name, shed, change: { kind: "resized", width, height, cleared: moved } },
    );
  });

export const clearMap = (): Promise<void> =>
  enqueue(() => {
    const walls = new Uint8Array(map.peek().walls.length);
    const cleared: MapData = {
      ...map.peek(),
      walls,
      costs: null,
      levels: null,
      edges: null,
      opacity: null,
      origin: null,
      portals: [],
    };
    const bare = changed(({ route, watch, tour }) => {
      tour.stops = [];
      Object.assign(route, { waypoints: [], goals: [] });
      Object.assign(watch, { watchers: [], exposure: null });
    });
    return replaceMap({ map: cleared, settings: bare }, { name: "Cleared map", generated: true });
  });
