// What each agent of a chase or a crowd is like, and the room that it takes up.
import { Timeline } from "#wasm";
import { type Cell, complete, type Rect, type Settings } from "../engine/types";

export type Agent = Settings["tactics"]["crowd"]["units"][number];
export type Errand = Settings["tactics"]["crowd"]["errands"][number];

let usual: { agent: Agent; errand: Errand } | undefined;

/** The core fills in whatever is left out. */
function defaults(): NonNullable<typeof usual> {
  if (usual) return usual;
  const { crowd } = complete(new Timeline({ crowd: { units: [{}], errands: [{}] } }).intoTactics());
  const [agent, errand] = [crowd.units[0], crowd.errands[0]];
  if (!agent || !errand) throw new Error("the core gave no defaults");
  usual = { agent, errand };
  return usual;
}

export const errandOf = (fields: Partial<Errand>): Errand => ({ ...structuredClone(defaults().errand), ...fields });

/** Only a crowd's agents have options of their own. */
export const agentAt = (all: Settings, place: number): Agent =>
  (all.tactics.behaviour === "crowd" && all.tactics.crowd.units[place]) || defaults().agent;

export const sizeOf = (all: Settings, place: number): number => agentAt(all, place).size ?? all.movement.size;

/** Changes some agents in a draft. Those at the end of the list that have the defaults are not listed. */
export function changeAgents(draft: Settings, places: number[], change: Partial<Agent>): void {
  const { agents, crowd } = draft.tactics;
  const all = agents.map((_, place) => ({ ...agentAt(draft, place), ...(places.includes(place) && change) }));
  const isOwn = (agent: Agent): boolean => JSON.stringify(agent) !== JSON.stringify(defaults().agent);
  crowd.units = all.slice(0, all.findLastIndex(isOwn) + 1);
}

/** The cells that a unit fills, from its upper left one. */
export const footprint = ([x, y]: Cell, size = 1): Rect => ({ x, y, width: size, height: size });

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const cellsIn = ({ x, y, width, height }: Rect): Cell[] =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

/** What each agent fills as it sets off. */
export const footprints = (all: Settings): Rect[] =>
  all.tactics.agents.map((cell, place) => footprint(cell, sizeOf(all, place)));
