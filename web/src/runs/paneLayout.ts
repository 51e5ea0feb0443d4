// How the page is arranged on this screen. None of it is part of a scenario, or of its link.

import { batch, computed } from "@preact/signals";
import type { Card, PaneLayout } from "../engine/types";
import { createState } from "../util/createState";
import type { PaneSide } from "./runs";

export const [layout, setLayout] = createState<PaneLayout>({});

export const shownSides = computed((): PaneSide[] => (layout.value.only ? [layout.value.only] : ["left", "right"]));

export const showOnly = (only: PaneSide | undefined): void => setLayout({ ...layout.peek(), only });

export const setCard = (side: PaneSide, card: Card | null | undefined): void =>
  setLayout({ ...layout.peek(), cards: { ...layout.peek().cards, [side]: card } });

/** A card takes the other pane's place, so that it has room. */
export const openCard = (side: PaneSide, card: Card): void => setLayout({ only: side, cards: { [side]: card } });

export type SettingsPanel = PaneSide | "map" | "experiment";

/** Whose settings are open. One panel at a time leaves room for the maps. */
export const [settingsPanel, setSettingsPanel] = createState<SettingsPanel | null>(null);

const [presenting, setPresenting] = createState(false);

export { presenting };

let beforePresenting: { had: PaneLayout; set: PaneLayout } | undefined;

/** Presents the pane that has the view to itself, or else `side`, or else both. */
export function startPresenting(side?: PaneSide): void {
  const had = layout.peek();
  batch(() => {
    showOnly(had.only ?? side);
    setSettingsPanel(null);
    setPresenting(true);
  });
  beforePresenting = { had, set: layout.peek() };
}

export function stopPresenting(): void {
  batch(() => {
    if (beforePresenting?.set === layout.peek()) setLayout(beforePresenting.had);
    setPresenting(false);
  });
}
