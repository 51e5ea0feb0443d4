import type { FunctionComponent } from "preact";
import { addAgent, addThreat, removeAgent } from "../document/agents";
import { map, type Recipe, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { select, selected } from "../editing/crowd";
import { BEHAVIOURS } from "../engine/methods";
import type { Behaviour, CostLayer, Settings } from "../engine/types";
import {
  choicesOf,
  More,
  NumberField,
  Section,
  SeedField,
  SelectField,
  SliderField,
  Stops,
  setting,
} from "../kit/fields";
import { cellText } from "../kit/format";
import { MapSettings } from "../kit/settings/MapSettings";
import { ProfileSection } from "../kit/settings/ProfileField";
import { palette } from "../render/palette";
import { showError } from "../ui/notices";
import { LAYERS, layersInUse, STRATEGIES } from "./behaviours";
import { SearchStepper } from "./SearchStepper";
import { UnitFields } from "./UnitFields";

const WEIGHTS = [0, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256];
const METHODS = choicesOf({ origins: "Many origins", repeat: "Repeated route" });
const REFUGES = choicesOf({ farthest: "Farthest point", safe: "Safe place", cunning: "Cunning choice" });
const REFUGE_HINTS = {
  farthest: "In a straight line, as in the A-Constellation paper.",
  safe: "Drag the goal to choose it.",
  cunning: "Farthest by route, and no dead end.",
};
const CROWDS = choicesOf({ ignored: "Ignored", dangerous: "Dangerous", guarded: "Guarded" });
const INFLUENCES = choicesOf({ anywhere: "Through walls", sight: "Where they see", reach: "Where they reach" });
const EVADERS = choicesOf({ cunning: "Cunning", paper: "A-Constellation's" });

const longestRadius = (): number => Math.max(10, Math.round(Math.max(map.value.width, map.value.height) / 3));

function Change({ label, recipe, enabled = true }: { label: string; recipe: Recipe; enabled?: boolean }) {
  return (
    <button type="button" disabled={!enabled} onClick={() => changeSettings(recipe).catch(showError)}>
      {label}
    </button>
  );
}

function TrafficFields() {
  const own = (all: Settings) => all.tactics.traffic;
  return (
    <>
      <SelectField
        label="Method"
        hint="From all over, or one pair again and again."
        choices={METHODS}
        {...setting(own, "method")}
      />
      <NumberField label="Searches" hint="How many routes are counted." whole {...setting(own, "runs")} />
      <NumberField
        label="Busy above"
        hint="The share of routes through a cell."
        unit="%"
        {...setting(own, "threshold")}
      />
      <SliderField label="Scouts" hint="The agents who do the mapping." min={1} max={8} {...setting(own, "scouts")} />
      <SliderField
        label="Budget"
        hint="Each scout's searches in a tick."
        min={1}
        max={10}
        {...setting(own, "budget")}
      />
      <More>
        <NumberField label="Margin" hint="Cells this near a shared end do not count." {...setting(own, "margin")} />
        <SeedField label="Seed" hint="Fixes the origins, and breaks ties." {...setting(own, "seed")} />
      </More>
    </>
  );
}

function FleeFields() {
  const own = (all: Settings) => all.tactics.flee;
  const { threats, flee } = settings.value.tactics;
  return (
    <>
      <SelectField label="Run to" hint={REFUGE_HINTS[flee.refuge]} choices={REFUGES} {...setting(own, "refuge")} />
      <SelectField
        label="Busy regions"
        hint="Where traffic to the goal crowds together."
        choices={CROWDS}
        {...setting(own, "crowds")}
      />
      <SelectField
        label="Threats act"
        hint="Within their radius."
        choices={INFLUENCES}
        {...setting(own, "influence")}
      />
      {threats.map((threat, index) => (
        <SliderField
          key={index}
          label={`Radius ${index + 1}`}
          hint={`Of the threat at ${cellText(threat.cell)}.`}
          min={0}
          max={longestRadius()}
          step={0.5}
          {...setting((all) => all.tactics.threats[index] ?? threat, "radius")}
        />
      ))}
      <div class="buttons">
        <Change label="Add threat" recipe={(draft) => addThreat(draft, map.peek())} />
        <Change label="Remove last" recipe={(draft) => draft.tactics.threats.pop()} enabled={threats.length > 0} />
      </div>
    </>
  );
}

function SpreadFields() {
  const own = (all: Settings) => all.tactics.spread;
  return (
    <>
      <SliderField label="Agents" hint="The leader plans first." min={1} max={16} {...setting(own, "agents")} />
      <SliderField label="Width" hint="How far a route's penalty reaches." min={0} max={8} {...setting(own, "width")} />
    </>
  );
}

function TeamButtons() {
  return (
    <div class="buttons">
      <Change label="Add agent" recipe={(draft) => addAgent(draft, map.peek(), draft.tactics.agents[0])} />
      <Change
        label="Remove last"
        recipe={(draft) => removeAgent(draft)}
        enabled={settings.value.tactics.agents.length > 0}
      />
    </div>
  );
}

function SurroundFields() {
  const own = (all: Settings) => all.tactics.surround;
  return (
    <>
      <SliderField
        label="Radius"
        hint="Of the circle on which the agents end."
        min={0}
        max={longestRadius()}
        step={0.5}
        {...setting(own, "radius")}
      />
      <NumberField
        label="Outer radius"
        hint="Of the circle that is cut into sectors."
        placeholder="Twice the radius"
        {...setting(own, "outer")}
      />
      <TeamButtons />
    </>
  );
}

function ChaseFields() {
  const own = (all: Settings) => all.tactics.chase;
  const speed = { hint: "A move takes its cost over the speed.", min: 0, max: 3, step: 0.25 };
  return (
    <>
      <SelectField
        label="Pursuers"
        hint="How they plan."
        choices={choicesOf(STRATEGIES)}
        {...setting(own, "strategy")}
      />
      {/* Terrain gives its second pane to the 3D view. */}
      {settings.value.view === "tactics" && (
        <SelectField
          label="Beside them"
          hint="A second strategy, on the same map."
          choices={[[null, "Nothing"], ...choicesOf(STRATEGIES)]}
          {...setting(own, "rival")}
        />
      )}
      <SelectField
        label="Evader"
        hint="With Steer, you are the evader."
        choices={EVADERS}
        {...setting(own, "evader")}
      />
      <SliderField label="Pursuer speed" {...speed} {...setting(own, "pursuer_speed")} />
      <SliderField label="Evader speed" {...speed} {...setting(own, "evader_speed")} />
      <TeamButtons />
      {own(settings.value).orders.length > 0 && (
        <div class="buttons">
          <Change label="Hand the evader back" recipe={(draft) => own(draft).orders.splice(0)} />
        </div>
      )}
      <More>
        <NumberField label="Ticks" hint="The evader escapes if it lasts this long." whole {...setting(own, "ticks")} />
        <NumberField label="Radius" hint="Of the sectors, and of a pursuer's threat." {...setting(own, "radius")} />
      </More>
    </>
  );
}

function CrowdFields() {
  const [{ crowd }, chosen] = [settings.value.tactics, selected.value.length];
  return (
    <>
      <p class="hint">
        Choose units with Select, and give them orders with Send. Draw a wall to shut a door. Each applies from the tick
        on screen.
      </p>
      <div class="buttons">
        <button type="button" disabled={chosen === 0} onClick={() => select([])}>
          Select none
        </button>
        <Change
          label="Forget all orders"
          recipe={(draft) => draft.tactics.crowd.errands.splice(0)}
          enabled={crowd.errands.length > 0}
        />
      </div>
      <TeamButtons />
      <UnitFields />
    </>
  );
}

const FIELDS: Record<Behaviour, FunctionComponent> = {
  traffic: TrafficFields,
  flee: FleeFields,
  spread: SpreadFields,
  surround: SurroundFields,
  chase: ChaseFields,
  crowd: CrowdFields,
};

function LayerField({ layer }: { layer: CostLayer }) {
  const own = (all: Settings) => all.tactics.weights[layer];
  const [{ name, hint, color }, on] = [LAYERS[layer], setting(own, "on")];
  return (
    <div class="field" style={{ "--own": palette.value[color] }}>
      <label class="switch">
        <input type="checkbox" checked={on.value} onChange={() => on.set(!on.value)} />
        {name}
      </label>
      <div class="control">
        <Stops aria-label={`${name} weight`} stops={WEIGHTS} {...setting(own, "weight")} />
      </div>
      <p class="hint">{hint}</p>
    </div>
  );
}

export function BehaviourSettings() {
  const { behaviour } = settings.value.tactics;
  const [Fields, layers] = [FIELDS[behaviour], layersInUse(settings.value)];
  return (
    <>
      <p class="about">{BEHAVIOURS[behaviour].hint}</p>
      <Fields />
      {layers.length > 0 && (
        <Section title="Cost layers">
          {layers.map((layer) => (
            <LayerField key={layer} layer={layer} />
          ))}
          <SearchStepper />
        </Section>
      )}
    </>
  );
}

export function TacticsMapSettings() {
  return (
    <>
      <ProfileSection />
      <MapSettings />
    </>
  );
}
