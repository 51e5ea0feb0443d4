// Smoke and windows. Each has a pattern of its own, so that neither is told by its colour alone.
import { indexOf, sightAt } from "../document/cells";
import type { MapData, Window } from "../engine/types";
import { faded } from "./color";
import { memoized, oncePerMap } from "./ground";
import type { Palette } from "./palette";
import { spotOf } from "./projection";
import { obstacleRaster } from "./sampling";
import type { Drawn, Key, Raster } from "./scene";
import { polygonsByColor } from "./tiles";

/** In CSS pixels: smaller cells have no room for a pattern. */
const PATTERNS_FROM = 8;
/** Smoke lets a run's colours show through. */
const SMOKE_OPACITY = 0.4;

/** From a cell's centre: the two ends of each of smoke's lines, and the centre of each of a window's panes. */
const SMOKE_LINES = [
  [-0.3, -0.2],
  [0.14, -0.2],
  [-0.14, 0],
  [0.3, 0],
  [-0.3, 0.2],
  [0.14, 0.2],
] as const;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const [PANE_OFFSET, PANE_RADIUS] = [0.175, 0.135];

const BITS = { smoke: 0, window: 1 };

/** A byte for each cell with one of those bits set, and all the bits that any cell has. */
const marksOf = oncePerMap((map) => {
  const bytes = new Uint8Array(map.opacity?.length ?? 0);
  let present = 0;
  for (let index = 0; index < bytes.length; index++) {
    const kind = map.opacity?.[index] ? sightAt(map, index) : undefined;
    if (!kind) continue;
    bytes[index] = 1 << BITS[kind];
    present |= 1 << BITS[kind];
  }
  return { bytes, present };
});

const has = (map: MapData, kind: keyof typeof BITS): boolean => ((marksOf(map).present >> BITS[kind]) & 1) === 1;

const smokeRaster = memoized((map: MapData, window, colors) =>
  obstacleRaster(map, window, { bytes: marksOf(map).bytes, size: 1, bit: BITS.smoke }, colors.smoke, SMOKE_OPACITY),
);

const glassRaster = memoized((map: MapData, window, colors) =>
  obstacleRaster(map, window, { bytes: marksOf(map).bytes, size: 1, bit: BITS.window }, colors.glass),
);

/** They lie over the walls. A window that is too small for panes is all glass. */
export const opacityRasters = (map: MapData, window: Window, colors: Palette, scale: number): Raster[] => [
  ...(has(map, "smoke") ? [smokeRaster(map, window, colors)] : []),
  ...(has(map, "window") && scale < PATTERNS_FROM ? [glassRaster(map, window, colors)] : []),
];

const patternsOf = memoized((map: MapData, { area }: Window, colors): Drawn[] => {
  const [lines, panes]: [number[], ReturnType<typeof polygonsByColor>] = [[], polygonsByColor(4)];
  for (let row = area.y; row < area.y + area.height; row++) {
    for (let column = area.x; column < area.x + area.width; column++) {
      const kind = sightAt(map, indexOf(map, [column, row]));
      if (!kind) continue;
      const [x, y] = spotOf(map, [column, row]);
      if (kind === "smoke") for (const [across, down] of SMOKE_LINES) lines.push(x + across, y + down);
      else
        for (const [across = 0, down = 0] of CORNERS)
          panes.add(colors.glass, x + PANE_OFFSET * across, y + PANE_OFFSET * down, CORNERS, PANE_RADIUS);
    }
  }
  const width = { cells: 0.06, least: 1, most: 4 };
  return [{ kind: "stroke", pairs: true, points: lines, color: colors.smoke, width }, ...panes.all()];
});

export const opacityShapes = (map: MapData, window: Window, colors: Palette, scale: number): Drawn[] =>
  map.opacity && scale >= PATTERNS_FROM ? patternsOf(map, window, colors) : [];

export const opacityKeys = (map: MapData, colors: Palette): Key[] => [
  ...(has(map, "smoke") ? [{ label: "Smoke", color: faded(colors.smoke, SMOKE_OPACITY), look: "fill" } as const] : []),
  ...(has(map, "window") ? [{ label: "Window", color: colors.glass, look: "fill" } as const] : []),
];
