import { settings } from "../document/document";
import { shownMap } from "../runs/chase";
import { faded } from "./color";
import { costKeys } from "./costs";
import { edgeKeys } from "./edges";
import { opacityKeys } from "./opacity";
import { mapPalette, palette } from "./palette";
import { portalKeys } from "./portals";
import { relief, reliefKeys } from "./relief";
import type { Key } from "./scene";

function clearanceKeys(): Key[] {
  const { clearance, clearance_weight: weight } = settings.value.movement;
  const color = faded(palette.value.clearance, 0.5);
  return clearance && weight ? [{ label: `Near a wall, 0 to +${weight}`, color, look: "ramp" }] : [];
}

/** A pane's own keys, then those of the costs, edges and heights under its run. */
export const withGroundKeys = (keys: Key[]): Key[] => [
  ...keys,
  ...costKeys(shownMap.value, mapPalette.value),
  ...clearanceKeys(),
  ...edgeKeys(shownMap.value, palette.value),
  ...opacityKeys(shownMap.value, mapPalette.value),
  ...portalKeys(shownMap.value, mapPalette.value),
  ...(relief.value ? reliefKeys(relief.value) : []),
];
