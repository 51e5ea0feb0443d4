import { settings } from "../document/document";
import { isTreeSearch, METHODS, supports, testsEarly } from "../engine/methods";
import type { Settings } from "../engine/types";
import { isGraph, reworded } from "../graph/names";
import { OwnRulesSettings } from "../heuristic";
import { NumberField, SwitchField, setting } from "../kit/fields";
import { MapSettings } from "../kit/settings/MapSettings";
import { ProfileSection } from "../kit/settings/ProfileField";
import { GeneticSettings } from "../lab/GeneticSettings";
import type { PaneSide } from "../runs/runs";
import { StopSettings, TourSettings } from "../tour";
import { TradeoffSettings } from "../tradeoff/TradeoffSettings";
import { WatcherSettings } from "../tradeoff/WatcherFields";
import { embedded } from "../ui/embedding";
import { RouteSettings } from "./RouteSettings";
import { BuiltInHeuristicField, WeightField } from "./SearchFields";
import { TraceField } from "./TraceField";

export function PaneOptions({ side }: { side: PaneSide }) {
  const { method } = settings.value[side];
  const { hint, family } = METHODS[method];
  const ownHeuristic = supports(method, "formula") && settings.value[side].search.formula !== null;
  const search = (all: Settings) => all[side].search;
  return (
    <>
      <p class="about">{reworded(hint)}</p>
      {supports(method, "heuristic") && (!isGraph.value || search(settings.value).heuristic !== "auto") && (
        <BuiltInHeuristicField side={side} />
      )}
      {supports(method, "weight") && <WeightField side={side} />}
      {supports(method, "beam_width") && (
        <NumberField
          label="Beam width"
          hint={reworded("How many cells it keeps at each level.")}
          whole
          {...setting(search, "beam_width")}
        />
      )}
      {(supports(method, "max_steps") || isTreeSearch(settings.value[side])) && (
        <NumberField
          label="Step budget"
          hint="It gives up after so many expansions."
          whole
          {...setting(search, "max_steps")}
        />
      )}
      {supports(method, "prune") && settings.value.movement.moves === 8 && (
        <SwitchField
          label="Prune"
          hint={
            ownHeuristic || (supports(method, "reopen") && search(settings.value).reopen)
              ? "Not used with a formula or reopening."
              : isTreeSearch(settings.value[side]) || testsEarly(settings.value[side])
                ? "Not used with tree search or an early goal test."
                : "Quicker: skips moves that only swap order."
          }
          {...setting(search, "prune")}
        />
      )}
      {family === "search" && <OwnRulesSettings side={side} />}
      {family === "search" && !embedded && <TraceField side={side} />}
      {family === "genetic" && <GeneticSettings side={side} />}
      {family === "tour" && <TourSettings side={side} />}
      {family === "tradeoff" && <TradeoffSettings side={side} />}
    </>
  );
}

export function CompareMapSettings() {
  return (
    <>
      <StopSettings />
      <WatcherSettings />
      <ProfileSection />
      <MapSettings />
      <RouteSettings />
    </>
  );
}
