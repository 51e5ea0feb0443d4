// Changes made to cells by one gesture, as one step of the undo history.

import { batch } from "@preact/signals";
import { indexOf, OPACITY, union } from "../document/cells";
import { map, type Recipe } from "../document/document";
import { edit } from "../document/edit";
import { blankLayer } from "../document/timeline";
import { UndoGroup } from "../document/undo";
import type { Cell, CellEdit, MapData, MapLayer, Rect } from "../engine/types";
import { recordEdit, shownMap } from "../runs/chase";

/** A map to write to. Each layer is copied when it is first touched, so that the history's maps stay as they were. */
function draftOf(original: MapData) {
  const draft = { ...original };
  const write = (layer: MapLayer | "opacity", cell: Cell, value: number): void => {
    if (draft[layer] === original[layer])
      Object.assign(draft, { [layer]: draft[layer]?.slice() ?? blankLayer(layer, draft.walls.length) });
    const values = draft[layer];
    if (values) values[indexOf(draft, cell)] = value;
  };
  return { draft, write };
}

export type Editor = ReturnType<typeof editor>;

export function editor() {
  const [step, last] = [new UndoGroup(), draftOf(map.peek())];
  // In a chase that has been rewound, the map on screen is not the map's last state.
  const shown = shownMap.peek() === map.peek() ? last : draftOf(shownMap.peek());
  const edits: CellEdit[] = [];
  let area: Rect | null = null;
  return {
    /** The map on screen, with this gesture's changes. */
    shown: shown.draft,
    /** Its last state, which the other views show. */
    last: last.draft,
    cancel: step.cancel,
    /** Changes the settings, within the same step. */
    configure: (settings: Recipe): void => edit({ settings, undo: step }),
    /** Gives a flat map level ground to sculpt, with room to dig. */
    raiseGround(): void {
      if (last.draft.levels) return;
      for (const { draft } of new Set([last, shown])) {
        const relief = Math.ceil(Math.min(draft.width, draft.height) / 4);
        Object.assign(draft, { levels: new Float64Array(draft.walls.length).fill(200), white: 1000, relief });
      }
      area = { x: 0, y: 0, width: 1, height: 1 };
    },
    set(layer: MapLayer, cell: Cell, value: number): void {
      const was = shown.draft[layer]?.[indexOf(shown.draft, cell)] ?? (layer === "edges" ? 0 : 1);
      if (was === value) return;
      shown.write(layer, cell, value);
      last.write(layer, cell, value);
      edits.push({ layer, cell, was, now: value });
      area = union(area, { x: cell[0], y: cell[1], width: 1, height: 1 });
    },
    /** Opacity is the same at every tick, so it is no part of a timeline. */
    setOpacity(cell: Cell, value: number): void {
      if ((last.draft.opacity?.[indexOf(last.draft, cell)] ?? OPACITY.unset) === value) return;
      for (const { write } of [shown, last]) write("opacity", cell, value);
      area = union(area, { x: cell[0], y: cell[1], width: 1, height: 1 });
    },
    removePortals(isRemoved: (portal: MapData["portals"][number]) => boolean): void {
      const kept = last.draft.portals.filter((portal) => !isRemoved(portal));
      if (kept.length === last.draft.portals.length) return;
      for (const { draft } of [last, shown]) draft.portals = kept;
      // A block of cells has no portals, so the map is sent whole.
      edit({ map: { ...last.draft }, undo: step });
    },
    commit(): void {
      batch(() => {
        if (area) edit({ map: { ...last.draft }, area, undo: step });
        recordEdit(edits.splice(0), step);
      });
      area = null;
    },
  };
}
