// Changes to the scenario that the core must first accept. When it refuses, nothing changes.
import { batch } from "@preact/signals";
import { camera, WHOLE_MAP } from "../canvas/camera";
import { engine } from "../engine/client";
import type { Cell, MapData, Scenario, Settings, View } from "../engine/types";
import { reading } from "../lessons/reading";
import { clamp, crop, indexOf } from "./cells";
import { moveCrew, muster } from "./crew";
import { changed, hasOwnWork, map, remember, settings, show } from "./document";
import { notice } from "./notices";
import { pause } from "./playback";
import { END, refocus, runs } from "./runs";
import { flush } from "./sync";
import { inspected } from "./tools";

export type Recipe = (draft: Settings) => void;

let queue: Promise<unknown> = Promise.resolve();

/** Runs changes one after another, so that each starts from what the last one left. */
export function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const result = queue.then(change);
  queue = result.catch(() => {});
  return result;
}

export const changeSettings = (recipe: Recipe): Promise<void> =>
  inTurn(async () => {
    const next = changed(recipe);
    if (JSON.stringify(next) === JSON.stringify(settings.peek())) return;
    flush();
    await engine.call("check", next);
    // Typing has its own undo, and would crowd the map's out.
    const typed = next.title !== settings.peek().title || next.note !== settings.peek().note;
    if (typed) hasOwnWork.value = true;
    else remember();
    settings.value = changed(recipe);
  });

/** Puts another map in place of the current one. Runs keep their place. */
export function replaceMap(scenario: Scenario): void {
  const next = structuredClone(scenario.settings);
  moveCrew(next, scenario.map);
  swapIn({ map: scenario.map, settings: next });
}

function swapIn(scenario: Scenario): void {
  batch(() => {
    remember();
    if (scenario.map.width !== map.peek()?.width || scenario.map.height !== map.peek().height) {
      camera.value = WHOLE_MAP;
    }
    show(scenario);
  });
}

/** Opens a whole scenario, paused where it says. */
export function openScenario(scenario: Scenario, { own }: { own: boolean }): void {
  batch(() => {
    pause();
    swapIn(scenario);
    hasOwnWork.value = own;
    notice.value = null;
    reading.value = null;
    camera.value = WHOLE_MAP;
    inspected.value = null;
    for (const run of Object.values(runs)) {
      refocus(run, { individual: null, first_gene: null, expansions: null });
      run.target.value = scenario.settings.position[run.side];
      run.frame.value = null;
      run.error.value = null;
    }
  });
}

export function showView(view: View): void {
  pause();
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
    const bringIn = ([x, y]: Cell): Cell => {
      const cell: Cell = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
      resized.walls[indexOf(resized, cell)] = 0;
      return cell;
    };
    const next = changed((draft) => {
      draft.start = bringIn(draft.start);
      draft.goal = bringIn(draft.goal);
    });
    await engine.call("checkScenario", { map: resized, settings: next });
    replaceMap({ map: resized, settings: next });
  });

export function clearMap(): void {
  const cleared: MapData = {
    ...map.peek(),
    walls: new Uint8Array(map.peek().walls.length),
    costs: null,
    levels: null,
    origin: null,
  };
  replaceMap({ map: cleared, settings: settings.peek() });
}
