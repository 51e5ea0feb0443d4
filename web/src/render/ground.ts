// The map itself as rasters.
import type { MapData, Window } from "../engine/types";
import type { Palette } from "./palette";
import { obstacleRaster } from "./sampling";
import type { Raster } from "./scene";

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

/** A legend is drawn with every frame, so what it lists of each map is kept. */
export function oncePerMap<Found>(find: (map: MapData) => Found): (map: MapData) => Found {
  const known = new WeakMap<MapData, Found>();
  return (map) => {
    const found = known.get(map) ?? find(map);
    known.set(map, found);
    return found;
  };
}
