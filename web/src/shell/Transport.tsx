import type { ComponentChildren } from "preact";
import { finish, playing, reset, setSpeed, speed, stepBy, togglePlay } from "../runs/playback";

export const SPEEDS = [0.01, 0.1, 0.25, 0.5, 1, 2, 4, 8];

export function Transport({ children }: { children?: ComponentChildren }) {
  return (
    <footer class="transport">
      <button type="button" title="Home" onClick={reset}>
        Reset
      </button>
      <button type="button" title="Left arrow" data-repeats onClick={() => stepBy(-1)}>
        Back
      </button>
      <button type="button" class="primary play" title="Space" onClick={togglePlay}>
        {playing.value ? "Pause" : "Play"}
      </button>
      <button type="button" title="Right arrow" data-repeats onClick={() => stepBy(1)}>
        Step
      </button>
      <button type="button" title="End" onClick={finish}>
        Finish
      </button>
      <select
        aria-label="Speed"
        title="At 1×, a run takes ten seconds"
        value={speed.value}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      {children}
    </footer>
  );
}
