// How the page is arranged on this screen. None of it is part of a scenario, or of its link.

import { batch, computed } from "@preact/signals";
import { createState } from "../util/createState";
import type { PaneSide } from "./runs";

/** What can stand beside a pane's map. */
export type Card =
  "code" | "open-list" | "heuristic" | "population" | "parents" | "charts" | "front" | "race" | "elevation";

export interface Layout {
  /** The pane that has the view to itself. */
  only?: PaneSide;
  /** A pane that is left out has its usual card, and `null` gives it none. */
  cards?: Partial<Record<PaneSide, Card | null>>;
}

export const [layout, setLayout] = createState<Layout>({});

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

let beforePresenting: { had: Layout; set: Layout } | undefined;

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
