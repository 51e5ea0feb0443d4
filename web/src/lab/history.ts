import { useRef } from "preact/hooks";
import { map, settings } from "../document/document";
import type { GenerationStats } from "../engine/types";
import { type PaneSide, runs } from "../runs/runs";

/** The longest history seen of the current run, so that going back does not erase the chart. */
export function useLongest<Stats>(side: PaneSide, history: Stats[], stepOf: (stats: Stats) => number): Stats[] {
  const kept = useRef<{ of: unknown[]; history: Stats[] }>({ of: [], history: [] });
  const endOf = (all: Stats[]): number => all.slice(-1).map(stepOf)[0] ?? 0;
  const of = [map.value, settings.value];
  if (of.some((part, index) => part !== kept.current.of[index])) {
    // Until the worker catches up, the frame is of the run before.
    kept.current = { of: runs[side].busy.value ? [] : of, history };
  } else if (endOf(history) >= endOf(kept.current.history)) {
    kept.current.history = history;
  }
  return kept.current.history;
}

export function useHistory(side: PaneSide): GenerationStats[] {
  const detail = runs[side].frame.value?.report.detail;
  return useLongest(side, detail?.kind === "genetic" ? detail.history : [], ({ generation }) => generation);
}
