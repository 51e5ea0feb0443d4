// The options that a step offers with its text. Each is the field that the pane's own options have.

import type { ComponentType } from "preact";
import { controlsFor } from "#wasm";
import { BuiltInHeuristicField, WeightField } from "../compare/SearchFields";
import { settings } from "../document/document";
import { METHODS } from "../engine/methods";
import type { Control, LessonStep, Settings, Task } from "../engine/types";
import { HeuristicField } from "../heuristic/HeuristicField";
import { LensField, ReopenField, TiesField } from "../heuristic/OwnRules";
import { ProfileField } from "../kit/settings/ProfileField";
import { FitnessFields } from "../lab/FitnessFields";
import * as genetic from "../lab/GeneticFields";
import * as operators from "../lab/OperatorFields";
import type { PaneSide } from "../runs/runs";
import * as tradeoff from "../tradeoff/TradeoffSettings";
import { sidesIn } from "./stepLayout";

type PaneField = ComponentType<{ side: PaneSide }>;

/** `ForTradeoff` is the field of a method for trade-offs, which keeps such options of its own. */
export const CONTROLS: Record<Control, { label: string; Field: PaneField; ForTradeoff?: PaneField }> = {
  heuristic: { label: "Heuristic", Field: BuiltInHeuristicField },
  weight: { label: "Weight", Field: WeightField },
  formula: { label: "Formula for h", Field: HeuristicField },
  lens: { label: "Check h", Field: LensField },
  reopen: { label: "Reopen", Field: ReopenField },
  ties: { label: "Ties", Field: TiesField },
  population: { label: "Population", Field: genetic.PopulationField, ForTradeoff: tradeoff.PopulationField },
  generations: { label: "Generations", Field: genetic.GenerationsField, ForTradeoff: tradeoff.GenerationsField },
  mutation: { label: "Mutation", Field: genetic.MutationField },
  elite: { label: "Elite", Field: genetic.EliteField },
  crossover: { label: "Crossover", Field: genetic.CrossoverField },
  selection: { label: "Selection", Field: operators.SelectionField },
  "crossover-operator": { label: "Crossover operator", Field: operators.CrossoverOperatorField },
  "mutation-operator": { label: "Mutation operator", Field: operators.MutationOperatorField },
  replacement: { label: "Replacement", Field: operators.ReplacementField },
  without: { label: "Switch off", Field: operators.WithoutField },
  temperature: { label: "Temperature", Field: genetic.TemperatureField },
  seed: { label: "Seed", Field: genetic.RunSeedField, ForTradeoff: tradeoff.RunSeedField },
  fitness: { label: "Fitness", Field: FitnessFields },
  objective: { label: "Objective", Field: tradeoff.ObjectiveFields },
  profile: { label: "Profile", Field: ProfileField },
};

/** What a challenge offers when its step names no controls for its pane. */
const USUAL: Partial<Record<Task["kind"], Control[]>> = {
  formula: ["formula"],
  generations: ["population", "mutation", "elite"],
  evaluations: ["population", "mutation", "elite"],
};

/** A step's controls for a pane, less those that the algorithm now there has no use for. */
export function controlsOf({ controls, task }: LessonStep, side: PaneSide, all: Settings): Control[] {
  const wanted = controls?.[side] ?? (task?.pane === side ? USUAL[task.kind] : undefined);
  return wanted ? controlsFor(side, all).filter((control) => wanted.includes(control)) : [];
}

export function StepControls({ step }: { step: LessonStep }) {
  const [all, sides] = [settings.value, sidesIn(step.layout)];
  const groups = sides
    .map((side) => ({ side, controls: controlsOf(step, side, all) }))
    .filter(({ controls }) => controls.length > 0);
  if (groups.length === 0) return null;
  const namesPane = all.view === "compare" && sides.length > 1;
  return (
    <div class="step-controls">
      {groups.map(({ side, controls }) => {
        const { name, family } = METHODS[all[side].method];
        return (
          <fieldset key={side} aria-label={namesPane ? `Controls, ${side}` : "Controls"}>
            {namesPane && <b>{`${name}, ${side === "left" ? "first" : "second"} pane:`}</b>}
            {controls.map((control) => {
              const { Field, ForTradeoff = Field } = CONTROLS[control];
              const Shown = family === "tradeoff" ? ForTradeoff : Field;
              return <Shown key={control} side={side} />;
            })}
          </fieldset>
        );
      })}
    </div>
  );
}
