import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { ROUTE_METHODS } from "../engine/methods";
import type { Parameter, Settings } from "../engine/types";
import { Checks, choicesOf, NumberField, Section, SeedField, SelectField, setting, TextField } from "../kit/fields";
import { parseList } from "../kit/format";
import { ProfileSection } from "../kit/settings/ProfileField";

const PARAMETERS: Record<Parameter, { name: string; values: number[]; percent?: true; whole?: true }> = {
  population: { name: "Population", values: [20, 40, 80], whole: true },
  generations: { name: "Generations", values: [25, 50, 100], whole: true },
  evaluations: { name: "Evaluations", values: [500, 2000, 8000], whole: true },
  mutation: { name: "Mutation, %", values: [0.005, 0.015, 0.05], percent: true },
  elite: { name: "Elite, %", values: [0, 0.03, 0.2], percent: true },
  crossover: { name: "Crossover, %", values: [0, 0.5, 1], percent: true },
  bits: { name: "Bits", values: [60, 120, 240], whole: true },
  weight: { name: "Heuristic weight", values: [1, 1.5, 3] },
  size: { name: "Map size", values: [10, 20, 30], whole: true },
  density: { name: "Wall density, %", values: [0.1, 0.2, 0.3], percent: true },
};

const MAPS = choicesOf({ current: "The current map", generated: "Generated maps" });

const sweepOf = (all: Settings) => all.experiment.sweep;

function AxisFields({ index }: { index: number }) {
  const axis = sweepOf(settings.value).axes[index];
  const scale = axis && PARAMETERS[axis.parameter].percent ? 100 : 1;
  const replace = (parameter: Parameter | null, values?: number[]): Promise<void> =>
    changeSettings((draft) => {
      sweepOf(draft).axes.splice(
        index,
        1,
        ...(parameter ? [{ parameter, values: values ?? PARAMETERS[parameter].values }] : []),
      );
    });
  const parse = (text: string, { whole = false }): number[] =>
    parseList(text, { whole }).map((value) => Number((value / scale).toPrecision(12)));
  return (
    <>
      <SelectField
        label={index ? "And vary" : "Vary"}
        hint={index ? "A line of the chart for each value." : "The chart's horizontal axis."}
        choices={[[null, "Nothing"], ...choicesOf(PARAMETERS)]}
        value={axis?.parameter ?? null}
        set={(parameter) => replace(parameter)}
      />
      {axis && (
        <TextField
          label={index ? "Its values" : "Values"}
          hint="Separated by commas or semicolons."
          value={axis.values.map((value) => Number((value * scale).toPrecision(12))).join(", ")}
          set={(text) => replace(axis.parameter, parse(text, PARAMETERS[axis.parameter]))}
        />
      )}
    </>
  );
}

function SweepSettings() {
  const { axes } = sweepOf(settings.value);
  return (
    <Section title="Sweep">
      <Checks choices={choicesOf(ROUTE_METHODS)} {...setting(sweepOf, "methods")} />
      <AxisFields index={0} />
      {axes.length > 0 && <AxisFields index={1} />}
      <NumberField label="Seeds" hint="Runs in each row." whole {...setting(sweepOf, "seeds")} />
      <SelectField
        label="Maps"
        hint="Layout and other settings come from Compare."
        choices={MAPS}
        {...setting(sweepOf, "maps")}
      />
    </Section>
  );
}

export function ExperimentSettings() {
  const own = (all: Settings) => all.experiment;
  const sweeping = own(settings.value).name === "sweep";
  return (
    <>
      {sweeping && <SweepSettings />}
      <Section title="Experiment">
        {!sweeping && (
          <NumberField
            label="Runs per row"
            hint="More runs narrow the intervals."
            whole
            placeholder="Default"
            {...setting(own, "runs")}
          />
        )}
        <SeedField label="Seed" hint="Fixes every run and every map." {...setting(own, "seed")} />
      </Section>
      {sweeping && sweepOf(settings.value).maps === "current" && <ProfileSection />}
    </>
  );
}
