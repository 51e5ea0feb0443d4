// Judges a challenge on the scenario as it now stands, against the one that its step opened.

import { indexOf } from "../document/cells";
import { pairsOf } from "../document/portals";
import { METHODS } from "../engine/methods";
import { probe } from "../engine/probe";
import type { MapData, Pane, Scenario, Settings, Task } from "../engine/types";
import { count, gap, number, percent } from "../kit/format";
import { detailOf } from "../predict/marking";
import { END } from "../runs/runs";

export type Challenge = Exclude<Task, { kind: "predict" }>;

export const isChallenge = (task: Task | undefined): task is Challenge => task !== undefined && task.kind !== "predict";

export interface Outcome {
  met: boolean;
  text: string;
  /** Whether something was changed that the challenge does not allow. */
  strayed?: boolean;
}

export function goalOf(challenge: Challenge, { settings }: Scenario): string {
  const [{ most }, { name }] = [challenge, METHODS[settings[challenge.pane].method]];
  if (challenge.kind === "formula")
    return `Write an admissible formula with which ${name} expands at most ${count(most, "cell")}.`;
  if (challenge.kind === "walls")
    return `Draw at most ${count(most, "wall")} so that the route of ${name} is at least ${percent(challenge.excess)} over the optimum.`;
  const budget = count(most, challenge.kind === "generations" ? "generation" : "evaluation");
  return `${name}: tune its options, all but the seed, so that a route arrives within ${budget}.`;
}

/** The pane as it was set, with what the student may change taken from theirs. */
function allowedPane({ kind }: Challenge, set: Pane, own: Pane): Pane {
  const [{ formula, heuristic }, looks] = [own.search, { ...own, method: set.method, picks: set.picks }];
  if (kind === "generations" || kind === "evaluations")
    return { ...looks, genetic: { ...own.genetic, seed: set.genetic.seed } };
  return { ...looks, search: kind === "formula" ? { ...set.search, formula, heuristic } : set.search };
}

const sameSize = (a: MapData, b: MapData): boolean => a.width === b.width && a.height === b.height;

/** How many cells are walls on the first map and not on the second. */
const wallsOnlyOn = (a: MapData, b: MapData): number =>
  a.walls.reduce((sum, wall, index) => sum + Number(wall > (b.walls[index] ?? 0)), 0);

const sameGround = (a: MapData, b: MapData): boolean =>
  (!(a.levels || b.levels) || (a.relief === b.relief && a.white === b.white)) &&
  a.walls.every((_, at) => (a.costs?.[at] ?? 1) === (b.costs?.[at] ?? 1) && a.levels?.[at] === b.levels?.[at]);

function mapChanges(kind: Challenge["kind"], set: MapData, own: MapData): (string | false)[] {
  if (set === own) return [];
  if (!sameSize(set, own)) return ["resized the map"];
  const [erased, drawn] = [wallsOnlyOn(set, own), kind === "walls" ? 0 : wallsOnlyOn(own, set)];
  return [
    erased > 0 && `erased ${count(erased, "wall")}`,
    drawn > 0 && `drawn ${count(drawn, "wall")}`,
    !sameGround(set, own) && "changed the ground's costs or heights",
    set.walls.some((_, at) => (set.edges?.[at] ?? 0) !== (own.edges?.[at] ?? 0)) && "changed the fences",
    set.walls.some((_, at) => (set.opacity?.[at] ?? 0) !== (own.opacity?.[at] ?? 0)) && "changed the smoke or windows",
    set.hex !== own.hex && "changed the shape of the cells",
    JSON.stringify(pairsOf(set)) !== JSON.stringify(pairsOf(own)) && "changed the portals",
  ];
}

/** Whether a map is the one that was set, with at most some walls added. */
export const sameButForWalls = (set: MapData, own: MapData): boolean => !mapChanges("walls", set, own).some(Boolean);

/** What the student has done that would make it another problem. */
export function shortcuts(challenge: Challenge, set: Scenario, own: Scenario): string[] {
  const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const changed = (part: (all: Settings) => unknown): boolean => differ(part(set.settings), part(own.settings));
  const pane = own.settings[challenge.pane];
  const allowed = allowedPane(challenge, set.settings[challenge.pane], pane);
  const options = Object.entries(allowed.search).filter(([name, value]) =>
    differ(value, Reflect.get(pane.search, name)),
  );
  return [
    ...mapChanges(challenge.kind, set.map, own.map),
    changed((all) => all.start) && "moved the start",
    changed((all) => all.goal) && "moved the goal",
    changed((all) => all.watch) && "changed the watchers",
    changed((all) => all.movement) && "changed how the unit moves",
    changed((all) => all.route) && "changed the route's waypoints, goals or options",
    changed(({ terrain }) => terrain.profiles[terrain.profile]) && "changed the terrain's profile",
    pane.method !== allowed.method && "switched the algorithm",
    options.length > 0 && `changed the search's options (${options.map(([name]) => name).join(", ")})`,
    differ(pane.picks, allowed.picks) && "broken ties by hand",
    pane.genetic.seed !== allowed.genetic.seed && "changed the seed",
  ].filter((change) => change !== false);
}

