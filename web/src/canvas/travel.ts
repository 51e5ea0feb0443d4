import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { palette, reducedMotion } from "../render/palette";
import { along } from "../render/scene";
import { playing, seeks } from "../runs/playback";
import type { Run } from "../runs/runs";
import type { Animation } from "./MapCanvas";

export interface Traveller {
  points: ArrayLike<number>;
  color: string;
}

const MILLISECONDS_A_CELL = 55;
const LONGEST_JOURNEY = 2500;

/** Sends an agent along each route: over and over while playing, and once after a step. An edit sends none. */
export function useTravel(run: Run, travellers: ReadonlySignal<Traveller[]>): ReadonlySignal<Animation | null> {
  const departure = useSignal(-Infinity);
  const seen = useRef({ seeks: seeks.peek(), empty: true });
  useSignalEffect(() => {
    const empty = travellers.value.length === 0;
    if (run.busy.value && !playing.value) return;
    const appears = playing.value && seen.current.empty && !empty;
    if (appears || seen.current.seeks !== seeks.value) departure.value = performance.now();
    seen.current = { seeks: seeks.value, empty };
  });
  return useComputed(() => {
    const [since, loops, routes] = [departure.value, playing.value, travellers.value];
    if (reducedMotion.value || routes.length === 0) return null;
    return (now) => {
      const shapes = routes.flatMap(({ points, color }) => {
        const duration = Math.min((points.length / 2) * MILLISECONDS_A_CELL, LONGEST_JOURNEY);
        // A route that changes while playing keeps one pace, so that its agent does not jump about.
        const progress = Math.max(0, now - Math.max(since, 0)) / (loops ? LONGEST_JOURNEY : duration);
        if (!loops && (progress >= 1 || since < 0)) return [];
        const radius = { cells: 0.36, least: 5 };
        return {
          kind: "disc" as const,
          at: along(points, progress % 1),
          radius,
          fill: color,
          stroke: palette.peek().card,
        };
      });
      return { shapes, moving: shapes.length > 0 };
    };
  });
}
