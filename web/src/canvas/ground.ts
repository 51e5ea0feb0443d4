// The map itself as rasters.
import type { MapData, Window } from "../engine/types";
import { faded } from "./color";
import type { Palette } from "./palette";
import { obstacleRaster, sample, standingOut } from "./sampling";
import type { Key, Raster } from "./scene";

type Maker<Source, Made> = (source: Source, window: Window, colors: Palette) => Made;

/** Both panes draw the same ground, frame after frame, so the last few results for each source are kept. */
export function remembered<Source extends object, Made>(make: Maker<Source, Made>): Maker<Source, Made> {
  const bySource = new WeakMap<Source, { key: string; made: Made }[]>();
  return (source, window, colors) => {
    const [kept, key] = [bySource.get(source) ?? [], JSON.stringify([window, colors.card])];
    const found = kept.find((entry) => entry.key === key);
    if (found) return found.made;
    const made = make(source, window, colors);
    bySource.set(source, [{ key, made }, ...kept.slice(0, 2)]);
    return made;
  };
}

export const wallRaster = remembered(
  (map: MapData, window, colors): Raster =>
    obstacleRaster(map, window, { bytes: map.walls, size: 1, bit: 0 }, colors.wall),
);

/** Each doubling of cost is a shade darker, on one scale for every map. */
function costRaster(map: MapData, costs: Float64Array, window: Window, colors: Palette): Raster {
  const values = sample(map, window, (index) => {
    const cost = standingOut(map, costs, 1, window.stride, index);
    return cost === 1 ? 128 : Math.max(0, Math.min(255, 128 + Math.sign(cost - 1) * 16 + Math.log2(cost) * 18));
  });
  const shade = (_: unknown, value: number): string =>
    faded(value < 128 ? colors.cheap : colors.dear, Math.min(1, Math.abs(value - 128) / 128));
  return { window, values, colors: Array.from({ length: 256 }, shade) };
}

export const groundRasters = remembered((map: MapData, window, colors): Raster[] =>
  map.costs ? [costRaster(map, map.costs, window, colors)] : [],
);

export function groundKeys(map: MapData, colors: Palette): Key[] {
  if (!map.costs) return [];
  return [
    { label: "Dear", color: colors.dear, look: "ramp" },
    { label: "Cheap", color: colors.cheap, look: "ramp" },
  ];
}
