import { lesson, settings } from "../state/document";
import { isSearch } from "../state/methods";
import { pause } from "../state/playback";
import type { PaneSide } from "../state/runs";

/** Starts a prediction from the frame on screen. A lesson sets its own. */
export function PredictButton({ side }: { side: PaneSide }) {
  if (lesson.value || !isSearch(settings.value[side].method)) return null;
  const predict = (): void => {
    pause();
    lesson.value = { step: 0, predicting: side };
  };
  return (
    <button type="button" class="link" title="Hide what comes next, and choose each cell yourself" onClick={predict}>
      Predict
    </button>
  );
}
