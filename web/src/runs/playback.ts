import { batch } from "@preact/signals";
import { hasTimeline } from "../document/document";
import { createState } from "../util/createState";
import { Pacing } from "./pacing";
import { activeRuns, END, type Run } from "./runs";

/** A chase keeps one pace, so that two can be compared and the evader can be steered. */
export const TICKS_A_SECOND = 6;

const [playing, setPlaying] = createState(false);
export const [speed, setSpeed] = createState(1);
/** Counts the moves along the timeline that the user asked for, as against those that an edit caused. */
const [seeks, setSeeks] = createState(0);

export { playing, seeks };

const pacings = new Map<Run, Pacing>();
let animation = 0;

const lengthOf = (run: Run): number => run.frame.peek()?.report.length ?? END;

/** The step that a run shows, or is about to. */
export const stepOf = (run: Run): number => Math.min(run.target.value, run.frame.value?.report.length ?? END);

const hasEnded = (run: Run): boolean => run.error.peek() !== null || run.target.peek() >= lengthOf(run);

function moveTo(run: Run, step: number): void {
  run.goTo(step > 0 && step >= lengthOf(run) ? END : Math.max(step, 0));
}

export function pause(): void {
  setPlaying(false);
  cancelAnimationFrame(animation);
}

function moveRuns(moved: Run[], stepFor: (run: Run) => number): void {
  batch(() => {
    pause();
    for (const run of moved) moveTo(run, stepFor(run));
    setSeeks(seeks.peek() + 1);
  });
}

export const seek = (run: Run, step: number): void => moveRuns([run], () => step);
export const stepBy = (steps: number): void => moveRuns(activeRuns.peek(), (run) => stepOf(run) + steps);
export const reset = (): void => moveRuns(activeRuns.peek(), () => 0);
export const finish = (): void => moveRuns(activeRuns.peek(), () => END);

/** A large tour takes longer than its ten seconds. Play waits for it, so that it is still seen to untangle. */
const lagsFarBehind = (run: Run): boolean =>
  run.target.peek() - (run.frame.peek()?.report.step ?? 0) > Math.max(2, lengthOf(run) / 200);

function advance(run: Run, seconds: number): void {
  // Two chases keep in step, so neither sets off before the other is ready.
  const waiting = (hasTimeline.peek() ? activeRuns.peek() : [run]).some(
    ({ frame, error }) => !frame.peek() && !error.peek(),
  );
  if (waiting || hasEnded(run)) return;
  const [pacing, step, detail] = [pacings.get(run) ?? new Pacing(), run.target.peek(), run.frame.peek()?.report.detail];
  pacings.set(run, pacing);
  if (detail?.kind === "tour" && lagsFarBehind(run)) return;
  const generation = detail?.kind === "genetic" && detail.history.at(-1);
  // Just after a rewind, the frame is still the last one.
  if (generation && generation.generation <= step && speed.peek() <= 1) pacing.see(generation);
  const time = seconds * speed.peek();
  const pace = detail?.kind === "tour" ? "eased" : "steps";
  const steps = hasTimeline.peek() ? pacing.whole(time * TICKS_A_SECOND) : pacing[pace](time, step, lengthOf(run));
  moveTo(run, step + steps);
}

/** `rewind: false` is for a run that has just been given more to do, and whose frame does not know it yet. */
export function play({ rewind = true } = {}): void {
  if (activeRuns.peek().length === 0) return;
  if (rewind && activeRuns.peek().every(hasEnded)) reset();
  pause();
  setPlaying(true);
  pacings.clear();
  let last: number | undefined;
  const tick = (now: number): void => {
    // A hidden tab gets no frames, and should not leap ahead when it returns.
    const seconds = Math.min(now - (last ?? now), 250) / 1000;
    last = now;
    batch(() => {
      for (const run of activeRuns.peek()) advance(run, seconds);
    });
    if (activeRuns.peek().every((run) => hasEnded(run) && (rewind || !run.busy.peek()))) finish();
    else animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

export const togglePlay = (): void => (playing.peek() ? pause() : play());
