// A chase's map through time. The map itself is the last state, and the changes say what each cell was before.
import type { Cell, MapData, Settings } from "../engine/types";
import { indexOf, onMap } from "./cells";

export type Layer = "walls" | "costs" | "levels" | "edges";
type Tactics = Settings["tactics"];
type Chase = Tactics["chase"];

/** A cell of one layer that was given a new value, and the value that it showed until then. */
export interface Touch {
  layer: Layer;
  cell: Cell;
  was: number;
}

interface Change extends Touch {
  tick: number;
}

const GROUND = ["costs", "levels", "edges"] as const;

/** What a layer that is null stands for. Only heights have no such value. */
export const blankLayer = (layer: Layer, cells: number): Float64Array | Uint8Array | null =>
  layer === "costs" ? new Float64Array(cells).fill(1) : layer === "edges" ? new Uint8Array(cells) : null;

/** From the earliest, within each layer. */
const changesOf = ({ wall_changes, ground_changes }: Chase): Change[] => [
  ...wall_changes.map(({ tick, cell, wall }) => ({ tick, layer: "walls" as const, cell, was: Number(!wall) })),
  ...ground_changes.flatMap((change) =>
    GROUND.flatMap((layer) => change[layer].map(([cell, was]) => ({ tick: change.tick, layer, cell, was }))),
  ),
];

/** How many changes are still to come once a tick has been played. */
export const changesAfter = (tick: number, { wall_changes, ground_changes }: Chase): number =>
  [...wall_changes, ...ground_changes].filter((change) => change.tick > tick).length;

/** The map as it was once a tick had been played. */
export function mapAt(tick: number, last: MapData, chase: Chase): MapData {
  if (changesAfter(tick, chase) === 0) return last;
  const then = { ...last };
  for (const { layer, cell, was } of changesOf(chase)
    .filter((change) => change.tick > tick && onMap(last, change.cell))
    .reverse()) {
    const own = last[layer] ?? blankLayer(layer, last.walls.length);
    if (then[layer] === last[layer]) Object.assign(then, { [layer]: own?.slice() ?? null });
    const values = then[layer];
    if (values) values[indexOf(last, cell)] = was;
  }
  return then;
}

/** Notes that some cells hold what `last` has from `tick` on. Their later changes go, and all others stay. */
export function record(chase: Chase, tick: number, touches: Touch[], last: MapData): void {
  const keyOf = ({ layer, cell }: Touch): string => `${layer}${cell}`;
  const touched = new Map(touches.toReversed().map((touch) => [keyOf(touch), touch]));
  const kept: Change[] = [];
  for (const change of changesOf(chase)) {
    if (change.tick < tick || !touched.has(keyOf(change))) kept.push(change);
    else if (change.tick === tick) touched.set(keyOf(change), change);
  }
  // No tick comes before the first, so an edit there simply changes the map.
  const differ = [...touched.values()].filter(({ layer, cell, was }) => last[layer]?.[indexOf(last, cell)] !== was);
  write(chase, [...kept, ...(tick > 0 ? differ : []).map((touch) => ({ ...touch, tick }))]);
}

/** Whether a change to a cell's layer, or with no layer an order to go there, still makes sense on another map. */
export type Survives = (cell: Cell, layer?: Layer) => boolean;

const CHANGE_NAMES: Record<Layer, string> = { walls: "wall", costs: "cost", levels: "height", edges: "fence" };
const MOST_NAMED = 3;

/** Drops the orders and timed changes that do not survive, and names them. */
export function fitTimeline({ chase, crowd }: Tactics, survives: Survives): string[] {
  const dropped = new Map<string, string[]>();
  const keeps = (what: string, tick: number, cell: Cell, layer?: Layer): boolean => {
    if (survives(cell, layer)) return true;
    if (!dropped.has(what)) dropped.set(what, []);
    dropped.get(what)?.push(`(${cell.join(", ")}) at tick ${tick}`);
    return false;
  };
  // An order with a heading names no cell, and is kept if the map's corner is.
  chase.orders = chase.orders.filter(({ tick, to, heading }) => keeps("evader's order", tick, heading ? [0, 0] : to));
  crowd.errands = crowd.errands.filter(({ tick, to }) => keeps("crowd's order", tick, to));
  write(
    chase,
    changesOf(chase).filter(({ tick, cell, layer }) => keeps(`timed ${CHANGE_NAMES[layer]}`, tick, cell, layer)),
  );
  return [...dropped].map(([what, places]) => {
    const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : "";
    return `the ${what}${places.length > 1 ? "s" : ""} for ${places.slice(0, MOST_NAMED).join(", ")}${more}`;
  });
}

function write(chase: Chase, changes: Change[]): void {
  Object.assign(chase, { wall_changes: [], ground_changes: [] });
  for (const { tick, layer, cell, was } of changes.toSorted((a, b) => a.tick - b.tick)) {
    if (layer === "walls") {
      chase.wall_changes.push({ tick, cell, wall: was === 0 });
      continue;
    }
    if (chase.ground_changes.at(-1)?.tick !== tick)
      chase.ground_changes.push({ tick, costs: [], levels: [], edges: [] });
    chase.ground_changes.at(-1)?.[layer].push([cell, was]);
  }
}
