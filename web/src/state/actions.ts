// Changes to the scenario that the core must first accept. When it refuses, nothing changes.
import { batch } from "@preact/signals";
import { engine } from "../engine/client";
import type { Cell, MapData, Scenario, Settings, View } from "../engine/types";
import { camera, WHOLE_MAP } from "./camera";
import { clamp, crop, indexOf } from "./cells";
import { moveCrew, muster } from "./crew";
import { changed, isOwnWork, lesson, locked, map, opening, settings, show } from "./document";
import { pause } from "./playback";
import { END, runs } from "./runs";
import { flush } from "./sync";
import { inTurn } from "./turns";
import { endGesture, remember } from "./undo";

export type Recipe = (draft: Settings) => void;

/** The settings that choose what to look at. Changing one is browsing, and makes no entry in My maps. */
const outlook = ({ tactics, experiment, terrain }: Settings): string =>
  [tactics.behaviour, experiment.name, terrain.tactic, terrain.colouring, terrain.wireframe, terrain.normals].join();

/** The settings that a lesson's lock holds, with the map itself. */
const groundRules = ({ start, goal, movement, route, watch }: Settings): string =>
  JSON.stringify([start, goal, movement, route, watch]);

const LOCKED = "this step of the lesson locks the map";

export const changeSettings = (recipe: Recipe): Promise<void> =>
  inTurn(async () => {
    const [last, next] = [settings.peek(), changed(recipe)];
    if (JSON.stringify(next) === JSON.stringify(last)) return;
    if (locked.peek() && groundRules(next) !== groundRules(last)) throw new Error(LOCKED);
    flush();
    await engine.call("check", next);
    // Typing has its own undo, and would crowd the map's out.
    if (next.title !== last.title || next.note !== last.note) opening.peek().edits++;
    else remember({ looks: outlook(next) !== outlook(last) });
    settings.value = changed(recipe);
  });

/** Puts another map in place of the current one, as an edit. Runs keep their place. Call it in turn. */
export async function replaceMap(scenario: Scenario): Promise<void> {
  if (locked.peek()) throw new Error(LOCKED);
  const next = await moveCrew(scenario);
  batch(() => {
    remember();
    if (next.map.width !== map.peek().width || next.map.height !== map.peek().height) camera.value = WHOLE_MAP;
    show(next);
  });
}

export function showView(view: View): void {
  endGesture();
  pause();
  if (view === "experiments" && opening.peek().source === "visit" && !isOwnWork(opening.peek())) {
    history.back();
    return;
  }
  // A lesson speaks of the view that it opened.
  if (view !== settings.peek().view) lesson.value = null;
  // A view's first sight is its result, and not an empty map.
  const run = view === "tactics" ? runs.tactic : view === "terrain" ? runs.terrain : null;
  if (run && !run.frame.peek() && run.target.peek() === 0) run.target.value = END;
  settings.value = changed((draft) => muster(Object.assign(draft, { view }), map.peek()));
}

export const generateMap = (recipe: Recipe = () => {}): Promise<void> =>
  inTurn(async () =>
    replaceMap(await engine.call("generateMap", changed(recipe), map.peek().width, map.peek().height)),
  );

/** Keeps the upper left of the map. An end that would fall off comes in to the edge, and clears its cell. */
export const resizeMap = (width: number, height: number): Promise<void> =>
  inTurn(async () => {
    await engine.call("checkSize", width, height);
    const resized = { ...crop(map.peek(), { x: 0, y: 0, width, height }), origin: null };
    // Half of a fence would be left on the new border, and show as a ledge if the map grew again.
    resized.edges?.forEach((sides, index, edges) => {
      edges[index] = sides & ~(Number((index + 1) % width === 0) | (Number(index + width >= edges.length) << 1));
    });
    const bringIn = ([x, y]: Cell): Cell => {
      const cell: Cell = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
      resized.walls[indexOf(resized, cell)] = 0;
      return cell;
    };
    const next = changed((draft) => {
      draft.start = bringIn(draft.start);
      draft.goal = bringIn(draft.goal);
    });
    await replaceMap({ map: resized, settings: next });
  });

export const clearMap = (): Promise<void> =>
  inTurn(() => {
    const walls = new Uint8Array(map.peek().walls.length);
    const cleared: MapData = { ...map.peek(), walls, costs: null, levels: null, edges: null, origin: null };
    return replaceMap({ map: cleared, settings: settings.peek() });
  });
