import { type ReadonlySignal, signal } from "@preact/signals";

/** A signal that can only be read, and the function that sets it. Its owner chooses whether to export that. */
export function createState<T>(initial: T): [state: ReadonlySignal<T>, set: (value: T) => void] {
  const state = signal(initial);
  const set = (value: T): void => {
    state.value = value;
  };
  return [state, set];
}
