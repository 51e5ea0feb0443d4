// The tools of each view, and the line that invites their use.

import { map, settings } from "../../document/document";
import { hasTour } from "../../document/tours";
import { endsInUse } from "../../editing/handles";
import type { Tool } from "../../editing/tools";
import { isTour } from "../../engine/methods";
import type { Behaviour } from "../../engine/types";
import { hasCities } from "../../graph/names";
import { shownSides } from "../../runs/paneLayout";

/** The common tools are always in sight, and the rare ones in a menu. */
export interface ToolSet {
  common: Tool[];
  rare: Tool[];
}

/** What is shown, what to try, and the rest of that sentence. */
export type Invitation = [what: string, action: string, result: string];

const TACTIC_TOOLS: Record<Behaviour, Tool[]> = {
  traffic: [],
  flee: ["threat"],
  spread: [],
  surround: ["agent"],
  chase: ["agent", "steer"],
  crowd: ["agent", "select", "send"],
};

const linkTools = (): Tool[] => (map.value.hex ? ["portal"] : ["fence", "portal"]);

/** The Stop tool is in sight only while a pane runs a tour. */
const withStop = ({ common, rare }: ToolSet): ToolSet =>
  hasTour(settings.value)
    ? { common: [...common, "stop"], rare: rare.filter((name) => name !== "stop") }
    : { common, rare };

export const compareTools = (): ToolSet =>
  withStop({
    common: ["wall", "cost", "erase"],
    rare: [...linkTools(), "start", "goal", "waypoint", "extra-goal", "stop", "watcher", "sight", "inspect", "pan"],
  });

export const graphTools = (): ToolSet =>
  hasCities.value
    ? { common: ["pan", "stop", "erase"], rare: ["start", "goal", "waypoint", "extra-goal", "inspect"] }
    : withStop({
        common: ["move", "node", "edge", "erase"],
        rare: ["start", "goal", "waypoint", "extra-goal", "stop", "inspect", "pan"],
      });

export const tacticsTools = (): ToolSet => ({
  common: ["wall", "erase", ...TACTIC_TOOLS[settings.value.tactics.behaviour]],
  rare: ["cost", ...linkTools(), ...endsInUse(settings.value), "sight", "inspect", "pan"],
});

export function terrainTools(): ToolSet {
  if (map.value.hex) return { common: ["pan"], rare: [] };
  const { terrain, tactics } = settings.value;
  const ends: Tool[] = terrain.tactic ? endsInUse(settings.value) : ["start", "goal"];
  const own = terrain.tactic ? TACTIC_TOOLS[tactics.behaviour] : [];
  return { common: [...ends, ...own, "raise", "lower"], rare: ["smooth", "flatten", "erase", "inspect", "pan"] };
}

export const compareInvitation = (): Invitation =>
  shownSides.value.some((side) => isTour(settings.value[side].method))
    ? ["A tour visits every stop.", "Draw a wall", ", or drag a stop, and it tries again."]
    : shownSides.value.length > 1
      ? ["Two ways to find a route.", "Draw a wall", ", or drag the start or the goal, and both try again."]
      : ["One way to find a route.", "Draw a wall", ", or drag the start or the goal, and it tries again."];

export const graphInvitation = (): Invitation =>
  hasCities.value
    ? ["Every two cities are joined.", "Scroll or pinch", " to zoom in."]
    : ["A graph of named nodes.", "Click a node or an edge", " to change it, or drag a node."];

export const tacticsInvitation = (): Invitation => [
  "Behaviours for game units.",
  "Draw a wall",
  ", and they plan again.",
];

export const terrainInvitation = (): Invitation =>
  map.value.hex
    ? ["Routes over 3D ground, where slopes cost more.", "", ""]
    : ["Routes over 3D ground, where slopes cost more.", "Choose Raise", ", and drag to build a hill."];
