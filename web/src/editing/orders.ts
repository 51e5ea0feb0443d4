// Giving orders to the chosen units of a crowd.

import { clamp, onMap, sameCell, union } from "../document/cells";
import { map, settings } from "../document/document";
import type { Gesture } from "../document/undo";
import { type Errand, errandOf, footprint } from "../document/units";
import type { Cell, Command } from "../engine/types";
import { editAtTick } from "../runs/chase";
import { pause, play } from "../runs/playback";
import { notify } from "../ui/notices";
import { createState } from "../util/createState";
import { addressed, cellsOfUnits, checkCrowd, setMarquee, unitsIn } from "./crowd";

/** The orders that need a place or a unit. */
export type Aimed = Exclude<Command, "hold" | "stop">;

export const [command, setCommand] = createState<Aimed>("go");
/** For each order, since a range to stop at and a distance to keep have little in common. */
const [distances, setDistances] = createState({ go: 0, patrol: 0, chase: 0, flee: 5 });
export const [inSight, setInSight] = createState(false);

export const distance = (): number => distances.value[command.value];

/** The core is asked first, so that the field can say what is wrong with a distance. */
export async function setDistance(within: number): Promise<void> {
  const order = command.peek();
  if (order === "flee" && within === 0) throw new Error("a safe distance must be more than 0");
  await checkCrowd(({ tactics }) => {
    tactics.crowd.errands = [errandOf({ command: order, units: addressed.peek(), within })];
  });
  setDistances({ ...distances.peek(), [order]: within });
}

/** New errands take the place of their units' errands that were still to come. */
function give(make: (current: Errand[]) => Partial<Errand>[]): void {
  editAtTick("step", ({ crowd }, tick) => {
    const given = make(crowd.errands.filter((errand) => errand.tick === tick)).map((it) => errandOf({ ...it, tick }));
    const ordered = new Set(given.flatMap(({ units }) => units));
    for (const errand of crowd.errands)
      if (errand.tick >= tick) errand.units = errand.units.filter((unit) => !ordered.has(unit));
    crowd.errands = [...crowd.errands, ...given]
      .filter(({ units }) => units.length > 0)
      .sort((a, b) => a.tick - b.tick);
  });
}

export function halt(order: "hold" | "stop"): void {
  if (addressed.peek().length > 0) give(() => [{ command: order, units: addressed.peek() }]);
}

/** Each unit patrols from where it stands. The run waits, so that more stops can be added at this tick. */
function addStop(stop: Cell): void {
  pause();
  const [cells, units] = [cellsOfUnits(), addressed.peek()];
  give((current) =>
    units.flatMap((unit) => {
      const last = current.findLast((errand) => errand.units.includes(unit));
      const { to, via } = last?.command === "patrol" ? last : { to: cells[unit] ?? stop, via: [] };
      return sameCell(via.at(-1) ?? to, stop) ? [] : { command: "patrol", units: [unit], to, via: [...via, stop] };
    }),
  );
}

function send(to: Cell, corner: Cell | null): void {
  const [order, target] = [command.peek(), corner ? null : (unitsIn(footprint(to))[0] ?? null)];
  const units = addressed.peek().filter((unit) => unit !== target);
  if (units.length === 0) {
    notify("A unit cannot be its own target. Select others, or press a cell.");
    return;
  }
  give(() => [
    { command: order, units, to, target, corner, within: distance(), sight: order === "go" && inSight.peek() },
  ]);
  play({ rewind: false });
}

/** It acts on release, so that the first finger of a pinch does not count. Only Go makes anything of a drag. */
export function sending(first: Cell): Gesture | null {
  if (!onMap(map.peek(), first) || settings.peek().tactics.agents.length === 0) return null;
  const [{ width, height }, takesBlock] = [map.peek(), command.peek() === "go"];
  let last = first;
  const cancel = (): void => setMarquee(null);
  return {
    move([x, y]) {
      last = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
      setMarquee(takesBlock && !sameCell(first, last) ? union(footprint(first), footprint(last)) : null);
    },
    cancel,
    end() {
      cancel();
      const isDrag = !sameCell(first, last);
      if (isDrag && !takesBlock) return;
      if (command.peek() === "patrol") addStop(first);
      else send(first, isDrag ? last : null);
    },
  };
}
