// A step's solution, as changes to the scenario that the step opens.

import { pairsOf } from "../document/portals";
import { engine } from "../engine/client";
import type { Cell, LessonStep, MapData, Scenario, Solution } from "../engine/types";
import { isChallenge, judge } from "./challenges";
import { problemOf } from "./steps";

type Changes = Omit<Solution, "text">;

export const canApply = (solution: Changes | undefined): boolean => Boolean(solution?.walls ?? solution?.settings);

export const solved = (set: Scenario, solution: Solution): Promise<Scenario> =>
  engine.call("solvedScenario", set, solution);

const isGroup = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The members of `own` that differ from those of `set`, at any depth. */
function difference(own: object, set: object): object | undefined {
  const members = Object.entries(own).flatMap(([name, value]): [string, unknown][] => {
    const base: unknown = Reflect.get(set, name);
    if (JSON.stringify(value) === JSON.stringify(base)) return [];
    return [[name, isGroup(value) && isGroup(base) ? difference(value, base) : value]];
  });
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

const shapeOf = (map: MapData): string =>
  JSON.stringify([
    map.width,
    map.height,
    map.hex,
    pairsOf(map),
    map.graph?.edges,
    map.levels && [map.relief, map.white],
  ]);

/** Each of a cell's other values, with what stands for it on a map that has none. */
const LAYERS = [
  ["costs", 1],
  ["levels", null],
  ["edges", 0],
  ["opacity", 0],
] as const;

/** Of a map, a solution can hold only walls to add. */
const sameButForWalls = (set: MapData, own: MapData): boolean =>
  shapeOf(set) === shapeOf(own) &&
  set.walls.every(
    (wall, at) =>
      wall <= (own.walls[at] ?? 0) &&
      LAYERS.every(([name, usual]) => (set[name]?.[at] ?? usual) === (own[name]?.[at] ?? usual)),
  );

/** What turns the scenario that was set into a teacher's own. It throws if a solution cannot hold that. */
export function changesBetween(set: Scenario, own: Scenario): Changes {
  if (!sameButForWalls(set.map, own.map))
    throw new Error("a solution can only add walls to the step's map and change its settings; open its frame first");
  const { width, walls } = own.map;
  const added = [...walls.keys()].filter((at) => walls[at] !== set.map.walls[at]);
  const { position, chosen, title, note } = set.settings;
  const changes = {
    walls: added.length > 0 ? added.map((at): Cell => [at % width, Math.floor(at / width)]) : undefined,
    settings: difference({ ...own.settings, position, chosen, title, note }, set.settings),
  };
  if (!canApply(changes)) throw new Error("nothing differs from the step's frame; solve it first");
  return changes;
}

/** Why a step's solution does not meet its challenge, if it has both and it does not. */
export async function whyUnsolved(step: LessonStep): Promise<string | null> {
  if (!isChallenge(step.task) || !step.solution || !canApply(step.solution)) return null;
  const set = await problemOf(step, "1");
  const { met, text } = await judge(step.task, set, await solved(set, step.solution));
  return met ? null : text;
}
