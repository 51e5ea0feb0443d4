// The agents and threats of the Tactics view, as the page places them.
import type { Cell, MapData, Settings } from "../engine/types";
import { isOpen, nearestOpen } from "./cells";

import { showsTactic } from "./document";
import { isStandable } from "./survey";

export const MOST_AGENTS = 256;

export function addAgent({ tactics, start, goal }: Settings, map: MapData, near = start): void {
  tactics.agents.push(nearestOpen(map, near, [goal, ...tactics.agents], isStandable) ?? start);
}

export function addThreat({ tactics, start, goal }: Settings, map: MapData, near?: Cell): void {
  const between: Cell = [(2 * start[0] + goal[0]) / 3, (2 * start[1] + goal[1]) / 3];
  const cell = nearestOpen(map, near ?? between, [start, goal, ...tactics.threats.map(({ cell }) => cell)]) ?? goal;
  tactics.threats.push({ cell, radius: Math.max(2, Math.round(Math.min(map.width, map.height) / 5)) });
}

/** Gives the chosen behaviour a crew if it has none, and brings any that the map has stranded onto open ground. */
export function muster(draft: Settings, map: MapData): void {
  const { tactics } = draft;
  const settled = (cell: Cell): Cell => (isOpen(map, cell) ? cell : (nearestOpen(map, cell) ?? cell));
  if (tactics.chase.wall_changes.length === 0) tactics.agents = tactics.agents.map(settled);
  for (const threat of tactics.threats) threat.cell = settled(threat.cell);
  if (!showsTactic(draft)) return;
  if (tactics.behaviour === "flee" && tactics.threats.length === 0) addThreat(draft, map);
  const needed =
    tactics.agents.length > 0 ? 0 : { traffic: 0, flee: 0, spread: 0, surround: 4, chase: 3 }[tactics.behaviour];
  for (let added = 0; added < needed; added++) addAgent(draft, map);
}

/** On another map, a chase starts afresh. */
export function moveCrew(draft: Settings, map: MapData): void {
  Object.assign(draft.tactics.chase, { wall_changes: [], orders: [] });
  for (const list of ["waypoints", "goals"] as const)
    draft.route[list] = draft.route[list].map((cell) => nearestOpen(map, cell) ?? cell);
  muster(draft, map);
}
