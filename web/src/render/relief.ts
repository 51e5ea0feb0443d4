// Terrain on a flat map: a tint, hill shading, contours and the cells that are too steep.
import { computed } from "@preact/signals";
import { clamp, heightAt, levelAt } from "../document/cells";
import { settings } from "../document/document";
import { type SlopeMap, slopeMap, TOO_STEEP } from "../document/slopeMap";
import type { Colouring, MapData, Window } from "../engine/types";
import { faded, gradient } from "./color";
import { obstacleRaster, sample } from "./sampling";
import type { Key, Raster, Stroke } from "./scene";

export interface Relief extends SlopeMap {
  colouring: Colouring;
  /** Without it the map is bare of shading, for a view that has a light of its own. */
  shaded: boolean;
}

const colouring = computed(() => settings.value.terrain.colouring);
export const relief = computed(
  (): Relief | null => slopeMap.value && { ...slopeMap.value, colouring: colouring.value, shaded: true },
);

/** The ground looks the same by day and by night, so what is drawn on it needs only one set of colours. */
const TINTS: Record<Colouring, { stops: string[]; label: string }> = {
  height: { stops: ["#a9cba0", "#d5dfa8", "#dcc79b", "#bfae9d", "#ffffff"], label: "Low to high" },
  slope: { stops: ["#f6f7f2", "#f5dc8c", "#e8964a", "#8f4b2e"], label: "Slope, 0° to 60°" },
  cost: { stops: ["#f6f7f2", "#d6c6ea", "#9d7fcb", "#523586"], label: "Cost, 1 to 32" },
};
const RAMPS = {
  height: gradient(TINTS.height.stops),
  slope: gradient(TINTS.slope.stops),
  cost: gradient(TINTS.cost.stops),
};
const SHADES = Array.from({ length: 256 }, (_, value) =>
  faded(value < 128 ? "#1b2233" : "#ffffff", Math.abs(value - 128) / 230),
);
const STEEP = "#b3204f";
const CONTOURS = 12;
const MOST_CONTOUR_SAMPLES = 110;

export const reliefKeys = ({ colouring }: Relief): Key[] => [
  { label: TINTS[colouring].label, color: `linear-gradient(90deg, ${TINTS[colouring].stops})`, look: "scale" },
  { label: "Too steep", color: faded(STEEP, 0.5), look: "fill" },
];

/** Lit from the north-west, with 128 for level ground. */
function shade(map: MapData, index: number): number {
  const [x, y] = [index % map.width, Math.floor(index / map.width)];
  const facing = heightAt(map, x + 1, y) - heightAt(map, x - 1, y) + heightAt(map, x, y + 1) - heightAt(map, x, y - 1);
  return 128 + (127 * facing) / (Math.abs(facing) + 1.5);
}

export function reliefRasters({ map, bytes, range: [low, high], colouring, shaded }: Relief, window: Window): Raster[] {
  const tint = {
    height: (index: number) => (255 * ((map.levels?.[index] ?? 0) - low)) / (high - low),
    slope: (index: number) => (((bytes[2 * index] ?? 0) % TOO_STEEP) * 255) / 60,
    cost: (index: number) => (bytes[2 * index + 1] ?? 0) * 1.6,
  }[colouring];
  const rasters: Raster[] = [
    {
      window,
      smooth: true,
      values: sample(map, window, (index) => clamp(tint(index), 0, 255)),
      colors: RAMPS[colouring],
    },
  ];
  if (shaded)
    rasters.push({ window, smooth: true, values: sample(map, window, (index) => shade(map, index)), colors: SHADES });
  return [...rasters, obstacleRaster(map, window, { bytes, size: 2, bit: Math.log2(TOO_STEEP) }, STEEP, 0.42)];
}

/** Each contour crosses a triangle of the ground in one straight piece. */
export function contours({ map, range: [low, high] }: Relief, { area }: Window): Stroke {
  const [stride, points]: [number, number[]] = [
    Math.ceil(Math.max(area.width, area.height) / MOST_CONTOUR_SAMPLES),
    [],
  ];
  type Corner = [x: number, y: number, band: number];
  const corner = (x: number, y: number): Corner => {
    const [column, row] = [Math.min(x, map.width - 1), Math.min(y, map.height - 1)];
    return [column, row, (CONTOURS * (levelAt(map, column, row) - low)) / (high - low) - 0.5];
  };
  const cross = (a: Corner, b: Corner, band: number): void => {
    const share = (band - a[2]) / (b[2] - a[2]);
    if (a[2] < band !== b[2] < band) points.push(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share);
  };
  for (let y = area.y; y < area.y + area.height - 1; y += stride) {
    for (let x = area.x; x < area.x + area.width - 1; x += stride) {
      const [b, c] = [corner(x + stride, y), corner(x, y + stride)];
      for (const a of [corner(x, y), corner(x + stride, y + stride)]) {
        const top = Math.min(Math.max(a[2], b[2], c[2]), 4 * CONTOURS);
        for (let band = Math.max(Math.floor(Math.min(a[2], b[2], c[2])) + 1, -CONTOURS); band <= top; band++) {
          cross(a, b, band);
          cross(b, c, band);
          cross(c, a, band);
        }
      }
    }
  }
  return {
    kind: "stroke",
    points: Float32Array.from(points),
    pairs: true,
    color: "#4a3b2450",
    width: { cells: 0, least: 0.75 },
  };
}
