// The map itself as rasters.
import type { MapData, Window } from "../engine/types";
import { faded } from "./color";
import type { Palette } from "./palette";
import { obstacleRaster, sample, standingOut } from "./sampling";
import type { Key, Raster } from "./scene";

type Maker<Source, Made> = (source: Source, window: Window, colors: Palette) => Made;

/** Both panes draw the same ground, frame after frame, so the last few results for each source are kept. */
export function memoized<Source extends object, Made>(make: Maker<Source, Made>): Maker<Source, Made> {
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

export const wallRaster = memoized(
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
    faded(value < 128 ? colors.cheap : colors.expensive, Math.min(1, Math.abs(value - 128) / 128));
  return { window, values, colors: Array.from({ length: 256 }, shade) };
}

export const groundRasters = memoized((map: MapData, window, colors): Raster[] =>
  map.costs ? [costRaster(map, map.costs, window, colors)] : [],
);

/** A legend is drawn with every frame, so what it lists of each map is kept. */
export function oncePerMap<Found>(find: (map: MapData) => Found): (map: MapData) => Found {
  const known = new WeakMap<MapData, Found>();
  return (map) => {
    const found = known.get(map) ?? find(map);
    known.set(map, found);
    return found;
  };
}

const costsIn = oncePerMap(({ costs, walls }) => {
  let [expensive, cheap] = [false, false];
  for (let index = 0; costs && index < costs.length && !(expensive && cheap); index++) {
    const cost = costs[index] ?? 1;
    if (cost === 1 || walls[index]) continue;
    expensive ||= cost > 1;
    cheap ||= cost < 1;
  }
  return { expensive, cheap };
});

export const groundKeys = (map: MapData, colors: Palette): Key[] =>
  (["expensive", "cheap"] as const)
    .filter((kind) => costsIn(map)[kind])
    .map((kind) => ({ label: kind === "expensive" ? "Expensive" : "Cheap", color: colors[kind], look: "ramp" }));
