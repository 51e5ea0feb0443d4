import type { Settings } from "../engine/types";
import { OwnRulesSettings } from "../estimate";
import { choicesOf, More, NumberField, Section, SeedField, SelectField, SwitchField, setting } from "../kit/fields";
import { number } from "../kit/format";
import { BrushSettings, MapSettings } from "../kit/MapSettings";
import { changeSettings } from "../state/actions";
import { settings } from "../state/document";
import { HEURISTICS, honours, METHODS } from "../state/methods";
import { PANE_NAMES, type PaneSide } from "../state/runs";

import { RouteSettings } from "./RouteSettings";

const DISTANCES = choicesOf({ "city-block": "City-block", chessboard: "Chessboard", euclidean: "Euclidean" });
const EQUATIONS = choicesOf({ eq6: "Eq. 6", eq5: "Eq. 5" });
const CUTS = choicesOf({ moving: "Moving", midpoint: "Midpoint", random: "Random" });
const FOUNDERS = choicesOf({ walks: "Random walks", bits: "Random bits" });
const SELECTIONS = [
  [null, "Preset's own"],
  ...choicesOf({ roulette: "Roulette", tournament: "Tournament", rank: "Rank" }),
] as const;

function GeneticSettings({ side }: { side: PaneSide }) {
  const own = (all: Settings) => all[side].genetic;
  const { method } = settings.value[side];
  const { generations, extra_generations: extra } = own(settings.value);
  return (
    <>
      <NumberField label="Population" hint="Routes in each generation." whole {...setting(own, "population")} />
      <NumberField
        label="Generations"
        hint={extra > 0 ? `${number(extra)} of them from Keep evolving.` : "How long it evolves."}
        whole
        value={generations + extra}
        set={(generations) =>
          changeSettings((draft) => Object.assign(own(draft), { generations, extra_generations: 0 }))
        }
      />
      <NumberField label="Mutation" hint="The chance that a gene changes." unit="%" {...setting(own, "mutation")} />
      <SeedField label="Seed" hint="Fixes the run; the map stays." {...setting(own, "seed")} />
      <More>
        <NumberField label="Elite" hint="The best, passed on unchanged." unit="%" {...setting(own, "elite")} />
        <NumberField
          label="Crossover"
          hint="The chance that parents are crossed."
          unit="%"
          {...setting(own, "crossover")}
        />
        <SelectField
          label="Selection"
          hint="How parents are chosen."
          choices={SELECTIONS}
          {...setting(own, "selection")}
        />
        {honours(method, "bits") && (
          <NumberField
            label="Bits"
            hint="Chromosome length: two bits a move."
            whole
            placeholder="By map size"
            {...setting(own, "bits")}
          />
        )}
        {honours(method, "distance") && (
          <SelectField
            label="Distance"
            hint="How fitness measures nearness."
            choices={DISTANCES}
            {...setting(own, "distance")}
          />
        )}
        {honours(method, "equation") && (
          <SelectField
            label="Move score"
            hint="Eq. 6 scales with the map; Eq. 5 does not."
            choices={EQUATIONS}
            {...setting(own, "equation")}
          />
        )}
        {honours(method, "cut") && (
          <SelectField label="Cut" hint="Where two parents are crossed." choices={CUTS} {...setting(own, "cut")} />
        )}
        {honours(method, "founders") && (
          <SelectField
            label="Founders"
            hint="Walks stay on the map; bits may not."
            choices={FOUNDERS}
            {...setting(own, "founders")}
          />
        )}
      </More>
    </>
  );
}

function PaneSettings({ side }: { side: PaneSide }) {
  const { method } = settings.value[side];
  const { hint, genetic } = METHODS[method];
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
      {genetic ? <GeneticSettings side={side} /> : <OwnRulesSettings side={side} />}
    </Section>
  );
}

export function CompareSettings() {
  return (
    <>
      <BrushSettings />
      <MapSettings />
      <RouteSettings />
      <PaneSettings side="left" />
      <PaneSettings side="right" />
    </>
  );
}
