// The options of a genetic algorithm that a lesson can also offer.
import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { isBaseline } from "../engine/methods";
import type { Settings } from "../engine/types";
import { choicesOf, NumberField, SeedField, SelectField, setting } from "../kit/fields";
import { number } from "../kit/format";
import type { PaneSide } from "../runs/runs";

const SELECTIONS = [
  [null, "Preset's own"],
  ...choicesOf({ roulette: "Roulette", tournament: "Tournament", rank: "Rank" }),
] as const;

const optionsIn = (side: PaneSide) => (all: Settings) => all[side].genetic;

export function PopulationField({ side }: { side: PaneSide }) {
  const baseline = isBaseline(settings.value[side].method);
  return (
    <NumberField
      label={baseline ? "Tries" : "Population"}
      hint={baseline ? "In each step." : "Routes in each generation."}
      whole
      {...setting(optionsIn(side), "population")}
    />
  );
}

export function GenerationsField({ side }: { side: PaneSide }) {
  const baseline = isBaseline(settings.value[side].method);
  const { generations, extra_generations: extra, evaluations } = settings.value[side].genetic;
  return (
    <NumberField
      label={baseline ? "Steps" : "Generations"}
      hint={
        evaluations !== null
          ? "Not used while Evaluations is set."
          : extra > 0
            ? `${number(extra)} of them from Keep evolving.`
            : "How long it runs."
      }
      whole
      value={generations + extra}
      set={(generations) =>
        changeSettings((draft) => Object.assign(draft[side].genetic, { generations, extra_generations: 0 }))
      }
    />
  );
}

export function MutationField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Mutation"
      hint="The chance that a gene changes."
      unit="%"
      {...setting(optionsIn(side), "mutation")}
    />
  );
}

export function RunSeedField({ side }: { side: PaneSide }) {
  return <SeedField label="Seed" hint="Fixes the run; the map stays." {...setting(optionsIn(side), "seed")} />;
}

export function EliteField({ side }: { side: PaneSide }) {
  return (
    <NumberField label="Elite" hint="The best, passed on unchanged." unit="%" {...setting(optionsIn(side), "elite")} />
  );
}

export function CrossoverField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Crossover"
      hint="The chance that parents are crossed."
      unit="%"
      {...setting(optionsIn(side), "crossover")}
    />
  );
}

export function SelectionField({ side }: { side: PaneSide }) {
  return (
    <SelectField
      label="Selection"
      hint="How parents are chosen."
      choices={SELECTIONS}
      {...setting(optionsIn(side), "selection")}
    />
  );
}
