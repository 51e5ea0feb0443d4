import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { METHODS, supports } from "../engine/methods";
import type { Method } from "../engine/types";
import { isGraph, reworded } from "../graph/names";
import { choicesOf } from "../kit/fields";
import type { Pick, Picks } from "../kit/Picker";
import { layout, openCard, setCard } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";
import { race } from "./race";

/** Those that a first course teaches. */
const COMMON: Method[] = ["astar", "dijkstra", "bfs", "greedy", "paper"];

export function methodPicks(side: PaneSide): Picks {
  const pick = (method: Method): Pick => ({
    title: METHODS[method].name,
    hint: reworded(METHODS[method].hint),
    chosen: settings.value[side].method === method,
    async choose() {
      await changeSettings((draft) => {
        draft[side].method = method;
      });
      // A card that was closed was the last algorithm's.
      if (layout.peek().cards?.[side] === null) setCard(side, undefined);
    },
  });
  const suits = (method: Method): boolean =>
    !isGraph.value || supports(method, "nodes") || settings.value[side].method === method;
  const others = (family: string): Pick[] =>
    choicesOf(METHODS)
      .filter(([method]) => METHODS[method].family === family && !COMMON.includes(method) && suits(method))
      .map(([method]) => pick(method));
  const raceAll = (): Promise<void> => {
    openCard(side, "race");
    return race();
  };
  return {
    Common: COMMON.filter(suits).map(pick),
    "More searches": others("search"),
    "Evolution and local search": others("genetic"),
    "Two objectives": others("tradeoff"),
    "Tours of many stops": others("tour"),
    "Not sure?": [{ title: "Race them all", hint: "Each one's cost and time on this map.", choose: raceAll }],
  };
}
