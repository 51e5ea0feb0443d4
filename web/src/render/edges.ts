// Fences and ledges, on the lines between cells.
import type { MapData, Window } from "../engine/types";
import { memoized, oncePerMap } from "./ground";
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

const [OUT, BACK, BOTH] = [1, 2, 3];

/** Which moves are drawn as shut across the east side of a cell or, if `down` is 1, its south side. */
function drawnShut({ edges, walls, width, height }: MapData, x: number, y: number, down: number): number {
  if (!edges || x + 1 - down >= width || y + down >= height) return 0;
  const [own, other] = [y * width + x, (y + down) * width + x + 1 - down];
  const shut = (((edges[own] ?? 0) >> down) & 1) * OUT + (((edges[other] ?? 0) >> (down + 2)) & 1) * BACK;
  // No move leads into a wall, so an arrow there would mislead.
  return shut !== BOTH && (walls[own] || walls[other]) ? 0 : shut;
}

const strokesOf = memoized((map: MapData, { area }: Window): Strokes => {
  const strokes: Strokes = { fences: [], ledges: [], arrows: [] };
  for (let y = area.y; map.edges && y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      for (let down = 0; down < 2; down++) {
        const [across, shut] = [1 - down, drawnShut(map, x, y, down)];
        if (!shut) continue;
        const at = (along: number, aside: number): number[] => [
          x + across * (0.5 + along) + down * aside,
          y + down * (0.5 + along) + across * aside,
        ];
        strokes[shut === BOTH ? "fences" : "ledges"].push(...at(0, -0.5), ...at(0, 0.5));
        const tip = shut === BACK ? 0.24 : -0.24;
        if (shut !== BOTH) strokes.arrows.push(...at(0, -0.2), ...at(tip, 0), ...at(0, 0.2), ...at(tip, 0));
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

const shadeOf = memoized((map: MapData, window, colors): Raster[] => {
  const bytes = Uint8Array.from(map.edges ?? [], (sides) => Number(sides > 0));
  return [obstacleRaster(map, window, { bytes, size: 1, bit: 0 }, colors.wall, 0.45)];
});

/** Where cells are too small for lines, those with any shut edge are shaded. */
export const edgeRasters = (map: MapData, window: Window, colors: Palette, scale: number): Raster[] =>
  map.edges && scale < LINES_FROM ? shadeOf(map, window, colors) : [];

const kindsOf = oncePerMap((map) => {
  const kinds = new Set<"fence" | "ledge">();
  for (let y = 0; map.edges && y < map.height && kinds.size < 2; y++) {
    for (let x = 0; x < map.width; x++) {
      for (let down = 0; down < 2; down++) {
        const shut = drawnShut(map, x, y, down);
        if (shut) kinds.add(shut === BOTH ? "fence" : "ledge");
      }
    }
  }
  return kinds;
});

export const edgeKeys = (map: MapData, colors: Palette): Key[] =>
  [...kindsOf(map)].sort().map((kind) => ({
    label: kind === "fence" ? "Fence" : "One way",
    color: kind === "fence" ? colors.wall : colors.ledge,
    look: "line",
  }));
