// Has the core judge a challenge on the scenario as it now stands, against the one that its step opened.

import { newEngine } from "../engine/client";
import { examiner } from "../engine/examiner";
import { METHODS } from "../engine/methods";
import { newTaskQueue } from "../engine/taskQueue";
import type { Judgement, Scenario, Task } from "../engine/types";
import { count, percent } from "../kit/format";

const KINDS = ["formula", "walls", "generations", "evaluations"] as const;
/** After this, starting another worker is quicker than waiting for a judgement that nobody wants. */
const MILLISECONDS_OF_GRACE = 300;

export type Challenge = Extract<Task, { kind: (typeof KINDS)[number] }>;

export const isChallenge = (task: Task | undefined): task is Challenge => KINDS.some((kind) => kind === task?.kind);

/** Whether it takes a typed answer. */
export const isQuestion = (task: Task | undefined): boolean =>
  task !== undefined && task.kind !== "predict" && !isChallenge(task);

export function goalOf(challenge: Challenge, { settings }: Scenario): string {
  const [{ most }, { name }] = [challenge, METHODS[settings[challenge.pane].method]];
  if (challenge.kind === "formula")
    return `Write an admissible formula with which ${name} expands at most ${count(most, "cell")}.`;
  if (challenge.kind === "walls")
    return `Draw at most ${count(most, "wall")} so that the route of ${name} is at least ${percent(challenge.excess)} over the optimum.`;
  const budget = count(most, challenge.kind === "generations" ? "generation" : "evaluation");
  return `${name}: tune its options, all but the seed, so that a route arrives within ${budget}.`;
}

/** The problem as it was set, with the student's own work on it kept. */
export const restored = (task: Challenge, set: Scenario, own: Scenario): Promise<Scenario> =>
  examiner.call("restoreProblem", { text: "", task }, set, own);

const [worker, inLine] = [newEngine(), newTaskQueue()];

/** It may reject once `wanted` is aborted. */
export const judge = (task: Challenge, set: Scenario, own: Scenario, wanted?: AbortSignal): Promise<Judgement> =>
  inLine(async () => {
    wanted?.throwIfAborted();
    const watch = setInterval(() => wanted?.aborted && worker.stop(), MILLISECONDS_OF_GRACE);
    return worker.call("judgeChallenge", { text: "", task }, set, own).finally(() => clearInterval(watch));
  });
