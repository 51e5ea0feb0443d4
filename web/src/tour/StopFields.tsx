import { LIMITS } from "#capabilities";
import { locked, settings } from "../document/document";
import { hasTour } from "../document/tours";
import { changeSettings } from "../editing/actions";
import { clearStops, scatterStops, setStopsToScatter, stopsToScatter } from "../editing/stops";
import { reworded } from "../graph/names";
import { NumberField, Section, SelectField, setting } from "../kit/fields";
import { count, number } from "../kit/format";
import { showError } from "../ui/notices";

const ENDINGS = [
  [false, "At the start"],
  [true, "At the goal"],
] as const;

function setCount(wanted: number): void {
  if (wanted < 1 || wanted > LIMITS.stops) throw new Error(`scatter from 1 to ${number(LIMITS.stops)} stops`);
  setStopsToScatter(wanted);
}

function ScatterField({ hint }: { hint: string }) {
  return (
    <NumberField label="How many" hint={hint} whole value={stopsToScatter.value} set={setCount}>
      <button type="button" disabled={locked.value} onClick={() => scatterStops().catch(showError)}>
        Scatter
      </button>
    </NumberField>
  );
}

function ClearButton() {
  const { length } = settings.value.tour.stops;
  return (
    <button type="button" disabled={length === 0 || locked.value} onClick={() => clearStops().catch(showError)}>
      Clear {length > 0 ? count(length, "stop") : "stops"}
    </button>
  );
}

export function StopSection() {
  return (
    <Section title="Stops">
      <SelectField
        label="Tour ends"
        hint="After it has visited every stop."
        choices={ENDINGS}
        {...setting((all) => all.tour, "to_goal")}
      />
      <ScatterField hint="At random, in place of the present stops." />
      <div class="buttons">
        <ClearButton />
      </div>
    </Section>
  );
}

const runTour = (): Promise<void> =>
  changeSettings((draft) => {
    draft.right.method = "tour-genetic";
  });

/** Beside the tools, while Stop is in hand. */
export function StopTools() {
  return (
    <div class="stop-tools">
      <ScatterField hint={reworded("Or click a cell to add one.")} />
      <ClearButton />
      {!hasTour(settings.value) && (
        <button type="button" class="link" onClick={() => runTour().catch(showError)}>
          Find a tour
        </button>
      )}
    </div>
  );
}
