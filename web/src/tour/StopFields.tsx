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

function CountField({ hint }: { hint: string }) {
  return <NumberField label="How many" hint={hint} whole value={stopsToScatter.value} set={setCount} />;
}

function Buttons() {
  const { length } = settings.value.tour.stops;
  return (
    <>
      <button type="button" disabled={locked.value} onClick={() => scatterStops().catch(showError)}>
        Scatter
      </button>
      <button type="button" disabled={length === 0 || locked.value} onClick={() => clearStops().catch(showError)}>
        Clear {length > 0 ? count(length, "stop") : "stops"}
      </button>
    </>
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
      <CountField hint="Scatter puts them at random, in place of these." />
      <div class="buttons">
        <Buttons />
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
      <CountField hint={reworded("Or click a cell to add one.")} />
      <Buttons />
      {!hasTour(settings.value) && (
        <button type="button" class="link" onClick={() => runTour().catch(showError)}>
          Find a tour
        </button>
      )}
    </div>
  );
}
