// Has the core mark a student's answers. Nothing is stored but the cells that they chose.
import { examiner } from "../engine/examiner";
import type { Cell, Frame, Pane, Reply, Scenario, SearchDetail } from "../engine/types";
import type { PaneSide } from "../runs/runs";

/** A cell, or `null` to be shown it. */
export type Answer = Cell | null;

export interface Exercise {
  scenario: Scenario;
  pane: PaneSide;
  /** How many cells to ask for, if not all. */
  count?: number;
  /** Whether only the cell that the rule for ties takes is right. Without it, the pane's settings decide. */
  fixed?: boolean;
  /** Whether g, h and f are hidden. */
  hide?: boolean;
}

/** How things stand after some answers. */
export interface Standing {
  /** The exercise's scenario, with the ties broken as the student broke them. */
  scenario: Scenario;
  /** What the student is to look for. */
  rule: string;
  answers: Answer[];
  step: number;
  /** The questions that are behind, and those of them that were right at the first try. */
  asked: number;
  right: number;
  /** The wrong answers to the present question. */
  misses: Cell[];
  ended: boolean;
  last?: { verdict: Reply; reason: string };
}

/** The standing before any answer, and after each. */
export type Standings = [Standing, ...Standing[]];

export const withPane = ({ map, settings }: Scenario, side: PaneSide, change: Partial<Pane>): Scenario => ({
  map,
  // A heat map would cover the open and closed cells.
  settings: { ...settings, [side]: { ...settings[side], lens: "off", ...change } },
});

export function detailOf({ report }: Frame): SearchDetail {
  if (report.detail.kind !== "search") throw new Error("only a search can be predicted");
  return report.detail;
}

export async function markAll({ scenario: set, pane, count, fixed }: Exercise, answers: Answer[]): Promise<Standings> {
  const task = { kind: "predict", pane, count, fixed, answers } as const;
  const { rule, picks, attempts } = await examiner.call("markPrediction", { text: "", task }, set);
  const scenario = withPane(set, pane, { picks });
  const [first, ...rest] = attempts.map(
    ({ last, ...attempt }, given): Standing => ({
      ...attempt,
      scenario,
      rule,
      answers: answers.slice(0, given),
      last: last ? { verdict: last[0], reason: last[1] } : undefined,
    }),
  );
  if (!first) throw new Error("the prediction cannot begin");
  return [first, ...rest];
}

export const latest = (standings: Standings): Standing => standings.at(-1) ?? standings[0];

export const begin = async (exercise: Exercise): Promise<Standing> => latest(await markAll(exercise, []));

export const mark = async (exercise: Exercise, { answers }: Standing, answer: Answer): Promise<Standing> =>
  latest(await markAll(exercise, [...answers, answer]));
