// The tool that places watchers and turns them.

import { LIMITS } from "#capabilities";
import { isOpen, sameCell } from "../document/cells";
import { map, settings } from "../document/document";
import { edit } from "../document/edit";
import { centreOf } from "../document/geometry";
import { type Gesture, UndoGroup } from "../document/undo";
import type { Cell } from "../engine/types";
import { showError } from "../ui/notices";
import { createState } from "../util/createState";

/** The width of the view that a watcher gets when it is first turned, in degrees. */
const FIRST_ANGLE = 90;

/** The watcher whose settings are shown. */
export const [selectedWatcher, setSelectedWatcher] = createState(0);

/** Takes the watcher within `reach` of a cell, or else places one there. A drag then turns it to the pointer. */
export function aimWatcher(first: Cell, reach: number): Gesture | null {
  const [{ watchers }, step] = [settings.peek().watch, new UndoGroup()];
  let index = watchers.findIndex(({ cell }) => Math.hypot(cell[0] - first[0], cell[1] - first[1]) <= reach);
  if (index < 0) {
    if (!isOpen(map.peek(), first)) return null;
    if (watchers.length >= LIMITS.watchers) {
      showError(`the limit is ${LIMITS.watchers}`);
      return null;
    }
    index = watchers.length;
    const range = watchers.at(-1)?.range ?? Math.min(12, Math.ceil(Math.max(map.peek().width, map.peek().height) / 4));
    edit({
      undo: step,
      settings: ({ watch }) => {
        watch.exposure = null;
        watch.watchers.push({ cell: first, range, facing: 0, angle: 360 });
      },
    });
  }
  setSelectedWatcher(index);
  return {
    move(to) {
      const watcher = settings.peek().watch.watchers[index];
      if (!watcher || sameCell(to, first) || sameCell(to, watcher.cell)) return;
      const [[x, y], [toX, toY]] = [centreOf(map.peek(), watcher.cell), centreOf(map.peek(), to)];
      const radians = Math.atan2(toY - y, toX - x);
      const [facing, angle] = [
        Math.round((radians * 180) / Math.PI + 360) % 360,
        watcher.angle < 360 ? watcher.angle : FIRST_ANGLE,
      ];
      if (facing === watcher.facing && angle === watcher.angle) return;
      edit({ undo: step, settings: ({ watch }) => watch.watchers.splice(index, 1, { ...watcher, facing, angle }) });
    },
    end() {},
    cancel: step.cancel,
  };
}
