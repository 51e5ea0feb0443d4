import { engine, filer } from "../engine/client";
import { type Recipe, replaceMap } from "../state/actions";
import { moveCrew } from "../state/crew";
import { changed, map, onScreen, settings } from "../state/document";
import { bytesOf, welcomeTerrain } from "../state/files";
import { openScenario } from "../state/opening";
import { inTurn } from "../state/turns";

export const generateTerrain = (recipe: Recipe): Promise<void> =>
  inTurn(async () => replaceMap(await engine.call("generateTerrain", { map: map.peek(), settings: changed(recipe) })));

/** Opens heights as a map of their own, or lays them on the current one. */
export const openHeights = (file: File, ontoMap: boolean): Promise<void> =>
  inTurn(async () => {
    const scenario = await filer.call("readHeights", file.name, await bytesOf(file), onScreen(), ontoMap);
    if (ontoMap) await replaceMap(scenario);
    else openScenario(await moveCrew(scenario), { name: file.name });
    welcomeTerrain(map.peek());
  });

export const setRelief = (relief: number | null): Promise<void> =>
  inTurn(() => replaceMap({ map: { ...map.peek(), relief: relief ?? 0 }, settings: settings.peek() }));
