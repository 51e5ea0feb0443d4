import { engine, filer } from "../engine/client";
import { type Recipe, replaceMap } from "../state/actions";
import { moveCrew } from "../state/crew";
import { changed, map, onScreen, settings } from "../state/document";
import { bytesOf, welcomeTerrain } from "../state/files";
import { inShort } from "../state/importing";
import { tell } from "../state/notices";
import { openScenario } from "../state/opening";
import { question } from "../state/question";
import type { Survives } from "../state/timeline";
import { inTurn } from "../state/turns";

/** New heights leave the walls, and so all of a chase but what was sculpted during it. */
const survives: Survives = (_, layer) => layer !== "levels";

export const generateTerrain = (recipe: Recipe): Promise<void> =>
  inTurn(async () => {
    const generated = await engine.call("generateTerrain", { map: map.peek(), settings: changed(recipe) });
    await replaceMap(generated, { name: "Generated terrain", generated: true, survives });
  });

/** Opens heights as a map of their own, or lays them on the current one. */
export const openHeights = (file: File, ontoMap: boolean): Promise<void> =>
  inTurn(async () => {
    const upload = { name: file.name, bytes: await bytesOf(file) };
    const { scenario, findings } = await filer.call("readHeights", upload.name, upload.bytes, onScreen(), ontoMap, {});
    if (ontoMap) await replaceMap(scenario, { name: file.name, survives });
    else openScenario(await moveCrew(scenario), { name: file.name });
    welcomeTerrain(map.peek());
    const asksWidth = findings.remarks.some(({ setting }) => setting === "cell_width");
    const act = (): void => {
      question.value = { ...upload, answers: { read_as: "heights" } };
    };
    if (findings.remarks.length === 0) return;
    if (ontoMap)
      tell(inShort(findings.remarks) + (asksWidth ? " Set it as Cell width, in the ground's More settings." : ""));
    else tell(inShort(findings.remarks), { label: asksWidth ? "Set the cell's width" : "Read it another way", act });
  });

export const setRelief = (relief: number | null): Promise<void> =>
  inTurn(() =>
    replaceMap({ map: { ...map.peek(), relief: relief ?? 0 }, settings: settings.peek() }, { survives: () => true }),
  );

export function setCellWidth(width: number | null): Promise<void> {
  if (!width || width < 0) throw new Error("a cell's width must be above 0");
  return setRelief(map.peek().white / width);
}
