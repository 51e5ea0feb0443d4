// Gives the page a step's panes and cards, and takes them from it.

import { cardsFor } from "#wasm";
import type { Cards, LessonStep, PaneLayout, Settings } from "../engine/types";
import { layout, setLayout } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";

export const sidesIn = ({ only }: PaneLayout = {}): PaneSide[] => (only ? [only] : ["left", "right"]);

export const showLayoutOf = (step: LessonStep): void => setLayout(step.layout ?? {});

/** A layout with only what would be seen under these settings, or nothing if that is the usual one. */
export function trimmed(wanted: PaneLayout, settings: Settings): PaneLayout | undefined {
  const [only, cards]: [PaneSide | undefined, Cards] = [settings.view === "compare" ? wanted.only : undefined, {}];
  for (const side of sidesIn({ only })) {
    const [card, offered] = [wanted.cards?.[side], cardsFor(side, settings)];
    if (card === null ? offered.length > 0 : card && offered.includes(card)) cards[side] = card;
  }
  const hasCards = Object.keys(cards).length > 0;
  return only || hasCards ? { only, cards: hasCards ? cards : undefined } : undefined;
}

export const layoutOnScreen = (settings: Settings): PaneLayout | undefined => trimmed(layout.peek(), settings);
