// Changes the shape of a map's cells.
import { changed, map } from "../document/document";
import { enqueue } from "../engine/taskQueue";
import type { MapData, Settings } from "../engine/types";
import { replaceMap } from "./actions";

/** Turns off the settings that need squares, and names those that were on. */
function shedSettings({ movement, route, left, right, tactics }: Settings): string[] {
  const shed = new Set<string>();
  const reset = <Group, Name extends keyof Group>(
    group: Group,
    name: Name,
    usual: Group[Name],
    words: string,
  ): void => {
    if (group[name] !== usual) shed.add(words);
    group[name] = usual;
  };
  reset(movement, "moves", 4, "8 directions");
  reset(movement, "diagonal", null, "the diagonal's length");
  reset(movement, "size", 1, "the unit's size");
  for (const unit of tactics.crowd.units)
    if (unit.size !== 1) reset(unit, "size", null, "the sizes of a crowd's units");
  reset(movement, "clearance", 0, "clearance");
  reset(route, "turn_penalty", 0, "the turn penalty");
  reset(route, "smooth", false, "smoothing");
  for (const { search } of [left, right]) {
    if (search.heuristic !== "euclidean") reset(search, "heuristic", "auto", "the choice of heuristic");
    if (search.order.length > 0) reset(search, "order", [], "the order of neighbours");
  }
  return [...shed];
}

/** Every cell keeps its column and row, its wall and its cost. */
export const setHex = (hex: MapData["hex"]): Promise<void> =>
  enqueue(() => {
    const before = map.peek();
    const layers = [before.levels && "the heights", before.edges?.some(Boolean) && "the fences"].filter(
      (words) => typeof words === "string",
    );
    const shed: string[] = [];
    const settings = changed((draft) => hex && shed.push(...layers, ...shedSettings(draft)));
    const reshaped = hex ? { ...before, hex, levels: null, edges: null, origin: null } : { ...before, hex };
    const name = hex && layers.length > 0 ? "Reshaped map" : undefined;
    return replaceMap({ map: reshaped, settings }, { name, shed, change: { kind: "whole" } });
  });
