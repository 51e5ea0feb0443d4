import { settings } from "../document/document";
import { readsDocument } from "../document/revision";
import { changeSettings } from "../editing/actions";
import { METHODS, ROUTE_METHODS, TOUR_METHODS } from "../engine/methods";
import type { Settings } from "../engine/types";
import { Checks, choicesOf, NumberField, Section, SeedField, SelectField, setting, TextField } from "../kit/fields";
import { parseList } from "../kit/format";
import { ProfileSection } from "../kit/settings/ProfileField";
import { type Axis, canVary, choicesToTry, firstAxis, PARAMETERS, sweepsTours } from "./parameters";

const MAPS = choicesOf({ current: "The current map", generated: "Generated maps" });

const sweepOf = (all: Settings) => all.experiment.sweep;

function AxisFields({ index }: { index: number }) {
  const all = settings.value;
  const axis = sweepOf(all).axes[index];
  const scale = axis && PARAMETERS[axis.parameter].percent ? 100 : 1;
  const replace = (next: Axis | null): Promise<void> =>
    changeSettings((draft) => sweepOf(draft).axes.splice(index, 1, ...(next ? [next] : [])));
  const parse = (text: string, { whole = false }): number[] =>
    parseList(text, { whole }).map((value) => Number((value / scale).toPrecision(12)));
  const choices = axis ? choicesToTry(axis.parameter, all, axis.choices) : [];
  return (
    <>
      <SelectField
        label={index ? "And vary" : "Vary"}
        hint={index ? "A line of the chart for each value." : "The chart's horizontal axis."}
        choices={[
          [null, "Nothing"],
          ...choicesOf(PARAMETERS).filter(([name]) => name === axis?.parameter || canVary(name, all)),
        ]}
        value={axis?.parameter ?? null}
        set={(parameter) => replace(parameter && firstAxis(parameter, all))}
      />
      {axis && choices.length > 0 && (
        <fieldset class="section" aria-label={index ? "Its values" : "Values"}>
          <Checks choices={choices} value={axis.choices} set={(ticked) => replace({ ...axis, choices: ticked })} />
        </fieldset>
      )}
      {axis && choices.length === 0 && (
        <TextField
          label={index ? "Its values" : "Values"}
          hint="Separated by commas or semicolons."
          value={axis.values.map((value) => Number((value * scale).toPrecision(12))).join(", ")}
          set={(text) => replace({ ...axis, values: parse(text, PARAMETERS[axis.parameter]) })}
        />
      )}
    </>
  );
}

const PROBLEMS = [
  [false, "A route"],
  [true, "A tour of the stops"],
] as const;

/** Routes and tours share neither methods nor operators, so the sweep starts afresh. */
const setProblem = (tours: boolean): Promise<void> =>
  changeSettings((draft) => {
    sweepOf(draft).methods = tours ? ["tour-genetic"] : ["paper", "modern"];
    sweepOf(draft).axes = [firstAxis(tours ? "crossover_operator" : "population", draft)];
  });

function SweepSettings() {
  const { axes, methods } = sweepOf(settings.value);
  const tours = sweepsTours(settings.value);
  const listed = choicesOf(METHODS).filter(
    ([method]) => method in (tours ? TOUR_METHODS : ROUTE_METHODS) || methods.includes(method),
  );
  return (
    <Section title="Sweep">
      {(tours || settings.value.tour.stops.length > 0) && (
        <SelectField
          label="Problem"
          hint="What every method is to find."
          choices={PROBLEMS}
          value={tours}
          set={setProblem}
        />
      )}
      <Checks choices={listed} {...setting(sweepOf, "methods")} />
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
  const hasOwnStops = sweeping
    ? sweepsTours(settings.value) && sweepOf(settings.value).maps === "current"
    : readsDocument(settings.value);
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
        {hasOwnStops && (
          <NumberField
            label="Known optimum"
            hint="The best tour's cost on these stops, to measure gaps from."
            placeholder="None"
            {...setting(own, "optimum")}
          />
        )}
        <SeedField label="Seed" hint="Fixes every run and every map." {...setting(own, "seed")} />
      </Section>
      {sweeping && sweepOf(settings.value).maps === "current" && <ProfileSection />}
    </>
  );
}
