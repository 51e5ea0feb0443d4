// The things on the map that can be dragged.
import type { Cell, Settings } from "../engine/types";
import { settings, showsTactic } from "./document";

export interface Handle {
  cell: Cell;
  place(draft: Settings, cell: Cell): void;
  remove?(draft: Settings): void;
}

export const end = (name: "start" | "goal"): Handle => ({
  cell: settings.peek()[name],
  place(draft, cell) {
    draft[name] = cell;
  },
});

export const agentHandles = (): Handle[] =>
  settings.peek().tactics.agents.map((cell, index) => ({
    cell,
    place: (draft, to) => draft.tactics.agents.splice(index, 1, to),
    remove: (draft) => draft.tactics.agents.splice(index, 1),
  }));

export const threatHandles = (): Handle[] =>
  settings.peek().tactics.threats.map(({ cell, radius }, index) => ({
    cell,
    place: (draft, to) => draft.tactics.threats.splice(index, 1, { cell: to, radius }),
    remove: (draft) => draft.tactics.threats.splice(index, 1),
  }));

/** Which of the two ends a view makes use of. */
export function endsInUse(all: Settings): ("start" | "goal")[] {
  const { behaviour, flee, traffic } = all.tactics;
  if (!showsTactic(all) || behaviour === "spread") return ["start", "goal"];
  if (behaviour === "flee") return flee.refuge === "safe" || flee.crowds !== "ignored" ? ["start", "goal"] : ["start"];
  return behaviour === "traffic" && traffic.method === "repeat" ? ["start", "goal"] : ["goal"];
}

export function handles(): Handle[] {
  const { behaviour } = settings.peek().tactics;
  const ends = endsInUse(settings.peek()).map(end);
  if (!showsTactic(settings.peek()) || behaviour === "spread" || behaviour === "traffic") return ends;
  return [...(behaviour === "flee" ? threatHandles() : agentHandles()), ...ends];
}
