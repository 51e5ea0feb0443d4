// Choosing the units of a crowd, and sending them.

import { computed, signal } from "@preact/signals";
import { onMap, union } from "../document/cells";
import { map, openDocument, settings } from "../document/document";
import type { Gesture } from "../document/undo";
import type { Cell, Rect } from "../engine/types";
import { editAtTick, positionsOf } from "../runs/chase";
import { play } from "../runs/playback";
import { createState } from "../util/createState";

/** A choice lapses when units come or go, since they are known by their places. */
const choice = signal({ places: [] as number[], of: "" });
const roster = (): string => `${openDocument.value.id} ${settings.value.tactics.agents.length}`;

/** The chosen units' places among the agents. */
export const selected = computed(() => (choice.value.of === roster() ? choice.value.places : []));

/** The box that is being dragged round some units. */
const [marquee, setMarquee] = createState<Rect | null>(null);

export { marquee };

export function select(places: number[]): void {
  choice.value = { places, of: roster() };
}

const blockOf = ([x, y]: Cell): Rect => ({ x, y, width: 1, height: 1 });

/** A drag chooses the units in a box. A click adds a unit or drops it, and one on open ground drops them all. */
export function selecting(first: Cell): Gesture {
  const move = (cell: Cell): void => setMarquee(union(blockOf(first), blockOf(cell)));
  const cancel = (): void => setMarquee(null);
  move(first);
  return {
    move,
    cancel,
    end() {
      const [{ x, y, width, height }, before] = [marquee.peek() ?? blockOf(first), selected.peek()];
      const inside = positionsOf("pursuer").flatMap(([column, row], place) =>
        column >= x && column < x + width && row >= y && row < y + height ? [place] : [],
      );
      const clicked = width * height === 1 ? inside[0] : undefined;
      if (clicked === undefined) select(inside);
      else select(before.includes(clicked) ? before.filter((place) => place !== clicked) : [...before, clicked]);
      cancel();
    },
  };
}

/** Sends the chosen units, or all if none is chosen. It takes the place of their move orders that were still to come. */
export function send(to: Cell): void {
  const units = selected.peek().length > 0 ? selected.peek() : [...settings.peek().tactics.agents.keys()];
  if (!onMap(map.peek(), to) || units.length === 0) return;
  editAtTick("step", ({ crowd }, now) => {
    for (const order of crowd.errands)
      if (order.tick >= now) order.units = order.units.filter((unit) => !units.includes(unit));
    const kept = crowd.errands.filter((order) => order.units.length > 0);
    crowd.errands = [...kept, { tick: now, units: units.toSorted((a, b) => a - b), to }].sort(
      (a, b) => a.tick - b.tick,
    );
  });
  play({ rewind: false });
}
