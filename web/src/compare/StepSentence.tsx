import { settings } from "../document/document";
import { isTour, METHODS } from "../engine/methods";
import type { Pane, Report } from "../engine/types";
import { reworded } from "../graph/names";
import { narrateEvolution } from "../lab/narration";
import { playing } from "../runs/playback";
import { type PaneSide, runs } from "../runs/runs";
import { NoStops } from "../tour";
import { narrateTour } from "../tour/narration";
import { narrate } from "./narration";

function sentenceOn(pane: Pane, report: Report): string {
  if (report.detail.kind === "tour") return narrateTour(pane, report, report.detail);
  if (report.detail.kind !== "search") return narrateEvolution(pane, report);
  // Expansions go by faster than their sentences could be read.
  if (playing.value && report.status === "running")
    return reworded(`${METHODS[pane.method].hint} Pause, and each step says why it chose its cell.`);
  return narrate(pane.method, report, report.detail);
}

/** The step on screen, in a sentence. */
export function StepSentence({ side }: { side: PaneSide }) {
  const report = runs[side].frame.value?.report;
  if (isTour(settings.value[side].method) && settings.value.tour.stops.length === 0) return <NoStops />;
  if (runs[side].progress.value) return <p class="narration">Search is finding the cost between every two stops.</p>;
  return <p class="narration">{report && sentenceOn(settings.value[side], report)}</p>;
}
