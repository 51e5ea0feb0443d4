import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Frame } from "../engine/types";
import { playing } from "../state/playback";
import type { Run } from "../state/runs";

const MILLISECONDS_TO_READ = 400;

/** A run's frame, changing no faster during play than a table can be read. */
export function useSteady(run: Run): Frame | null {
  const [steady, shownAt] = [useSignal(run.frame.peek()), useRef(0)];
  useSignalEffect(() => {
    const [frame, now] = [run.frame.value, performance.now()];
    if (playing.value && steady.peek() && now - shownAt.current < MILLISECONDS_TO_READ) return;
    [steady.value, shownAt.current] = [frame, now];
  });
  return steady.value;
}
