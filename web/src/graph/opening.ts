import { asNew } from "../engine/methods";
import type { Scenario } from "../engine/types";
import { laidOut } from "./layout";

/** A bare graph opens as a course would set it: A* beside uniform-cost search, and its table of h checked. */
export function asTextbook(read: Scenario): Scenario {
  const settings = structuredClone(read.settings);
  Object.assign(settings.left, { method: "astar", lens: read.map.graph?.h_goal ? "faults" : "off" });
  settings.right.method = "dijkstra";
  return laidOut(asNew({ map: read.map, settings }), { fromFile: true });
}

/** What New graph begins with. */
export const FIRST_GRAPH = "start: S\ngoal: G\nS -- A 1\nS -- B 2\nA -- G 4\nB -- G 2\n";
