// How the page is arranged on this screen. None of it is part of a scenario, or of a link.

import { batch, computed } from "@preact/signals";
import { createState } from "../util/createState";
import type { PaneSide } from "./runs";

const [presenting, setPresenting] = createState(false);
/** The pane of Compare that is presented; `null` for both. */
export const [presented, setPresented] = createState<PaneSide | null>(null);
/** The pane of Compare that has the view to itself. */
const [maximizedSide, setMaximizedSide] = createState<PaneSide | null>(null);

export { presenting };

/** The pane of Compare that has its code beside it, in the other's place. */
export const [codeSide, setCodeSide] = createState<PaneSide | null>(null);

export const shownSides = computed((): PaneSide[] => {
  const only = presenting.value ? presented.value : (codeSide.value ?? maximizedSide.value);
  return only ? [only] : ["left", "right"];
});

export const showsCode = computed(() => presenting.value || codeSide.value !== null);

/** Presents the pane that has the view to itself, or else `side`. */
export function startPresenting(side: PaneSide | null): void {
  batch(() => {
    setPresented(codeSide.peek() ?? maximizedSide.peek() ?? side);
    setPresenting(true);
  });
}

export const stopPresenting = (): void => setPresenting(false);

export function toggleMaximized(side: PaneSide): void {
  batch(() => {
    setMaximizedSide(shownSides.peek().length === 1 ? null : side);
    setCodeSide(null);
  });
}

/** Where one pane has the view to itself, makes it this one. */
export function preferSide(side: PaneSide): void {
  if (maximizedSide.peek()) setMaximizedSide(side);
  if (codeSide.peek()) setCodeSide(side);
  if (presented.peek()) setPresented(side);
}
