import { LIMITS } from "#capabilities";
import {
  brushCost,
  brushSize,
  sculptSize,
  sculptStrength,
  setBrushCost,
  setBrushSize,
  setSculptSize,
  setSculptStrength,
} from "../../editing/brushes";
import { drawsOneWay, setDrawsOneWay } from "../../editing/fences";
import { isSculpting, tool } from "../../editing/tools";
import { NumberField, SelectField, SliderField } from "../../kit/fields";
import { number } from "../../kit/format";

const CROSSINGS = [
  [false, "Neither way"],
  [true, "One way"],
] as const;

function chooseBrushCost(cost: number): void {
  if (!(cost >= LIMITS.minCost && cost <= LIMITS.maxCost))
    throw new Error(`a cost must be from ${LIMITS.minCost} to ${number(LIMITS.maxCost)}`);
  setBrushCost(cost);
}

/** The one setting that the tool in hand cannot do without, if it has one. */
export function toolSetting() {
  if (tool.value === "cost") {
    const hint = "Drag to paint it. Plain ground costs 1, and a road less.";
    return <NumberField label="Cell cost" hint={hint} value={brushCost.value} set={chooseBrushCost} />;
  }
  if (tool.value !== "fence") return null;
  const hint = drawsOneWay.value
    ? "Drag across a line the way that units may go. A click turns it."
    : "Drag along the lines. It stops moves, and not sight.";
  return (
    <SelectField
      label="Can be crossed"
      hint={hint}
      choices={CROSSINGS}
      value={drawsOneWay.value}
      set={setDrawsOneWay}
    />
  );
}

export function BrushSettings() {
  const size = { label: "Brush size", hint: "How many cells across." };
  if (!isSculpting(tool.value))
    return <SliderField {...size} min={1} max={40} value={brushSize.value} set={setBrushSize} />;
  return (
    <>
      <SliderField {...size} min={2} max={80} value={sculptSize.value} set={setSculptSize} />
      <SliderField
        label="Strength"
        hint="How fast the ground gives way."
        min={1}
        max={10}
        value={sculptStrength.value}
        set={setSculptStrength}
      />
    </>
  );
}
