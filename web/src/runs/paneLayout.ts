// How the page is arranged on this screen. None of it is part of a scenario, or of a link.
import { computed, signal } from "@preact/signals";
import type { PaneSide } from "./runs";

export const presenting = signal(false);
/** The pane of Compare that is presented; `null` for both. */
export const presented = signal<PaneSide | null>(null);
/** The pane of Compare that has the view to itself. */
export const maximizedSide = signal<PaneSide | null>(null);
/** The pane of Compare that has its code beside it, in the other's place. */
export const codeSide = signal<PaneSide | null>(null);

export const shownSides = computed((): PaneSide[] => {
  const only = presenting.value ? presented.value : (codeSide.value ?? maximizedSide.value);
  return only ? [only] : ["left", "right"];
});

export const showsCode = computed(() => presenting.value || codeSide.value !== null);
