// The things on the map that can be dragged.

import { removeAgent } from "../document/agents";
import { settings, showsTactic } from "../document/document";
import { seeksGoal } from "../document/tours";
import { sizeOf } from "../document/units";
import type { Cell, Settings } from "../engine/types";
import { tickInUse } from "../runs/chase";

export interface Handle {
  cell: Cell;
  /** An agent's place among them, and the side of the square that it fills. */
  agent?: number;
  size?: number;
  isEvader?: boolean;
  place(draft: Settings, cell: Cell): void;
  remove?(draft: Settings): void;
}

export const end = (name: "start" | "goal"): Handle => ({
  cell: settings.peek()[name],
  isEvader: name === "goal" && showsTactic(settings.peek()) && settings.peek().tactics.behaviour === "chase",
  place(draft, cell) {
    draft[name] = cell;
  },
});

const listed = (list: (all: Settings) => Cell[]) => (): Handle[] =>
  list(settings.peek()).map((cell, index) => ({
    cell,
    place: (draft, to) => list(draft).splice(index, 1, to),
    remove: (draft) => list(draft).splice(index, 1),
  }));

export const agentHandles = (): Handle[] =>
  listed((all) => all.tactics.agents)().map((handle, place) => ({
    ...handle,
    agent: place,
    size: sizeOf(settings.peek(), place),
    remove: (draft) => removeAgent(draft, place),
  }));
export const waypointHandles = listed((all) => all.route.waypoints);
export const stopHandles = listed((all) => all.tour.stops);
export const goalHandles = listed((all) => all.route.goals);

export const threatHandles = (): Handle[] =>
  settings.peek().tactics.threats.map(({ cell, radius }, index) => ({
    cell,
    place: (draft, to) => draft.tactics.threats.splice(index, 1, { cell: to, radius }),
    remove: (draft) => draft.tactics.threats.splice(index, 1),
  }));

export const watcherHandles = (): Handle[] =>
  settings.peek().watch.watchers.map((watcher, index) => ({
    cell: watcher.cell,
    place: (draft, cell) => draft.watch.watchers.splice(index, 1, { ...watcher, cell }),
    remove: (draft) => draft.watch.watchers.splice(index, 1),
  }));

/** Which of the two ends a view makes use of. */
export function endsInUse(all: Settings): ("start" | "goal")[] {
  const { behaviour, flee, traffic } = all.tactics;
  if (all.view === "compare" && ![all.left, all.right].some(({ method }) => seeksGoal(method, all))) return ["start"];
  if (!showsTactic(all) || behaviour === "spread") return ["start", "goal"];
  if (behaviour === "crowd") return [];
  if (behaviour === "flee") return flee.refuge === "safe" || flee.crowds !== "ignored" ? ["start", "goal"] : ["start"];
  return behaviour === "traffic" && traffic.method === "repeat" ? ["start", "goal"] : ["goal"];
}

/** Without `origins`, it leaves out the cells that agents set off from. */
export function handles({ origins = true } = {}): Handle[] {
  const { behaviour } = settings.peek().tactics;
  const ends = endsInUse(settings.peek()).map(end);
  const ofCompare = settings.peek().view === "compare" ? [...watcherHandles(), ...stopHandles()] : [];
  if (!showsTactic(settings.peek())) return [...ends, ...waypointHandles(), ...goalHandles(), ...ofCompare];
  if (behaviour === "spread" || behaviour === "traffic") return ends;
  return [...(behaviour === "flee" ? threatHandles() : origins ? agentHandles() : []), ...ends];
}

/** Those that a brush meets. Once a chase or a crowd has set off, its agents are no longer where they began. */
export const markers = (): Handle[] => handles({ origins: tickInUse.peek() === 0 });

/** Those that only other views show, and that must stay off walls. */
export function hiddenMarkers(): Handle[] {
  const all = settings.peek();
  return [
    ...(["start", "goal"] as const).filter((name) => !endsInUse(all).includes(name)).map(end),
    ...(showsTactic(all) ? [...waypointHandles(), ...goalHandles()] : []),
    ...(all.view === "compare" ? [] : [...watcherHandles(), ...stopHandles()]),
  ];
}
