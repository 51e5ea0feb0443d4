import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { isBaseline, supports } from "../engine/methods";
import type { Settings } from "../engine/types";
import { choicesOf, More, NumberField, SeedField, SelectField, setting } from "../kit/fields";
import { number } from "../kit/format";
import type { PaneSide } from "../runs/runs";
import { FitnessFields } from "./FitnessFields";
import { whatRemains } from "./switchedOff";

const DISTANCES = choicesOf({ "city-block": "City-block", chessboard: "Chessboard", euclidean: "Euclidean" });
const EQUATIONS = choicesOf({ eq6: "Eq. 6", eq5: "Eq. 5" });
const CUTS = choicesOf({ moving: "Moving", midpoint: "Midpoint", random: "Random" });
const FOUNDERS = choicesOf({ walks: "Random walks", bits: "Random bits" });
const SELECTIONS = [
  [null, "Preset's own"],
  ...choicesOf({ roulette: "Roulette", tournament: "Tournament", rank: "Rank" }),
] as const;

const PARTS = [
  [null, "Nothing"],
  ...choicesOf({
    selection: "Selection",
    crossover: "Crossover",
    mutation: "Mutation",
    "local-search": "Local search",
  }),
] as const;

export function GeneticSettings({ side }: { side: PaneSide }) {
  const own = (all: Settings) => all[side].genetic;
  const { method } = settings.value[side];
  const { generations, extra_generations: extra, evaluations } = own(settings.value);
  const baseline = isBaseline(method);
  return (
    <>
      <NumberField
        label={baseline ? "Tries" : "Population"}
        hint={baseline ? "In each step." : "Routes in each generation."}
        whole
        {...setting(own, "population")}
      />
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
          changeSettings((draft) => Object.assign(own(draft), { generations, extra_generations: 0 }))
        }
      />
      {!baseline && (
        <NumberField label="Mutation" hint="The chance that a gene changes." unit="%" {...setting(own, "mutation")} />
      )}
      <SeedField label="Seed" hint="Fixes the run; the map stays." {...setting(own, "seed")} />
      <FitnessFields side={side} />
      <More>
        <NumberField
          label="Evaluations"
          hint="A budget, in place of a length: fair to every method."
          whole
          placeholder="None"
          {...setting(own, "evaluations")}
        />
        {!baseline && (
          <>
            <SelectField
              label="Switch off"
              hint={whatRemains(settings.value[side])}
              choices={PARTS}
              {...setting(own, "without")}
            />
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
          </>
        )}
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
        {supports(method, "cut") && (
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
