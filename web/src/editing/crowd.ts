// Choosing the units of a crowd, and changing what they are like.

import { computed, signal } from "@preact/signals";
import { union } from "../document/cells";
import { changed, openDocument, type Recipe, settings } from "../document/document";
import type { Gesture } from "../document/undo";
import { type Agent, changeAgents, footprint, overlap, sizeOf } from "../document/units";
import { engine } from "../engine/client";
import type { Cell, Rect } from "../engine/types";
import { positionsOf } from "../runs/chase";
import { runs } from "../runs/runs";
import { flush } from "../runs/sync";
import { createState } from "../util/createState";
import { changeSettings } from "./actions";

/** A choice lapses when units come or go, since they are known by their places. */
const choice = signal({ places: [] as number[], of: "" });
const roster = (): string => `${openDocument.value.id} ${settings.value.tactics.agents.length}`;

/** The chosen units' places among the agents. */
export const selected = computed(() => (choice.value.of === roster() ? choice.value.places : []));

/** Those that an order or an option is for: the chosen units, or all if none is chosen. */
export const addressed = computed(() =>
  selected.value.length > 0 ? selected.value.toSorted((a, b) => a - b) : [...settings.value.tactics.agents.keys()],
);

/** The box that is being dragged, round some units or as a goal. */
export const [marquee, setMarquee] = createState<Rect | null>(null);

/** Each unit's cell at the tick on screen. A crowd that cannot set off is where its agents are. */
export function cellsOfUnits(): Cell[] {
  const shown = positionsOf("pursuer");
  return settings.peek().tactics.agents.map((cell, place) => shown[place] ?? cell);
}

/** The places of the units that have a cell in a block. */
export const unitsIn = (block: Rect): number[] =>
  cellsOfUnits().flatMap((cell, place) =>
    overlap(block, footprint(cell, sizeOf(settings.peek(), place))) ? place : [],
  );

export function select(places: number[]): void {
  choice.value = { places, of: roster() };
}

/** A drag chooses the units in a box. A click adds a unit or drops it, and one on open ground drops them all. */
export function selecting(first: Cell): Gesture {
  const move = (cell: Cell): void => setMarquee(union(footprint(first), footprint(cell)));
  const cancel = (): void => setMarquee(null);
  move(first);
  return {
    move,
    cancel,
    end() {
      const [box, before] = [marquee.peek() ?? footprint(first), selected.peek()];
      const inside = unitsIn(box);
      const clicked = box.width * box.height === 1 ? inside[0] : undefined;
      if (clicked === undefined) select(inside);
      else select(before.includes(clicked) ? before.filter((place) => place !== clicked) : [...before, clicked]);
      cancel();
    },
  };
}

/** Rejects with the core's reason if the crowd could no longer set off. One that cannot now may be mended in steps. */
export async function checkCrowd(recipe: Recipe): Promise<void> {
  flush();
  if (runs.tactic.error.peek() === null) await engine.call("checkCrowd", changed(recipe));
}

export async function changeUnits(change: Partial<Agent>): Promise<void> {
  const places = addressed.peek();
  const recipe: Recipe = (draft) => changeAgents(draft, places, change);
  await checkCrowd(recipe);
  await changeSettings(recipe);
}
