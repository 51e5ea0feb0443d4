// The options of a genetic algorithm that a lesson can also offer.

import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { isBaseline, isTour } from "../engine/methods";
import { operatorsIn } from "../engine/operators";
import type { Settings } from "../engine/types";
import { NumberField, SeedField, setting } from "../kit/fields";
import { number } from "../kit/format";
import type { PaneSide } from "../runs/runs";

/** Routes and tours keep options of the same names, each in a group of its own. */
export const optionsIn = (side: PaneSide) => (all: Settings) =>
  all[side][isTour(all[side].method) ? "tour" : "genetic"];

export function PopulationField({ side }: { side: PaneSide }) {
  const { method } = settings.value[side];
  const baseline = isBaseline(method);
  return (
    <NumberField
      label={baseline ? "Tries" : "Population"}
      hint={baseline ? "In each step." : `${isTour(method) ? "Tours" : "Routes"} in each generation.`}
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
  const pane = settings.value[side];
  const rate = isTour(pane.method) ? operatorsIn(pane)?.mutation_rate : undefined;
  return (
    <NumberField
      label="Mutation"
      hint={`The chance that a ${rate === undefined ? "gene changes" : "child is mutated"}.`}
      placeholder={rate === undefined ? undefined : `Automatic: ${number(100 * rate)}`}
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

export function TemperatureField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Temperature"
      hint={`At the beginning, in units of ${isTour(settings.value[side].method) ? "cost" : "fitness"}. It then cools.`}
      placeholder="Automatic"
      {...setting(optionsIn(side), "temperature")}
    />
  );
}
