// When agents set off along a run's routes.

import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { map, settings } from "../document/document";
import { hopsOf } from "../document/portals";
import { mapPalette, reducedMotion } from "../render/palette";
import { spotsOf } from "../render/projection";
import { playing, seeks } from "../runs/playback";
import type { Run } from "../runs/runs";
import type { Animation } from "./MapCanvas";
import { agentsAt, endOf, reroute, setOff, type Traveller, type Walk } from "./walk";

/** How long the leader's arrival is left on screen before the next walk. */
const PAUSE_MILLISECONDS = 250;

/**
 * Sends an agent along each route: over and over while playing, and once on opening a run, after a step, and on
 * choosing an individual. An edit sends none, and stops those that are out.
 */
export function useTravel(run: Run, travellers: ReadonlySignal<Traveller[]>): ReadonlySignal<Animation | null> {
  const walk = useSignal<Walk>([]);
  const seen = useRef({ occasion: "", map: map.peek(), settings: settings.peek() });
  const choice = useComputed(() => String([run.focus.value.individual, run.focus.value.along_front]));
  useSignalEffect(() => {
    const last = seen.current;
    const routes = travellers.value.map((each) => ({
      ...each,
      points: spotsOf(map.value, each.points),
      hops: hopsOf(map.value, each.points),
    }));
    if (!run.frame.value) last.occasion = "";
    if (!run.frame.value || reducedMotion.value || last.map !== map.value || last.settings !== settings.value)
      walk.value = [];
    [last.map, last.settings] = [map.value, settings.value];
    if (!run.frame.value || reducedMotion.value || (run.busy.value && !playing.value)) return;
    const [occasion, now] = [`${seeks.value} ${choice.value}`, performance.now()];
    walk.value = (occasion === last.occasion ? reroute : setOff)(walk.peek(), routes, now);
    last.occasion = occasion;
    if (!playing.value || routes.length === 0) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const repeat = (): void => {
      const now = performance.now();
      if (now >= endOf(walk.peek()) + PAUSE_MILLISECONDS) walk.value = setOff(walk.peek(), routes, now);
      timer = setTimeout(repeat, Math.max(endOf(walk.peek()) - now, 0) + PAUSE_MILLISECONDS);
    };
    repeat();
    return () => clearTimeout(timer);
  });
  return useComputed(() => {
    const [walkers, rim] = [walk.value, mapPalette.value.card];
    return walkers.length > 0 ? (now) => agentsAt(walkers, now, rim) : null;
  });
}
