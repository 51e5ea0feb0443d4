// The settings for working a search by hand: a heuristic of one's own, and the rules that a trace must agree on.

import { parseOrder } from "#wasm";
import { settings } from "../document/document";
import { METHODS, supports } from "../engine/methods";
import type { GoalTest, Lens, Settings, Ties } from "../engine/types";
import { isGraph, reworded } from "../graph/names";
import { choicesOf, SelectField, SwitchField, setting, TextField } from "../kit/fields";
import type { PaneSide } from "../runs/runs";
import { HeuristicField } from "./HeuristicField";

const TIES = choicesOf<Ties>({
  newest: "Newest",
  oldest: "Oldest",
  "low-h": "Lowest h",
  "high-h": "Highest h",
  alphabetical: "Alphabetical",
});

const GOAL_TESTS = choicesOf<GoalTest>({ late: "Late: when expanded", early: "Early: when generated" });

const LENSES = choicesOf<Lens>({
  off: "No",
  faults: "Mark its faults",
  estimate: "Heat map of h",
  "true-cost": "Of the true cost",
  gap: "Of their gap",
});

export function LensField({ side }: { side: PaneSide }) {
  const { search, lens } = settings.value[side];
  const alwaysJudged = search.formula !== null;
  return (
    <SelectField
      label="Check h"
      hint="Holds the heuristic against the true costs."
      choices={alwaysJudged ? LENSES.slice(1) : LENSES}
      {...setting((all) => all[side], "lens")}
      value={alwaysJudged && lens === "off" ? "faults" : lens}
    />
  );
}

export function ReopenField({ side }: { side: PaneSide }) {
  return (
    <SwitchField
      label="Reopen"
      hint={reworded("A closed cell opens again for a cheaper way.")}
      {...setting((all) => all[side].search, "reopen")}
    />
  );
}

export function TiesField({ side }: { side: PaneSide }) {
  return (
    <SelectField
      label="Ties"
      hint={reworded("Which of equal cells goes first. One whose cost improves enters anew.")}
      choices={TIES.map(([ties, label]) => [ties, ties === "alphabetical" && !isGraph.value ? "Reading order" : label])}
      {...setting((all) => all[side].search, "ties")}
    />
  );
}

/** One that is set stays in sight with any algorithm, so that it can be taken back. */
export function OwnRules({ side }: { side: PaneSide }) {
  const { method, search } = settings.value[side];
  const options = (all: Settings) => all[side].search;
  const order = setting(options, "order");
  const { stack } = METHODS[method];
  const alwaysJudged = search.formula !== null;
  return (
    <>
      {((supports(method, "formula") && !isGraph.value) || alwaysJudged) && <HeuristicField side={side} />}
      {supports(method, "heuristic") && <LensField side={side} />}
      {(supports(method, "reopen") || search.reopen) && <ReopenField side={side} />}
      {(supports(method, "ties") || search.ties !== "newest") && <TiesField side={side} />}
      {((supports(method, "order") && !isGraph.value) || order.value.length > 0) && (
        <TextField
          label="Order"
          hint={`In which neighbours are ${stack && search.push_order ? "pushed" : "tried"}. North is up.`}
          placeholder={settings.value.movement.moves === 8 ? "E,S,W,N,SE,SW,NW,NE" : "E,S,W,N"}
          value={order.value.join(",")}
          set={(text) => order.set(parseOrder(text))}
        />
      )}
      {(supports(method, "goal_test") || search.goal_test !== "late") && (
        <SelectField
          label="Goal test"
          hint="An early test may miss the cheapest route."
          choices={GOAL_TESTS}
          {...setting(options, "goal_test")}
        />
      )}
      {(supports(method, "tree_search") || search.tree_search) && (
        <SwitchField
          label="Tree search"
          hint={reworded("No closed set, so a cell can be expanded again.")}
          {...setting(options, "tree_search")}
        />
      )}
      {stack && (
        <SwitchField
          label="Push order"
          hint={`Pushes neighbours in ${isGraph.value ? "alphabetical" : "that"} order, so the last is tried first.`}
          {...setting(options, "push_order")}
        />
      )}
    </>
  );
}
