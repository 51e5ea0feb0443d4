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
import { portalCost, portalIsOneWay, setPortalCost, setPortalIsOneWay, unfinishedPortal } from "../../editing/portals";
import { isSculpting, tool } from "../../editing/tools";
import { NumberField, SelectField, SliderField } from "../../kit/fields";
import { number } from "../../kit/format";
import { StopTools } from "../../tour";
import { OrderFields } from "./OrderFields";

const CROSSINGS = [
  [false, "Neither way"],
  [true, "One way"],
] as const;

const WAYS = [
  [false, "Both ways"],
  [true, "One way"],
] as const;

function checked(cost: number): number {
  if (!(cost >= LIMITS.minCost && cost <= LIMITS.maxCost))
    throw new Error(`a cost must be from ${LIMITS.minCost} to ${number(LIMITS.maxCost)}`);
  return cost;
}

function PortalSettings() {
  const hint = unfinishedPortal.value ? "Now choose its other end." : "Drag between two cells, or press each.";
  return (
    <div class="pair">
      <NumberField
        label="Portal cost"
        hint="What the whole move costs."
        value={portalCost.value}
        set={(cost: number) => setPortalCost(checked(cost))}
      />
      <SelectField label="Leads" hint={hint} choices={WAYS} value={portalIsOneWay.value} set={setPortalIsOneWay} />
    </div>
  );
}

/** The one setting that the tool in hand cannot do without, if it has one. */
export function toolSetting() {
  if (tool.value === "cost") {
    const hint = "Drag to paint it. Plain ground costs 1, and a road less.";
    return (
      <NumberField
        label="Cell cost"
        hint={hint}
        value={brushCost.value}
        set={(cost: number) => setBrushCost(checked(cost))}
      />
    );
  }
  if (tool.value === "send") return <OrderFields />;
  if (tool.value === "stop") return <StopTools />;
  if (tool.value === "portal") return <PortalSettings />;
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
