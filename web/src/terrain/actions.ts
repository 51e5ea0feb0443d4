import { engine } from "../engine/client";
import { type Recipe, replaceMap } from "../state/actions";
import { changed, map, settings } from "../state/document";
import { survivesHeights } from "../state/importing";
import { inTurn } from "../state/turns";

export const generateTerrain = (recipe: Recipe): Promise<void> =>
  inTurn(async () => {
    const generated = await engine.call("generateTerrain", { map: map.peek(), settings: changed(recipe) });
    await replaceMap(generated, { name: "Generated terrain", generated: true, survives: survivesHeights });
  });

export const setRelief = (relief: number | null): Promise<void> =>
  inTurn(() =>
    replaceMap({ map: { ...map.peek(), relief: relief ?? 0 }, settings: settings.peek() }, { survives: () => true }),
  );

export function setCellWidth(width: number | null): Promise<void> {
  if (!width || width < 0) throw new Error("a cell's width must be above 0");
  return setRelief(map.peek().white / width);
}
