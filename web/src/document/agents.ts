// The agents and threats of the Tactics view, as the page places them.
import { engine } from "../engine/client";
import type { Cell, MapData, Rect, Scenario, Settings } from "../engine/types";
import { indexOf, isOpen, nearestOpen, onMap } from "./cells";
import { showsTactic } from "./document";
import { isStandable } from "./slopeMap";
import { fitTimeline, mapAt } from "./timeline";
import { agentAt, cellsIn, errandOf, footprint, footprints, overlap, sizeOf } from "./units";

/** Whether a unit can stand on a cell. */
type Suits = (map: MapData, cell: Cell) => boolean;

/** Where an agent can be: on cells that suit it, or anywhere if it flies, and clear of the blocks that are taken. */
export function roomFor(all: Settings, place: number, taken: Rect[], suits: Suits = isStandable): Suits {
  const [size, { flies }] = [sizeOf(all, place), agentAt(all, place)];
  return (map, cell) => {
    const block = footprint(cell, size);
    const fits = (flies || suits(map, cell)) && cellsIn(block).every((it) => (flies ? onMap : isOpen)(map, it));
    return fits && !taken.some((other) => overlap(other, block));
  };
}

/** What an agent must keep clear of: the others, and the target or evader, which a crowd has none of. */
export function takenFrom(all: Settings, place: number): Rect[] {
  const others = footprints(all).filter((_, other) => other !== place);
  return all.tactics.behaviour === "crowd" ? others : [...others, footprint(all.goal, all.movement.size)];
}

/** Adds none if there is no room. */
export function addAgent(draft: Settings, map: MapData, near = draft.start, suits = isStandable): void {
  const { agents, crowd } = draft.tactics;
  crowd.units.splice(agents.length);
  const cell = nearestOpen(map, near, [], roomFor(draft, agents.length, takenFrom(draft, agents.length), suits));
  if (cell) agents.push(cell);
}

/** A crowd's options and errands name units by their places, so those after it move up. Errands about it go. */
export function removeAgent({ tactics: { agents, crowd } }: Settings, place = agents.length - 1): void {
  const renumbered = (unit: number): number => (unit > place ? unit - 1 : unit);
  agents.splice(place, 1);
  crowd.units.splice(place, 1);
  crowd.errands = crowd.errands
    .filter(({ target }) => target !== place)
    .map((errand) => ({
      ...errand,
      units: errand.units.filter((unit) => unit !== place).map(renumbered),
      target: errand.target === null ? null : renumbered(errand.target),
    }))
    .filter(({ units }) => units.length > 0);
}

/** Moves each agent that has no room where it is. With `apart`, that includes one that overlaps an earlier one. */
function settleAgents(draft: Settings, map: MapData, suits: Suits, apart = false): void {
  const { agents } = draft.tactics;
  agents.forEach((cell, place) => {
    const taken = takenFrom(draft, place);
    // Those after it give way in their turn.
    const earlier = apart ? taken.toSpliced(place, agents.length - 1 - place) : [];
    if (!roomFor(draft, place, earlier, suits)(map, cell))
      agents[place] = nearestOpen(map, cell, [], roomFor(draft, place, taken, suits)) ?? cell;
  });
}

export function addThreat({ tactics, start, goal }: Settings, map: MapData, near?: Cell, suits = isStandable): void {
  const between: Cell = [(2 * start[0] + goal[0]) / 3, (2 * start[1] + goal[1]) / 3];
  const cell = nearestOpen(map, near ?? between, [start, goal, ...tactics.threats.map(({ cell }) => cell)], suits);
  tactics.threats.push({ cell: cell ?? goal, radius: Math.max(2, Math.round(Math.min(map.width, map.height) / 5)) });
}

/** Moves each cell that does not suit to the nearest one that does and is free. */
function settle(cells: Cell[], map: MapData, suits: Suits): Cell[] {
  const settled = [...cells];
  cells.forEach((cell, index) => {
    if (!suits(map, cell)) settled[index] = nearestOpen(map, cell, settled, suits) ?? cell;
  });
  return settled;
}

/** Gives the chosen behaviour agents if it has none, and moves any that cannot stand where they are. */
export function ensureAgents(draft: Settings, map: MapData, suits: Suits = isStandable): void {
  const { tactics, goal } = draft;
  // The agents of a chase that has been edited set off on the map as it was. Surround has no timeline.
  const edited = tactics.chase.wall_changes.length + tactics.chase.ground_changes.length > 0;
  const surrounds = showsTactic(draft) && tactics.behaviour === "surround";
  if (!edited || surrounds) settleAgents(draft, map, suits);
  for (const threat of tactics.threats) [threat.cell = goal] = settle([threat.cell], map, suits);
  if (!showsTactic(draft)) return;
  if (tactics.behaviour === "flee" && tactics.threats.length === 0) addThreat(draft, map, undefined, suits);
  const needed =
    tactics.agents.length > 0
      ? 0
      : { traffic: 0, flee: 0, spread: 0, surround: 4, chase: 3, crowd: 8 }[tactics.behaviour];
  for (let added = 0; added < needed; added++) addAgent(draft, map, draft.start, suits);
}

/** Parts agents that share a cell, as those of a file may. */
export const partAgents = (draft: Settings, map: MapData): void => settleAgents(draft, map, isStandable, true);

/** A crowd that has had no order yet is sent to the goal, so that there is something to see. */
export function ensureMoveOrder({ tactics: { agents, crowd }, goal }: Settings): void {
  if (crowd.errands.length === 0 && agents.length > 0)
    crowd.errands.push(errandOf({ units: [...agents.keys()], to: goal }));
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
  settleAgents(draft, first, suitsAtFirst);
  for (const list of ["waypoints", "goals"] as const) draft.route[list] = settle(draft.route[list], map, suits);
  draft.tour.stops = settle(draft.tour.stops, map, suits);
  const { watch } = draft;
  for (const watcher of watch.watchers) [watcher.cell = draft.goal] = settle([watcher.cell], map, isOpen);
  ensureAgents(draft, map, suits);
  return { map, settings: draft };
}
