import { useSignal, useSignalEffect } from "@preact/signals";
import { clamp } from "../document/cells";
import { reducedMotion } from "../render/palette";

const [LONGEST_SECONDS, SLOWEST_STEPS_A_SECOND] = [6, 4];

/** A position from 0 to `last`, which begins by playing. */
export function usePlayer(last: number) {
  const [step, playing] = [useSignal(reducedMotion.peek() ? last : 0), useSignal(!reducedMotion.peek())];
  const goTo = (wanted: number): void => {
    [playing.value, step.value] = [false, clamp(wanted, 0, last)];
  };
  useSignalEffect(() => {
    if (!playing.value) return;
    const [from, began] = [step.peek(), performance.now()];
    const pace = Math.max(last / LONGEST_SECONDS, SLOWEST_STEPS_A_SECOND);
    const timer = setInterval(() => {
      step.value = Math.min(from + Math.floor((pace * (performance.now() - began)) / 1000), last);
      if (step.peek() === last) playing.value = false;
    }, 30);
    return () => clearInterval(timer);
  });
  const toggle = (): void => {
    if (step.peek() === last) step.value = 0;
    playing.value = !playing.peek();
  };
  return { step, playing, goTo, toggle };
}
