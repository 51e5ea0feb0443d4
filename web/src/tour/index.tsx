// The controls and cards of tours. Most visits need none of them, so they are fetched when first shown.
import { locked, settings } from "../document/document";
import { hasTour } from "../document/tours";
import { scatterStops, stopsToScatter } from "../editing/stops";
import { setTool } from "../editing/tools";
import { count } from "../kit/format";
import { lazy } from "../kit/lazy";
import { editable } from "../ui/embedding";
import { showError } from "../ui/notices";

const parts = () => import("./parts");

export const TourCards = lazy(async () => (await parts()).TourCards);
export const TourSettings = lazy(async () => (await parts()).TourSettings);
export const StopTools = lazy<object>(async () => (await parts()).StopTools);
const StopSection = lazy<object>(async () => (await parts()).StopSection);

/** For the Map panel. */
export const StopSettings = () =>
  hasTour(settings.value) || settings.value.tour.stops.length > 0 ? <StopSection /> : null;

export function NoStops() {
  return (
    <p class="narration">
      A tour visits every stop, and this map has none.{" "}
      {editable.value && !locked.value && (
        <>
          <button type="button" class="link" onClick={() => scatterStops().catch(showError)}>
            Scatter {count(stopsToScatter.value, "stop")}
          </button>{" "}
          or{" "}
          <button type="button" class="link" onClick={() => setTool("stop")}>
            place your own
          </button>
        </>
      )}
    </p>
  );
}
