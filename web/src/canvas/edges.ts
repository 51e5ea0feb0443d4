// Fences and ledges, on the lines between cells.
import type { MapData, Window } from "../engine/types";
import { remembered } from "./ground";
import type { Palette } from "./palette";
import { obstacleRaster } from "./sampling";
import type { Key, Raster, Shape } from "./scene";

/** In device pixels: between smaller cells there is no room for a line, and between these none for an arrow. */
const [LINES_FROM, ARROWS_FROM] = [3, 8];

/** Separate lines, each as its two ends. */
interface Strokes {
  fences: number[];
  ledges: number[];
  arrows: number[];
}

const strokesOf = remembered(({ edges, walls, width, height }: MapData, { area }: Window): Strokes => {
  const strokes: Strokes = { fences: [], ledges: [], arrows: [] };
  for (let y = area.y; edges && y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      // East, then south.
      for (let down = 0; down < 2; down++) {
        const across = 1 - down;
        if (x + across >= width || y + down >= height) continue;
        const out = ((edges[y * width + x] ?? 0) >> down) & 1;
        const back = ((edges[(y + down) * width + x + across] ?? 0) >> (down + 2)) & 1;
        // No move leads into a wall, so an arrow there would mislead.
        const isWalled = walls[y * width + x] || walls[(y + down) * width + x + across];
        if (!(out || back) || (out !== back && isWalled)) continue;
        const at = (along: number, aside: number): number[] => [
          x + across * (0.5 + along) + down * aside,
          y + down * (0.5 + along) + across * aside,
        ];
        strokes[out && back ? "fences" : "ledges"].push(...at(0, -0.5), ...at(0, 0.5));
        const tip = 0.24 * (back - out);
        if (tip) strokes.arrows.push(...at(0, -0.2), ...at(tip, 0), ...at(0, 0.2), ...at(tip, 0));
      }
    }
  }
  return strokes;
});

export function edgeShapes(map: MapData, window: Window, colors: Palette, scale: number): Shape[] {
  if (!map.edges || scale < LINES_FROM) return [];
  const { fences, ledges, arrows } = strokesOf(map, window, colors);
  const line = { kind: "stroke", pairs: true } as const;
  return [
    { ...line, points: fences, color: colors.wall, width: { cells: 0.14, least: 1, most: 8 } },
    {
      ...line,
      points: scale < ARROWS_FROM ? ledges : ledges.concat(arrows),
      color: colors.ledge,
      width: { cells: 0.08, least: 1, most: 4 },
    },
  ];
}

const shadeOf = remembered((map: MapData, window, colors): Raster[] => {
  const bytes = Uint8Array.from(map.edges ?? [], (sides) => Number(sides > 0));
  return [obstacleRaster(map, window, { bytes, size: 1, bit: 0 }, colors.wall, 0.45)];
});

/** Where cells are too small for lines, those with any shut edge are shaded. */
export const edgeRasters = (map: MapData, window: Window, colors: Palette, scale: number): Raster[] =>
  map.edges && scale < LINES_FROM ? shadeOf(map, window, colors) : [];

const kindsByMap = new WeakMap<MapData, Set<"fence" | "ledge">>();

function kindsOf(map: MapData): Set<"fence" | "ledge"> {
  const known = kindsByMap.get(map);
  if (known) return known;
  const { edges, width } = map;
  const kinds = new Set<"fence" | "ledge">();
  for (let index = 0; edges && index < edges.length && kinds.size < 2; index++) {
    const [own, east, south] = [edges[index] ?? 0, edges[index + 1] ?? 0, edges[index + width] ?? 0];
    const [out, back] = [own & 3, ((east & 4) | (south & 8)) >> 2];
    if (out & back) kinds.add("fence");
    if (out ^ back) kinds.add("ledge");
  }
  kindsByMap.set(map, kinds);
  return kinds;
}

export const edgeKeys = (map: MapData, colors: Palette): Key[] =>
  [...kindsOf(map)].sort().map((kind) => ({
    label: kind === "fence" ? "Fence" : "One way",
    color: kind === "fence" ? colors.wall : colors.ledge,
    look: "line",
  }));
