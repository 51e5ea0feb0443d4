// A genetic algorithm's operators, as independent choices, for routes and tours alike.
import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { isTour, supports } from "../engine/methods";
import {
  CROSSOVERS,
  drawnBy,
  ENCODINGS,
  MUTATIONS,
  operatorsIn,
  PARTS,
  REPLACEMENTS,
  runsAs,
  SELECTIONS,
  suitedTo,
} from "../engine/operators";
import type { Encoding, Pane } from "../engine/types";
import { reworded } from "../graph/names";
import { type Choices, choicesOf, NumberField, SelectField, setting } from "../kit/fields";
import type { PaneSide } from "../runs/runs";
import { CrossoverField, EliteField, optionsIn } from "./GeneticFields";
import { whatRemains } from "./switchedOff";

interface Props {
  side: PaneSide;
}

const PRESETS_OWN = [null, "Preset's own"] as const;

/** One that is set stays in the list even if it does not suit the encoding, so that it can be taken back. */
function offered<T extends string>(
  { method }: Pane,
  names: Record<T, { name: string }>,
  suited: T[],
  set: T | null,
): Choices<T | null> {
  const unsuited = set && !suited.includes(set) ? [[set, `${names[set].name} (not used)`] as const] : [];
  return [
    ...(isTour(method) ? [] : [PRESETS_OWN]),
    ...suited.map((each) => [each, names[each].name] as const),
    ...unsuited,
  ];
}

function EncodingField({ side }: Props) {
  const pane = settings.value[side];
  return (
    <SelectField<Encoding | null>
      label="Encoding"
      hint={`${operatorsIn(pane)?.encoding === "bits" ? "Two bits a move" : "A whole route"}. The founders and the fitness follow it.`}
      choices={[PRESETS_OWN, ["bits", ENCODINGS.bits], ["routes", ENCODINGS.routes]]}
      value={pane.genetic.encoding}
      set={(encoding) =>
        changeSettings((draft) =>
          Object.assign(draft[side].genetic, { encoding, crossover_operator: null, mutation_operator: null }),
        )
      }
    />
  );
}

export function SelectionField({ side }: Props) {
  const pane = settings.value[side];
  const operators = operatorsIn(pane);
  const drawn = operators?.replacement === "against-parent" ? "Each one's mate is" : "Parents are";
  return (
    <SelectField
      label="Selection"
      hint={operators ? `${drawn} drawn ${drawnBy(operators)}.` : "How parents are chosen."}
      choices={[isTour(pane.method) ? [null, "Automatic"] : PRESETS_OWN, ...choicesOf(SELECTIONS)]}
      {...setting(optionsIn(side), "selection")}
    />
  );
}

export function CrossoverOperatorField({ side }: Props) {
  const [pane, binding] = [settings.value[side], setting(optionsIn(side), "crossover_operator")];
  const suited = suitedTo(pane);
  if (!suited || (suited.crossovers.length < 2 && binding.value === null)) return null;
  return (
    <SelectField
      label="Crossover operator"
      hint={reworded(CROSSOVERS[suited.operators.crossover].hint)}
      choices={offered(pane, CROSSOVERS, suited.crossovers, binding.value)}
      {...binding}
    />
  );
}

export function MutationOperatorField({ side }: Props) {
  const [pane, binding] = [settings.value[side], setting(optionsIn(side), "mutation_operator")];
  const suited = suitedTo(pane);
  if (!suited || (suited.mutations.length < 2 && binding.value === null)) return null;
  return (
    <SelectField
      label="Mutation operator"
      hint={MUTATIONS[operatorsIn(pane)?.mutation ?? pane.tour.mutation_operator].hint}
      choices={offered(pane, MUTATIONS, suited.mutations, binding.value)}
      {...binding}
    />
  );
}

export function ReplacementField({ side }: Props) {
  const binding = setting(optionsIn(side), "replacement");
  return (
    <SelectField
      label="Replacement"
      hint={REPLACEMENTS[binding.value].hint}
      choices={choicesOf(REPLACEMENTS)}
      {...binding}
    />
  );
}

export function WithoutField({ side }: Props) {
  const [pane, binding] = [settings.value[side], setting(optionsIn(side), "without")];
  const parts = choicesOf(PARTS).filter(
    ([part]) => part !== "local-search" || !isTour(pane.method) || part === binding.value,
  );
  return (
    <SelectField label="Switch off" hint={whatRemains(pane)} choices={[[null, "Nothing"], ...parts]} {...binding} />
  );
}

/** Each operator, and after it the numbers that it uses. */
export function OperatorFields({ side }: Props) {
  const pane = settings.value[side];
  const operators = operatorsIn(pane);
  if (!operators) return null;
  return (
    <>
      {supports(runsAs(pane), "encoding") && <EncodingField side={side} />}
      <SelectionField side={side} />
      {operators.selection === "tournament" && (
        <NumberField
          label="Tournament size"
          hint="The larger, the more the fittest are favoured."
          whole
          {...setting(optionsIn(side), "tournament_size")}
        />
      )}
      <CrossoverOperatorField side={side} />
      <CrossoverField side={side} />
      <MutationOperatorField side={side} />
      <ReplacementField side={side} />
      {operators.replacement === "generational" && <EliteField side={side} />}
      {operators.replacement === "against-parent" && (
        <NumberField
          label="Children"
          hint="How many compete with each parent."
          whole
          {...setting(optionsIn(side), "children")}
        />
      )}
      <WithoutField side={side} />
    </>
  );
}
