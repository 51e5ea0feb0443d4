import { lesson, setLesson, settings } from "../document/document";
import { isSearch } from "../engine/methods";
import { reworded } from "../graph/names";
import { pause } from "../runs/playback";
import type { PaneSide } from "../runs/runs";

/** Starts a prediction from the frame on screen. A lesson sets its own. */
export function PredictButton({ side }: { side: PaneSide }) {
  if (lesson.value || !isSearch(settings.value[side].method)) return null;
  const predict = (): void => {
    pause();
    setLesson({ step: 0, predicting: side });
  };
  return (
    <button
      type="button"
      class="link"
      title={reworded("Hide what comes next, and choose each cell yourself")}
      onClick={predict}
    >
      Predict
    </button>
  );
}