/** The problem as it was set, with the student's own work on it kept. */
export function restored(challenge: Challenge, set: Scenario, own: Scenario): Scenario {
  const { pane, kind } = challenge;
  const other = pane === "left" ? "right" : "left";
  const panes = {
    [other]: own.settings[other],
    [pane]: allowedPane(challenge, set.settings[pane], own.settings[pane]),
  };
  const settings = { ...set.settings, ...panes };
  if (kind !== "walls" || !sameSize(set.map, own.map)) return { map: { ...set.map }, settings };
  const { start, goal, route, tour } = settings;
  const spared = new Set(
    [start, goal, ...route.waypoints, ...route.goals, ...tour.stops].map((cell) => indexOf(set.map, cell)),
  );
  const walls = set.map.walls.map((wall, at) => (spared.has(at) ? wall : wall | (own.map.walls[at] ?? 0)));
  return { map: { ...set.map, walls }, settings };
}

const list = new Intl.ListFormat("en-GB");

/** Plays the run only as far as the budget goes, since a large population takes long to finish. */
async function judgeEvaluations({ pane, most }: Challenge, own: Scenario, wanted?: AbortSignal): Promise<Outcome> {
  for (let generation = 0; ; generation = 2 * generation + 1) {
    const { detail, status } = (await probe(own, pane, generation, {}, wanted)).report;
    const last = detail.kind === "genetic" && detail.history.at(-1);
    if (!last) return { met: false, text: "No route reaches the goal." };
    const arrival = detail.first_arrival;
    if (arrival && arrival.evaluations <= most) {
      const spent = count(arrival.evaluations, "evaluation");
      return { met: true, text: `A route arrives in generation ${number(arrival.generation)}, after ${spent}.` };
    }
    if (last.evaluations > most) {
      const first = generation === 0 ? `Generation 0 alone takes ${count(last.evaluations, "evaluation")}.` : "";
      return { met: false, text: first || `No route has arrived within ${count(most, "evaluation")}.` };
    }
    if (status !== "running")
      return { met: false, text: `The run ends with no arrival, after ${count(last.evaluations, "evaluation")}.` };
  }
}

export async function judge(
  challenge: Challenge,
  set: Scenario,
  own: Scenario,
  wanted?: AbortSignal,
): Promise<Outcome> {
  const { pane, most } = challenge;
  const changes = shortcuts(challenge, set, own);
  if (changes.length > 0)
    return { met: false, strayed: true, text: `You have ${list.format(changes)}, so this is another problem.` };
  if (challenge.kind === "formula" && !own.settings[pane].search.formula)
    return { met: false, text: "There is no formula yet." };
  if (challenge.kind === "evaluations") return judgeEvaluations(challenge, own, wanted);

  const frame = await probe(own, pane, challenge.kind === "generations" ? most : END, {}, wanted);
  const { detail, step, status } = frame.report;
  if (detail.kind === "genetic") {
    const arrival = detail.first_arrival;
    return arrival
      ? { met: true, text: `A route arrives in generation ${number(arrival.generation)}.` }
      : { met: false, text: `No route has arrived by generation ${number(step)}.` };
  }
  const { cost, optimal, admissibility, nearest } = detailOf(frame);
  if (status !== "found" || cost === null || nearest)
    return { met: false, text: status === "gave-up" ? "The search gives up." : "No route reaches the goal." };
  if (challenge.kind === "walls") {
    const [drawn, best] = [wallsOnlyOn(own.map, set.map), optimal ?? cost];
    const surplus = drawn > most ? `, which is ${number(drawn - most)} too many` : "";
    return {
      met: drawn <= most && cost > best && cost >= best * (1 + challenge.excess) - 1e-9,
      text: `${count(drawn, "wall")} drawn${surplus}. The route costs ${number(cost)} and the optimum ${number(best)}: ${gap(cost, best)}.`,
    };
  }
  const [admissible, expands] = [admissibility?.overestimates === 0, `${count(step, "cell")} expanded`];
  return {
    met: admissible && step <= most,
    text: admissible
      ? `The formula is admissible, with ${expands}.`
      : `The formula is not admissible: it overestimates at ${count(admissibility?.overestimates ?? 0, "cell")}. ${expands}.`,
  };
}
