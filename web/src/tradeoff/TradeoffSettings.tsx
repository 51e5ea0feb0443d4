import { settings } from "../document/document";
import { supports } from "../engine/methods";
import type { Settings } from "../engine/types";
import { choicesOf, NumberField, SeedField, SelectField, setting } from "../kit/fields";
import { FormulaField } from "../kit/settings/FormulaField";
import type { PaneSide } from "../runs/runs";
import { OBJECTIVES } from "./objectives";

const LISTED = choicesOf(OBJECTIVES);

export function ObjectiveFields({ side }: { side: PaneSide }) {
  const objective = setting((all) => all[side].tradeoff, "objective");
  const isListed = LISTED.some(([name]) => name === objective.value);
  return (
    <>
      <SelectField
        label="Against"
        hint="What cost is traded against."
        choices={isListed ? LISTED : [...LISTED, [objective.value, "Your own"]]}
        {...objective}
      />
      <FormulaField
        label="objective ="
        placeholder="exposure"
        hint="Less is better. Over the names that a fitness has."
        value={objective.value === "exposure" ? null : objective.value}
        set={(text) => objective.set(text ?? "exposure")}
      />
    </>
  );
}

export function PopulationField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Population"
      hint="Also the most routes on the front."
      whole
      {...setting((all) => all[side].tradeoff, "population")}
    />
  );
}

export function GenerationsField({ side }: { side: PaneSide }) {
  return (
    <NumberField
      label="Generations"
      hint="How long it evolves."
      whole
      {...setting((all) => all[side].tradeoff, "generations")}
    />
  );
}

export function RunSeedField({ side }: { side: PaneSide }) {
  return (
    <SeedField label="Seed" hint="Fixes the run; the map stays." {...setting((all) => all[side].tradeoff, "seed")} />
  );
}

export function TradeoffSettings({ side }: { side: PaneSide }) {
  const [{ method }, own] = [settings.value[side], (all: Settings) => all[side].tradeoff];
  return (
    <>
      <ObjectiveFields side={side} />

      {supports(method, "generations") && (
        <>
          <PopulationField side={side} />
          <GenerationsField side={side} />
          <RunSeedField side={side} />
        </>
      )}
      {supports(method, "max_labels") && (
        <NumberField
          label="Labels"
          hint="It stops after so many ways to cells."
          whole
          {...setting(own, "max_labels")}
        />
      )}
    </>
  );
}
