// Marks a student's answers against the core's own search. Nothing is stored but the cells that they chose.
import { LIMITS } from "#capabilities";

import { sameCell } from "../document/cells";
import { supports } from "../engine/methods";
import { probe } from "../engine/probe";
import type { Cell, Focus, Frame, Pane, Scenario, SearchDetail } from "../engine/types";
import type { PaneSide } from "../runs/runs";
import { whyRight, whyWrong } from "./reasons";

/** A pick that ties with nothing, and so leaves its expansion to the rule. */
const NO_PICK: Cell = [-1, -1];

/** A cell, or `null` to be shown it. */
export type Answer = Cell | null;

export interface Exercise {
  scenario: Scenario;
  pane: PaneSide;
  /** How many cells to ask for, if not all. */
  count?: number;
  /** Whether only the cell that the rule for ties takes is right. Without it, the pane's settings decide. */
  fixed?: boolean;
}

/** How things stand after some answers. */
export interface Standing {
  /** The exercise's scenario, with the ties broken as the student broke them. */
  scenario: Scenario;
  step: number;
  /** The questions that are behind, and those of them that were right at the first try. */
  asked: number;
  right: number;
  /** The wrong answers to the present question. */
  misses: Cell[];
  ended: boolean;
  last?: { verdict: "right" | "wrong" | "shown"; reason: string };
}

/** Whoever chose a rule for ties, or an order of neighbours, meant the ties to be fixed. */
export const fixesTies = ({ method, search }: Pane): boolean =>
  (supports(method, "ties") && search.ties !== "newest") || (supports(method, "order") && search.order.length > 0);

export const tiesAreFixed = ({ scenario, pane, fixed }: Exercise): boolean =>
  fixed ?? fixesTies(scenario.settings[pane]);

const withPane = ({ map, settings }: Scenario, side: PaneSide, change: Partial<Pane>): Scenario => ({
  map,
  settings: { ...settings, [side]: { ...settings[side], ...change } },
});

export function detailOf({ report }: Frame): SearchDetail {
  if (report.detail.kind !== "search") throw new Error("only a search can be predicted");
  return report.detail;
}

const look = ({ scenario, step }: Standing, pane: PaneSide, focus: Focus = {}): Promise<Frame> =>
  probe(scenario, pane, step, { ...focus, candidates: true });

/** Moves on to the next question. The first cell of a new leg or round is none, since nothing is open before it. */
async function settle(standing: Standing, { pane, count = Infinity }: Exercise): Promise<Standing> {
  for (let next = standing; ; next = { ...next, step: next.step + 1 }) {
    const frame = await look(next, pane);
    const ended = frame.report.status !== "running" || next.asked >= count || next.step >= LIMITS.picks;
    if (ended || detailOf(frame).candidates.length > 0) return { ...next, ended };
  }
}

/** It begins at the scenario's own step or, where that leaves nothing to ask, at the start. */
export async function begin(exercise: Exercise): Promise<Standing> {
  const { pane } = exercise;
  // A heat map would cover the open and closed cells.
  const scenario = withPane(exercise.scenario, pane, { lens: "off" });
  const step = scenario.settings.position[pane];
  const { length } = (await probe(scenario, pane, 0)).report;
  const from = step < Math.min(length, LIMITS.picks) ? step : 0;
  return settle({ scenario, step: from, asked: 0, right: 0, misses: [], ended: false }, exercise);
}

export async function mark(exercise: Exercise, standing: Standing, answer: Answer): Promise<Standing> {
  if (standing.ended) return standing;
  const { scenario, step, misses } = standing;
  const pane = scenario.settings[exercise.pane];
  const detail = detailOf(await look(standing, exercise.pane, { cell: answer }));
  const allowed = tiesAreFixed(exercise) ? detail.candidates.slice(0, 1) : detail.candidates;
  const taken = answer ? allowed.find(({ cell }) => sameCell(cell, answer)) : allowed[0];
  if (!taken) {
    if (!answer) return standing;
    const reason = whyWrong(pane, scenario.map, answer, detail);
    return { ...standing, misses: [...misses, answer], last: { verdict: "wrong", reason } };
  }
  const picks = (): Cell[] => [...Array.from({ length: step }, (_, at) => pane.picks[at] ?? NO_PICK), taken.cell];
  return settle(
    {
      scenario: taken === allowed[0] ? scenario : withPane(scenario, exercise.pane, { picks: picks() }),
      step: step + 1,
      asked: standing.asked + 1,
      right: standing.right + Number(answer !== null && misses.length === 0),
      misses: [],
      ended: false,
      last: { verdict: answer ? "right" : "shown", reason: whyRight(pane, taken, detail, tiesAreFixed(exercise)) },
    },
    exercise,
  );
}
