import { LIMITS } from "#capabilities";
import { settings } from "../document/document";
import { supports } from "../engine/methods";
import { NumberField, Section, setting } from "../kit/fields";
import { MutationField, PopulationField, RunSeedField, TemperatureField } from "../lab/GeneticFields";
import { MutationOperatorField, OperatorFields } from "../lab/OperatorFields";
import type { PaneSide } from "../runs/runs";
import { StopSection } from "./StopFields";

export function TourSettings({ side }: { side: PaneSide }) {
  const { method } = settings.value[side];
  const breeds = supports(method, "population");
  return (
    <>
      {breeds && <PopulationField side={side} />}
      {supports(method, "evaluations") && (
        <NumberField
          label="Evaluations"
          hint="How many tours it scores."
          whole
          placeholder="By stops"
          {...setting((all) => all[side].tour, "evaluations")}
        />
      )}
      {supports(method, "temperature") && <TemperatureField side={side} />}
      {breeds ? (
        <MutationField side={side} />
      ) : (
        supports(method, "mutation_operator") && <MutationOperatorField side={side} />
      )}
      {supports(method, "seed") && <RunSeedField side={side} />}
      {breeds && (
        <Section title="Operators">
          <OperatorFields side={side} />
        </Section>
      )}
      <StopSection />
      <p class="about">With up to {LIMITS.exactStops} stops, the optimal tour is worked out and drawn too.</p>
    </>
  );
}
