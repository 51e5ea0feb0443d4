// Whether a task can ever be done. Each bound here is safe: a task that passes may still be very hard.

import { CAPABILITIES } from "#capabilities";
import { whyUnfit } from "#wasm";
import { METHODS, supports, testsEarly } from "../engine/methods";
import { probe } from "../engine/probe";
import type { LessonStep, Scenario, Task } from "../engine/types";
import { count, percent } from "../kit/format";
import { detailOf } from "../predict/marking";
import { END, type PaneSide } from "../runs/runs";
import { isChallenge } from "./challenges";
import { problemOf } from "./steps";

/** The most by which a pane's route can exceed the optimum, as a share of it, whatever walls are drawn. */
export function mostExcess({ map, settings }: Scenario, side: PaneSide): number {
  const [{ method, search }, { moves, clearance }] = [settings[side], settings.movement];
  // These find the fewest moves, which on plain ground cost 1 or √2 each.
  if (method === "bfs" || method === "iddfs")
    return map.costs || map.levels || clearance > 0 ? Infinity : moves === 8 ? Math.SQRT2 - 1 : 0;
  // Theta* is A* with shortcuts.
  const exact = method === "theta" || CAPABILITIES.some((row) => row.name === method && row.exact);
  if (!exact || testsEarly(settings[side]) || (supports(method, "formula") && search.formula)) return Infinity;
  if (!supports(method, "heuristic")) return 0;
  const overestimates =
    method === "theta"
      ? ["manhattan", "octile"].includes(search.heuristic)
      : search.heuristic === "manhattan" && moves === 8;
  return Math.max(search.weight * (overestimates ? Math.SQRT2 : 1), 1) - 1;
}

/** How many moves the shortest route takes, or `null` if there is none. */
export async function fewestMoves({ map, settings }: Scenario): Promise<number | null> {
  const route = { ...settings.route, turn_penalty: 0, smooth: false, or_nearest: false };
  const left = { ...settings.left, method: "bfs" as const };
  const frame = await probe({ map, settings: { ...settings, route, left } }, "left", END);
  return frame.report.status === "found" ? detailOf(frame).moves : null;
}

/** Why a task cannot be set on a frame, or could never be met there. */
export async function whyImpossible(task: Task, scenario: Scenario): Promise<string | null> {
  const unfit = whyUnfit(task.kind, task.pane, scenario.settings) ?? null;
  if (unfit || !isChallenge(task)) return unfit;
  if (scenario.map.graph && (task.kind === "walls" || task.kind === "formula"))
    return "walls and formulas need a grid, and this map is a graph";
  const { name } = METHODS[scenario.settings[task.pane].method];
  if (task.kind === "walls") {
    const most = mostExcess(scenario, task.pane);
    if (most === 0)
      return `${name} always finds the cheapest route here, whatever walls are drawn; choose greedy or depth-first search, or A* with a weight`;
    if (task.excess > most + 1e-9)
      return `the route of ${name} is never more than ${percent(most)} over the optimum here`;
    if (task.most === 0) return "it allows no wall to be drawn";
  }
  const moves = await fewestMoves(scenario);
  if (moves === null) return "no route reaches the goal";
  if (task.kind === "formula" && task.most <= moves)
    return `even a perfect formula expands the ${count(moves + 1, "cell")} of the shortest route`;
  return null;
}

/** How many students' problems a drawn challenge is tried on. */
const TRIED_NUMBERS = 6;

/** The same for a step, on its frame or on some of the problems that it draws. */
export async function whyStepImpossible(step: LessonStep): Promise<string | null> {
  if (!isChallenge(step.task)) return null;
  for (let number = 1; number <= (step.draw ? TRIED_NUMBERS : 1); number++) {
    const reason = await whyImpossible(step.task, await problemOf(step, `${number}`));
    if (reason) return step.draw ? `for student number ${number}, ${reason}` : reason;
  }
  return null;
}
