import { changed, map, type Recipe, settings } from "../document/document";
import { replaceMap } from "../editing/actions";
import { engine } from "../engine/client";
import { enqueue } from "../engine/taskQueue";

export const generateTerrain = (recipe: Recipe): Promise<void> =>
  enqueue(async () => {
    const generated = await engine.call("generateTerrain", { map: map.peek(), settings: changed(recipe) });
    await replaceMap(generated, { name: "Generated terrain", generated: true, change: { kind: "heights" } });
  });

export const setRelief = (relief: number | null): Promise<void> =>
  enqueue(() =>
    replaceMap(
      { map: { ...map.peek(), relief: relief ?? 0 }, settings: settings.peek() },
      { change: { kind: "relief" } },
    ),
  );

export function setCellWidth(width: number | null): Promise<void> {
  if (!width || width < 0) throw new Error("a cell's width must be above 0");
  return setRelief(map.peek().white / width);
}
