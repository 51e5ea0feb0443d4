import { withGroundKeys } from "../render/legend";
import { mapPalette, palette } from "../render/palette";
import type { Key } from "../render/scene";

/** With `ground`, each swatch lies on that colour and not on the card's. */
export function Legend({ keys, ground }: { keys: Key[]; ground?: string }) {
  return (
    <ul class="legend" aria-label="Legend" style={{ "--under": ground }}>
      {keys.map(({ label, color, look }) => (
        <li key={label + color}>
          <i class={look} style={{ "--key": color }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** Terrain is light on a dark page too, and its dark inks would be lost on the card. */
export function MapLegend({ keys }: { keys: Key[] }) {
  const { ground } = mapPalette.value;
  return <Legend keys={withGroundKeys(keys)} ground={ground === palette.value.ground ? undefined : ground} />;
}
