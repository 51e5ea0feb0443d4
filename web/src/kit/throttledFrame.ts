import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Frame } from "../engine/types";
import { playing } from "../runs/playback";
import type { Run } from "../runs/runs";

const MILLISECONDS_TO_READ = 400;

/** A run's frame, changing no faster during play than a table can be read. */
export function useThrottledFrame(run: Run): Frame | null {
  const [steady, shownAt] = [useSignal(run.frame.peek()), useRef(0)];
  useSignalEffect(() => {
    const frame = run.frame.value;
    const show = (): void => {
      [steady.value, shownAt.current] = [frame, performance.now()];
    };
    const wait = shownAt.current + MILLISECONDS_TO_READ - performance.now();
    if (!playing.value || !steady.peek() || wait <= 0) return show();
    // This may be the run's last frame, while the other pane plays on.
    const timer = setTimeout(show, wait);
    return () => clearTimeout(timer);
  });
  return steady.value;
}
