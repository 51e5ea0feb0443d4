import { useRef } from "preact/hooks";
import { map, settings } from "../document/document";
import type { GenerationStats } from "../engine/types";
import { type PaneSide, runs } from "../runs/runs";

/** The longest history seen of the current run, so that going back does not erase the chart. */
export function useHistory(side: PaneSide): GenerationStats[] {
  const kept = useRef<{ of: unknown[]; history: GenerationStats[] }>({ of: [], history: [] });
  const detail = runs[side].frame.value?.report.detail;
  const history = detail?.kind === "genetic" ? detail.history : [];
  const of = [map.value, settings.value];
  if (of.some((part, index) => part !== kept.current.of[index])) {
    // Until the worker catches up, the frame is of the run before.
    kept.current = { of: runs[side].busy.value ? [] : of, history };
  } else if ((history.at(-1)?.generation ?? 0) >= (kept.current.history.at(-1)?.generation ?? 0)) {
    kept.current.history = history;
  }
  return kept.current.history;
}
