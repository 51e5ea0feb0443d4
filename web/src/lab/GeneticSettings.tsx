import { settings } from "../document/document";
import { isBaseline, supports } from "../engine/methods";
import { operatorsIn, runsAs } from "../engine/operators";
import type { Settings } from "../engine/types";
import { choicesOf, More, NumberField, SelectField, setting } from "../kit/fields";
import type { PaneSide } from "../runs/runs";
import { FitnessFields } from "./FitnessFields";
import { GenerationsField, MutationField, PopulationField, RunSeedField, TemperatureField } from "./GeneticFields";
import { OperatorFields } from "./OperatorFields";

const DISTANCES = choicesOf({ "city-block": "City-block", chessboard: "Chessboard", euclidean: "Euclidean" });
const EQUATIONS = choicesOf({ eq6: "Eq. 6", eq5: "Eq. 5" });
const CUTS = choicesOf({ moving: "Moving", midpoint: "Midpoint", random: "Random" });
const FOUNDERS = choicesOf({ walks: "Random walks", bits: "Random bits" });

export function GeneticSettings({ side }: { side: PaneSide }) {
  const own = (all: Settings) => all[side].genetic;
  const pane = settings.value[side];
  const method = runsAs(pane);
  const baseline = isBaseline(method);
  return (
    <>
      <PopulationField side={side} />
      <GenerationsField side={side} />
      {!baseline && <MutationField side={side} />}
      {supports(method, "temperature") && <TemperatureField side={side} />}
      <RunSeedField side={side} />
      <FitnessFields side={side} />
      <More>
        <NumberField
          label="Evaluations"
          hint="A budget, in place of a length: fair to every method."
          whole
          placeholder="None"
          {...setting(own, "evaluations")}
        />
        <OperatorFields side={side} />
        {supports(method, "bits") && (
          <NumberField
            label="Bits"
            hint="Chromosome length: two bits a move."
            whole
            placeholder="By map size"
            {...setting(own, "bits")}
          />
        )}
        {supports(method, "distance") && (
          <SelectField
            label="Distance"
            hint="How fitness measures nearness."
            choices={DISTANCES}
            {...setting(own, "distance")}
          />
        )}
        {supports(method, "equation") && (
          <SelectField
            label="Move score"
            hint="From Appolinario and Pereira, 2007. Eq. 6 scales with the map; Eq. 5 does not."
            choices={EQUATIONS}
            {...setting(own, "equation")}
          />
        )}
        {supports(method, "cut") && operatorsIn(pane)?.crossover === "one-point" && (
          <SelectField label="Cut" hint="Where two parents are crossed." choices={CUTS} {...setting(own, "cut")} />
        )}
        {supports(method, "founders") && (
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
