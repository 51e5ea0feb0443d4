import type { Settings } from "../engine/types";
import { OwnRulesSettings } from "../estimate";
import { choicesOf, NumberField, Section, SelectField, SwitchField, setting } from "../kit/fields";
import { BrushSettings, MapSettings } from "../kit/MapSettings";
import { ProfileSection } from "../kit/ProfileField";
import { GeneticSettings } from "../lab/GeneticSettings";
import { settings } from "../state/document";
import { HEURISTICS, honours, METHODS } from "../state/methods";
import { PANE_NAMES, type PaneSide } from "../state/runs";
import { TradeoffSettings, WatcherSettings } from "../tradeoff";

import { RouteSettings } from "./RouteSettings";

function PaneSettings({ side }: { side: PaneSide }) {
  const { method } = settings.value[side];
  const { hint, family } = METHODS[method];
  const ownEstimate = honours(method, "formula") && settings.value[side].search.formula !== null;
  const search = (all: Settings) => all[side].search;
  return (
    <Section title={PANE_NAMES[side]}>
      <SelectField
        label="Algorithm"
        hint={hint}
        choices={choicesOf(METHODS)}
        {...setting((all) => all[side], "method")}
      />
      {honours(method, "heuristic") && (
        <SelectField
          label="Heuristic"
          hint={ownEstimate ? "Not used while h has a formula." : "The estimate of the cost still to pay."}
          choices={choicesOf(HEURISTICS)}
          {...setting(search, "heuristic")}
        />
      )}
      {honours(method, "weight") && (
        <NumberField label="Weight" hint="Above 1 is quicker, and may miss the best." {...setting(search, "weight")} />
      )}
      {honours(method, "max_steps") && (
        <NumberField
          label="Step budget"
          hint="It gives up after so many expansions."
          whole
          {...setting(search, "max_steps")}
        />
      )}
      {honours(method, "prune") && settings.value.movement.moves === 8 && (
        <SwitchField
          label="Prune"
          hint={
            ownEstimate || (honours(method, "reopen") && search(settings.value).reopen)
              ? "Not used with a formula or reopening."
              : "Quicker: skips moves that only swap order."
          }
          {...setting(search, "prune")}
        />
      )}
      {family === "search" && <OwnRulesSettings side={side} />}
      {family === "genetic" && <GeneticSettings side={side} />}
      {family === "tradeoff" && <TradeoffSettings side={side} />}
    </Section>
  );
}

export function CompareSettings() {
  return (
    <>
      <BrushSettings />
      <WatcherSettings />
      <ProfileSection />
      <MapSettings />
      <RouteSettings />
      <PaneSettings side="left" />
      <PaneSettings side="right" />
    </>
  );
}
