import { map, settings } from "../document/document";
import type { ProfileName, Settings } from "../engine/types";
import { openHeights } from "../import/importing";
import { FileButton } from "../kit/FileButton";
import {
  Checks,
  choicesOf,
  More,
  NumberField,
  Section,
  SeedField,
  SelectField,
  SwitchField,
  setting,
} from "../kit/fields";
import { useGenerator } from "../kit/settings/generator";
import { MapSettings } from "../kit/settings/MapSettings";
import { ProfileField } from "../kit/settings/ProfileField";
import { PROFILES } from "../kit/settings/profiles";
import { BehaviourSettings } from "../tactics/TacticsSettings";
import { generateTerrain, setCellWidth, setRelief } from "./actions";

const LANDFORMS = choicesOf({ hills: "Hills", ridges: "Ridges with passes", island: "Island" });
const COLOURINGS = choicesOf({ height: "Height", slope: "Slope", cost: "Cost" });

const terrainOf = (all: Settings) => all.terrain;

function GroundSettings() {
  const landscape = (all: Settings) => all.terrain.landscape;
  const { seed, generate } = useGenerator(landscape, generateTerrain);
  return (
    <Section title="Ground">
      <SelectField
        label="Landform"
        hint="The kind of ground that New terrain draws."
        choices={LANDFORMS}
        {...setting(landscape, "landform")}
      />
      {map.value.levels && (
        <NumberField
          label="Relief"
          hint="The height of white, in cell widths."
          value={map.value.relief}
          set={setRelief}
        />
      )}
      <div class="buttons">
        <button type="button" onClick={generate}>
          New terrain
        </button>
        <FileButton label="Open heightmap…" open={(file) => openHeights(file, false)} />
      </div>
      <More>
        {map.value.levels && map.value.relief > 0 && (
          <NumberField
            label="Cell width"
            hint="In the heights' own units. It sets the relief."
            value={Number((map.value.white / map.value.relief).toPrecision(6))}
            set={setCellWidth}
          />
        )}
        <SeedField label="Terrain seed" hint="With the same seed, New terrain draws the same ground." {...seed} />
        <div class="buttons">
          <FileButton label="Apply heights to this map…" open={(file) => openHeights(file, true)} />
        </div>
      </More>
    </Section>
  );
}

function ProfileSettings() {
  const { profile, tactic } = settings.value.terrain;
  const own = (all: Settings) => all.terrain.profiles[profile];
  return (
    <Section title="Who crosses">
      <ProfileField />
      <NumberField
        label="Slope limit"
        hint="Steeper cells cannot be entered."
        unit="°"
        {...setting(own, "max_slope")}
      />
      {!tactic && (
        <Checks<ProfileName>
          hint="Also show the routes of:"
          choices={choicesOf(PROFILES).filter(([name]) => name !== profile)}
          {...setting(terrainOf, "compared")}
        />
      )}
      <More>
        <NumberField label="Slope cost" hint="Extra for ground at 45°, however crossed." {...setting(own, "slope")} />
        <NumberField label="Uphill cost" hint="Extra for climbing at 45°." {...setting(own, "uphill")} />
        <NumberField label="Downhill cost" hint="Extra for descending at 45°." {...setting(own, "downhill")} />
        <NumberField
          label="Altitude cost"
          hint="Above 0 shuns heights; below 0 seeks them."
          {...setting(own, "altitude")}
        />
        <NumberField
          label="Neighbourhood"
          hint="Cells to average slope over; 0 is per triangle."
          whole
          {...setting(own, "neighbourhood")}
        />
      </More>
    </Section>
  );
}

export function TerrainOptions() {
  return (
    <>
      {settings.value.terrain.tactic && <BehaviourSettings />}
      <ProfileSettings />
    </>
  );
}

export function TerrainMapSettings() {
  if (map.value.hex) return <MapSettings />;
  return (
    <>
      <GroundSettings />
      <Section title="Show">
        <SelectField
          label="Colour by"
          hint="What the ground's tint stands for."
          choices={COLOURINGS}
          {...setting(terrainOf, "colouring")}
        />
        <SwitchField label="Wireframe" hint="The triangles of the mesh." {...setting(terrainOf, "wireframe")} />
        <SwitchField
          label="Normals"
          hint="They lean as much as the ground slopes."
          {...setting(terrainOf, "normals")}
        />
      </Section>
      <MapSettings />
    </>
  );
}
