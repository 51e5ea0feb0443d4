// Which cards a pane offers, and what is on each.

import { computed } from "@preact/signals";
import { cardsFor } from "#wasm";
import { CodeCards, FrontierCard } from "../code/CodeCards";
import { lesson, settings } from "../document/document";
import { isTour, METHODS } from "../engine/methods";
import type { Card, Pane } from "../engine/types";
import { isGraph } from "../graph/names";
import { VerdictCard } from "../heuristic/VerdictCard";
import { BaselinesCard } from "../lab/BaselinesCard";
import { HistoryCard } from "../lab/HistoryCard";
import { LabCards } from "../lab/LabCards";
import { layout, presenting } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";
import { TourCards } from "../tour";
import { FrontCard } from "../tradeoff/FrontCard";
import { narrate } from "./narration";
import { RaceCard } from "./RaceCard";
import { finishes } from "./race";

const familyOf = ({ method }: Pane) => METHODS[method].family;

const offeredIn = (side: PaneSide) => computed(() => cardsFor(side, settings.value));
const OFFERED = { left: offeredIn("left"), right: offeredIn("right") };

/** The links at the foot of a pane, the card that it shows unless told otherwise, and the one that it shows now. */
export function cardsOf(side: PaneSide): { cards: Card[]; usual: Card | null; shown: Card | null } {
  const asked = layout.value.cards?.[side];
  // A race is begun from the pane's title, and has a link only while there is one to go back to.
  const cards = OFFERED[side].value.filter((card) => card !== "race" || asked === "race" || finishes.value.length > 0);
  const usual =
    cards.find((card) => card === "front" || (card === "heuristic" && !isGraph.value)) ??
    (presenting.value && !lesson.value ? "code" : null);
  // Another algorithm may lack the card that was open, and every one has code.
  const shown = asked === undefined ? usual : asked && (cards.includes(asked) ? asked : (usual ?? "code"));
  return { cards, usual, shown };
}

export function PaneCard({ side, card }: { side: PaneSide; card: Card }) {
  const { left, right } = settings.value;
  if (isTour(settings.value[side].method) && (card === "population" || card === "parents" || card === "charts"))
    return <TourCards side={side} card={card} />;
  switch (card) {
    case "code":
      return (
        <>
          <CodeCards side={side} narrate={narrate} />
          {layout.value.only && <LabCards side={side} parts={["breeding"]} />}
        </>
      );
    case "open-list":
      return <FrontierCard side={side} />;
    case "heuristic":
      return <VerdictCard side={side} />;
    case "population":
      return <LabCards side={side} parts={["ranking", "terms"]} />;
    case "parents":
      return <LabCards side={side} parts={["breeding", "ranking"]} />;
    case "charts":
      return (
        <>
          <HistoryCard side={side} />
          {layout.value.only && [left, right].every((pane) => familyOf(pane) === "genetic") && <BaselinesCard />}
        </>
      );
    case "front":
      return <FrontCard side={side} />;
    case "race":
      return <RaceCard />;
    case "elevation":
      return null;
  }
}
