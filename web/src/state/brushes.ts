// The tools that paint and sculpt.
import { signal } from "@preact/signals";
import type { Cell } from "../engine/types";
import { isOpen, levelAt, onMap, sameCell, unbrokenLine, underBrush } from "./cells";
import { standing } from "./chase";
import { isCrowd, settings } from "./document";
import { editor } from "./editor";
import { openEdgesRound } from "./fences";
import { end, handles } from "./handles";
import type { Gesture } from "./undo";

export const SCULPTING = ["raise", "lower", "smooth", "flatten"] as const;
export type Sculpting = (typeof SCULPTING)[number];

export const brushSize = signal(1);
export const brushCost = signal(5);
export const sculptSize = signal(9);
export const sculptStrength = signal(4);

const MILLISECONDS_A_DAB = 90;

export function paint(brush: "wall" | "erase" | "cost", first: Cell): Gesture {
  const edit = editor();
  const fixed = [end("start"), end("goal"), ...handles()].map(({ cell }) => cell);
  // A click on a wall removes it; a drag from one extends it.
  let removes = brush === "wall" && brushSize.peek() === 1 && !isOpen(edit.shown, first);
  let last = first;
  const move = (to: Cell): void => {
    removes &&= sameCell(to, first);
    // A door may shut on a unit of a crowd, which then steps out.
    const spared = isCrowd(settings.peek()) ? fixed : [...fixed, ...standing("evader", "pursuer")];
    for (const centre of unbrokenLine(last, to)) {
      for (const [cell] of underBrush(edit.shown, centre, brushSize.peek())) {
        if (brush !== "wall") edit.set("costs", cell, brush === "cost" ? brushCost.peek() : 1);
        if (brush === "erase") edit.set("walls", cell, 0);
        if (brush === "erase") openEdgesRound(edit, cell);
        if (brush === "wall" && !spared.some((kept) => sameCell(kept, cell))) edit.set("walls", cell, 1);
      }
    }
    last = to;
    edit.commit();
  };
  move(first);
  return {
    move,
    cancel: edit.cancel,
    end() {
      if (removes && onMap(edit.shown, first)) edit.set("walls", first, 0);
      edit.commit();
    },
  };
}

/** Dabs along a drag, and again and again while the pointer rests. */
export function sculpt(brush: Sculpting, first: Cell): Gesture {
  const edit = editor();
  const [{ shown }, size] = [edit, sculptSize.peek()];
  edit.raiseGround();
  const plateau = levelAt(shown, ...first);
  // A dab steepens the ground alike whatever the brush's size or the map's relief.
  const lift = (0.004 * sculptStrength.peek() * size * shown.white) / Math.max(shown.relief, 1);
  // Whole levels keep a link short, where they are fine enough.
  const settle = shown.white >= 1000 ? Math.round : (level: number): number => level;
  const dab = (centre: Cell): void => {
    const changes = Array.from(underBrush(shown, centre, size), ([cell, distance]): [Cell, number] => {
      const [[x, y], force] = [cell, (1 - distance * distance) ** 2];
      const level = levelAt(shown, x, y);
      if (brush === "raise" || brush === "lower") return [cell, level + (brush === "raise" ? lift : -lift) * force];
      const around =
        levelAt(shown, x - 1, y) + levelAt(shown, x + 1, y) + levelAt(shown, x, y - 1) + levelAt(shown, x, y + 1);
      const wanted = brush === "flatten" ? plateau : (level + around) / 5;
      return [cell, level + (wanted - level) * Math.min(1, (force * sculptStrength.peek()) / 4)];
    });
    for (const [cell, level] of changes) edit.set("levels", cell, settle(level));
  };
  let last = first;
  const rest = (): void => {
    dab(last);
    edit.commit();
  };
  rest();
  const timer = setInterval(rest, MILLISECONDS_A_DAB);
  return {
    move(to) {
      for (const centre of unbrokenLine(last, to)) {
        if (Math.hypot(centre[0] - last[0], centre[1] - last[1]) < size / 6) continue;
        last = centre;
        dab(centre);
      }
      edit.commit();
    },
    end: () => clearInterval(timer),
    cancel() {
      clearInterval(timer);
      edit.cancel();
    },
  };
}
