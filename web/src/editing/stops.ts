// The edits of all a tour's stops at once.
import { settings } from "../document/document";
import { edit } from "../document/edit";
import { engine } from "../engine/client";
import { enqueue } from "../engine/taskQueue";
import { flush } from "../runs/sync";
import { notify } from "../ui/notices";
import { createState } from "../util/createState";

/** At first they are few enough for the exact method. */
export const [stopsToScatter, setStopsToScatter] = createState(15);

/** Puts stops at random, in place of those that there are. */
export const scatterStops = (): Promise<void> =>
  enqueue(async () => {
    flush();
    const wanted = stopsToScatter.peek();
    const stops = await engine.call("scatterStops", settings.peek().start, wanted);
    edit({ undo: "step", settings: ({ tour }) => Object.assign(tour, { stops }) });
    if (stops.length < wanted)
      notify(`Within reach of the start, there is room for only ${stops.length} of the ${wanted} stops.`);
  });

export const clearStops = (): Promise<void> =>
  enqueue(async () => edit({ undo: "step", settings: ({ tour }) => tour.stops.splice(0) }));
