import { engine, filer } from "../engine/client";
import { inTurn, type Recipe, replaceMap } from "../state/actions";
import { changed, map, settings } from "../state/document";
import { bytesOf, welcomeTerrain } from "../state/files";

export const generateTerrain = (recipe: Recipe): Promise<void> =>
  inTurn(async () => replaceMap(await engine.call("generateTerrain", { map: map.peek(), settings: changed(recipe) })));

/** Opens heights as a map of their own, or lays them on the current one. */
export const openHeights = (file: File, ontoMap: boolean): Promise<void> =>
  inTurn(async () => {
    const current = { map: map.peek(), settings: settings.peek() };
    replaceMap(await filer.call("readHeights", file.name, await bytesOf(file), current, ontoMap));
    welcomeTerrain(map.peek());
  });

export const setRelief = (relief: number | null): Promise<void> =>
  inTurn(async () => {
    const scenario = { map: { ...map.peek(), relief: relief ?? 0 }, settings: settings.peek() };
    await engine.call("checkScenario", scenario);
    replaceMap(scenario);
  });
