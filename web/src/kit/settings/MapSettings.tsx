import { map, settings } from "../../document/document";
import { clearMap, generateMap, resizeMap } from "../../editing/actions";
import { setHex } from "../../editing/shape";
import { showError } from "../../ui/notices";
import { CellField, More, NumberField, Section, SeedField, SelectField, setting, TextField } from "../fields";
import { parsePair } from "../format";
import { useGenerator } from "./generator";

const LAYOUTS = [
  ["random", "Random"],
  ["maze", "Maze"],
  ["thin-maze", "Thin-walled maze"],
  ["rooms", "Rooms"],
  ["caves", "Caves"],
] as const;
const SHAPES = [
  [null, "Squares"],
  ["odd-r", "Hex, odd-r"],
  ["even-r", "Hex, even-r"],
  ["odd-q", "Hex, odd-q"],
  ["even-q", "Hex, even-q"],
] as const;
const SHIFTS = {
  "odd-r": "Odd rows are shifted right.",
  "even-r": "Even rows are shifted right.",
  "odd-q": "Odd columns are shifted down.",
  "even-q": "Even columns are shifted down.",
};
const MOVES = [
  [4, "4 directions"],
  [8, "8 directions"],
] as const;
const CORNERS = [
  ["never", "Never"],
  ["one-wall", "Beside one wall"],
  ["always", "Always"],
] as const;

export function MapSettings() {
  const { movement, generator } = settings.value;
  const { hex } = map.value;
  const { seed, generate } = useGenerator((all) => all.generator, generateMap);
  return (
    <Section title="Grid">
      <TextField
        label="Size"
        hint="Columns × rows, up to 4,096 each."
        value={`${map.value.width} × ${map.value.height}`}
        set={(text) => resizeMap(...parsePair(text, "40 × 30"))}
      />
      <SelectField
        label="Cells"
        hint={hex ? SHIFTS[hex] : "Squares, or hexagons in four layouts."}
        choices={SHAPES}
        value={hex}
        set={setHex}
      />
      {!hex && (
        <SelectField
          label="Moves"
          hint="With 8, a unit also moves diagonally."
          choices={MOVES}
          {...setting((all) => all.movement, "moves")}
        />
      )}
      {movement.moves === 8 && (
        <NumberField
          label="Diagonal"
          hint="A diagonal move's length, from 1 to 2."
          placeholder="√2"
          {...setting((all) => all.movement, "diagonal")}
        />
      )}
      {movement.moves === 8 && (
        <SelectField
          label="Cut corners"
          hint="When a diagonal may pass a wall."
          choices={CORNERS}
          {...setting((all) => all.movement, "corners")}
        />
      )}
      <SelectField
        label="Layout"
        hint="The kind of map that Generate draws."
        choices={LAYOUTS}
        {...setting((all) => all.generator, "layout")}
      />
      <div class="buttons">
        <button type="button" onClick={generate}>
          Generate
        </button>
        <button type="button" onClick={() => clearMap().catch(showError)}>
          Clear
        </button>
      </div>
      <More>
        {generator.layout === "random" && (
          <NumberField
            label="Density"
            hint="The share of cells that Generate makes walls."
            unit="%"
            {...setting((all) => all.generator, "density")}
          />
        )}
        <SeedField label="Map seed" hint="With the same seed, Generate draws the same map." {...seed} />
        {!hex && (
          <NumberField
            label="Clearance"
            hint="Keeps off walls: a cost that fades over so many cells."
            {...setting((all) => all.movement, "clearance")}
          />
        )}
        {movement.clearance > 0 && (
          <NumberField
            label="Clearance weight"
            hint="What it adds right beside a wall."
            {...setting((all) => all.movement, "clearance_weight")}
          />
        )}
        <CellField label="Start" hint="Column and row, from 0 at the upper left." {...setting((all) => all, "start")} />
        <CellField label="Goal" hint="You can also drag either one." {...setting((all) => all, "goal")} />
      </More>
    </Section>
  );
}
