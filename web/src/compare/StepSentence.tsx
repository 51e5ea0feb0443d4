import { settings } from "../document/document";
import { useThrottledFrame } from "../kit/throttledFrame";
import { narrateEvolution } from "../lab/narration";
import { type PaneSide, runs } from "../runs/runs";
import { narrate } from "./narration";

/** The step on screen, in a sentence. */
export function StepSentence({ side }: { side: PaneSide }) {
  const [report, pane] = [useThrottledFrame(runs[side])?.report, settings.value[side]];
  const sentence =
    report?.detail.kind === "search"
      ? narrate(pane.method, report, report.detail)
      : report && narrateEvolution(pane, report);
  return <p class="narration">{sentence}</p>;
}
