// The tools of each view, and the line that invites their use.
import { map, settings } from "../../document/document";
import { endsInUse } from "../../editing/handles";
import type { Tool } from "../../editing/tools";
import type { Behaviour } from "../../engine/types";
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

export const compareTools = (): ToolSet => ({
  common: ["wall", "cost", "erase"],
  rare: [...linkTools(), "start", "goal", "waypoint", "extra-goal", "watcher", "sight", "inspect", "pan"],
});

export const graphTools = (): ToolSet => ({
  common: ["move", "node", "edge", "erase"],
  rare: ["start", "goal", "waypoint", "extra-goal", "inspect", "pan"],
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
  shownSides.value.length > 1
    ? ["Two ways to find a route.", "Draw a wall", ", or drag the start or the goal, and both try again."]
    : ["One way to find a route.", "Draw a wall", ", or drag the start or the goal, and it tries again."];

export const graphInvitation = (): Invitation => [
  "A graph of named nodes.",
  "Click a node or an edge",
  " to change it, or drag a node.",
];

export const tacticsInvitation = (): Invitation => [
  "Behaviours for game units.",
  "Draw a wall",
  ", and they plan again.",
];

export const terrainInvitation = (): Invitation =>
  map.value.hex
    ? ["Routes over 3D ground, where slopes cost more.", "", ""]
    : ["Routes over 3D ground, where slopes cost more.", "Choose Raise", ", and drag to build a hill."];
