// The agents and threats of the Tactics view, as the page places them.
import { engine } from "../engine/client";
import type { Cell, MapData, Scenario, Settings } from "../engine/types";
import { indexOf, isOpen, nearestOpen } from "./cells";
import { showsTactic } from "./document";
import { isStandable } from "./slopeMap";
import { fitTimeline, mapAt } from "./timeline";

/** Whether a unit can stand on a cell. */
type Suits = (map: MapData, cell: Cell) => boolean;

export function addAgent({ tactics, start, goal }: Settings, map: MapData, near = start, suits = isStandable): void {
  tactics.agents.push(nearestOpen(map, near, [goal, ...tactics.agents], suits) ?? start);
}

/** A crowd's move orders name units by their places, so those after it move up. */
export function removeAgent({ tactics }: Settings, place = tactics.agents.length - 1): void {
  tactics.agents.splice(place, 1);
  for (const order of tactics.crowd.errands)
    order.units = order.units.filter((unit) => unit !== place).map((unit) => (unit > place ? unit - 1 : unit));
  tactics.crowd.errands = tactics.crowd.errands.filter(({ units }) => units.length > 0);
}

export function addThreat({ tactics, start, goal }: Settings, map: MapData, near?: Cell, suits = isStandable): void {
  const between: Cell = [(2 * start[0] + goal[0]) / 3, (2 * start[1] + goal[1]) / 3];
  const cell = nearestOpen(map, near ?? between, [start, goal, ...tactics.threats.map(({ cell }) => cell)], suits);
  tactics.threats.push({ cell: cell ?? goal, radius: Math.max(2, Math.round(Math.min(map.width, map.height) / 5)) });
}

/** Moves each cell that does not suit to the nearest one that does and is free. */
function settle(cells: Cell[], map: MapData, suits: Suits, taken: Cell[]): Cell[] {
  const settled = [...cells];
  cells.forEach((cell, index) => {
    if (!suits(map, cell)) settled[index] = nearestOpen(map, cell, [...taken, ...settled], suits) ?? cell;
  });
  return settled;
}

/** Gives the chosen behaviour agents if it has none, and moves any that cannot stand where they are. */
export function ensureAgents(draft: Settings, map: MapData, suits: Suits = isStandable): void {
  const { tactics, goal } = draft;
  // The agents of a chase that has been edited set off on the map as it was. Surround has no timeline.
  const edited = tactics.chase.wall_changes.length + tactics.chase.ground_changes.length > 0;
  const surrounds = showsTactic(draft) && tactics.behaviour === "surround";
  if (!edited || surrounds) tactics.agents = settle(tactics.agents, map, suits, [goal]);
  for (const threat of tactics.threats) [threat.cell = goal] = settle([threat.cell], map, suits, []);
  if (!showsTactic(draft)) return;
  if (tactics.behaviour === "flee" && tactics.threats.length === 0) addThreat(draft, map, undefined, suits);
  const needed =
    tactics.agents.length > 0
      ? 0
      : { traffic: 0, flee: 0, spread: 0, surround: 4, chase: 3, crowd: 8 }[tactics.behaviour];
  for (let added = 0; added < needed; added++) addAgent(draft, map, draft.start, suits);
  if (needed > 0) tactics.chase.solid = true;
}

/** A crowd that has had no order yet is sent to the goal, so that there is something to see. */
export function ensureMoveOrder({ tactics: { agents, crowd }, goal }: Settings): void {
  if (crowd.errands.length === 0 && agents.length > 0)
    crowd.errands.push({ tick: 0, units: [...agents.keys()], to: goal });
}

/** Where a unit can stand on a map. */
async function standingRoom({ map, settings }: Scenario): Promise<Suits> {
  // The core refuses an end on a wall, which an earlier tick may have there.
  const walls = map.walls.slice();
  for (const end of [settings.start, settings.goal]) walls[indexOf(map, end)] = 0;
  const passable = await engine.call("passable", { map: { ...map, walls }, settings });
  return (_, cell) => isOpen(map, cell) && passable[indexOf(map, cell)] === 1;
}

/** Brings settings that were made for another map onto this one, where a chase starts afresh. */
export function moveAgents({ map, settings }: Scenario): Promise<Scenario> {
  const draft = structuredClone(settings);
  fitTimeline(draft.tactics, { kind: "whole" });
  return placeAgents({ map, settings: draft });
}

/** Moves whatever cannot stand on a changed map to the nearest cell that suits it. */
export async function placeAgents({ map, settings }: Scenario): Promise<Scenario> {
  const draft = structuredClone(settings);
  if (draft.watch.exposure?.length !== map.walls.length) draft.watch.exposure = null;
  const [suits, first] = [await standingRoom({ map, settings: draft }), mapAt(0, map, draft.tactics.chase)];
  const suitsAtFirst = first === map ? suits : await standingRoom({ map: first, settings: draft });
  draft.tactics.agents = settle(draft.tactics.agents, first, suitsAtFirst, [draft.goal]);
  for (const list of ["waypoints", "goals"] as const) draft.route[list] = settle(draft.route[list], map, suits, []);
  const { watch } = draft;
  for (const watcher of watch.watchers) [watcher.cell = draft.goal] = settle([watcher.cell], map, isOpen, []);
  ensureAgents(draft, map, suits);
  return { map, settings: draft };
}
