import { useRef } from "preact/hooks";
import { faded } from "../canvas/color";
import { palette } from "../canvas/palette";
import type { GenerationStats } from "../engine/types";
import { map, settings } from "../state/document";
import { seek } from "../state/playback";
import { runs } from "../state/runs";
import { Chart } from "../ui/Chart";
import type { PaneSide } from "./ComparePane";

/** The longest history seen of the current run, so that going back does not erase the chart. */
function useHistory(side: PaneSide): GenerationStats[] {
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

export function FitnessCard({ side }: { side: PaneSide }) {
  const [run, history] = [runs[side], useHistory(side)];
  const color = palette.value[settings.value[side].method];
  return (
    <section class="card" aria-label="Fitness by generation">
      <h2>
        Fitness by generation <small>click to jump</small>
      </h2>
      <Chart
        label="Best, mean and spread of fitness by generation"
        x={history.map(({ generation }) => generation)}
        range={[0, run.frame.value?.report.length || 1]}
        marker={run.frame.value?.report.step}
        onPick={(generation) => seek(run, Math.round(generation))}
        series={[
          { label: "Best", color, look: "bold", values: history.map(({ best }) => best) },
          { label: "Mean", color: faded(color, 0.7), values: history.map(({ mean }) => mean) },
          {
            label: "Spread",
            color: faded(color, 0.15),
            values: history.map(({ mean, spread }) => mean - spread),
            upper: history.map(({ best, mean, spread }) => Math.min(mean + spread, best)),
          },
        ]}
      />
    </section>
  );
}
