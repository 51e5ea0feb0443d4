// What it costs to enter a cell, in words.
import type { CellCost, Obstacle } from "../engine/types";
import { number } from "./format";

export const OBSTACLES: Record<Obstacle, string> = {
  wall: "is a wall",
  "too-steep": "is too steep to enter",
  "no-room": "cannot be entered: the unit does not fit there",
};

/** One figure or, where it depends on the side that the move comes from, the least and the most. */
export function costRange({ least, most }: CellCost, extra = 0): string {
  const [low, high] = [least, most].map((cost) => number(cost + extra, cost + extra < 1 ? 3 : 2));
  return low === high ? `${low}` : `${low} to ${high}`;
}

export function entryText(entry: CellCost): string {
  if (entry.obstacle) return OBSTACLES[entry.obstacle];
  const range = costRange(entry);
  return `costs ${range} to enter${range.includes(" ") ? " by a straight move" : ""}`;
}
