import { batch } from "@preact/signals";
import type { Card } from "../engine/types";
import { layout, openCard, setCard, showOnly } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";

export const CARD_NAMES: Record<Card, string> = {
  code: "Code",
  "open-list": "Open list",
  heuristic: "Heuristic",
  population: "Population",
  parents: "Parents",
  charts: "Charts",
  front: "Trade-offs",
  race: "Race",
  elevation: "Elevation",
};

interface Props {
  side: PaneSide;
  cards: Card[];
  shown: Card | null;
  /** The card that the pane has until it is told otherwise. */
  usual?: Card | null;
}

/** Each opens its card beside the map, or closes it again. */
export function CardLinks({ side, cards, shown, usual }: Props) {
  const close = (): void =>
    batch(() => {
      setCard(side, shown === usual ? null : undefined);
      if (layout.peek().only === side && shown !== usual) showOnly(undefined);
    });
  return (
    <>
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          class="link"
          aria-pressed={card === shown}
          onClick={() => (card === shown ? close() : openCard(side, card))}
        >
          {CARD_NAMES[card]}
        </button>
      ))}
    </>
  );
}
