// The colours of cell costs, on one scale for every map.
import type { MapData, Window } from "../engine/types";
import { blend, faded } from "./color";
import { memoized, oncePerMap } from "./ground";
import type { Palette } from "./palette";
import { sample, standingOut } from "./sampling";
import type { Key, Raster } from "./scene";

/** The costs that have a colour of their own. The scale breaks at 1, so that a cost of 1.1 is seen. */
const STOPS = [0.1, 0.5, 1, 1, 2, 3, 4, 5, 10, 100];
const SHADES_A_STOP = 28;
const MOST_NAMED = 6;
/** On terrain, the hills show through. */
const OPACITY_ON_TERRAIN = 0.8;

/** 0 for plain ground, and otherwise from 1 for the cheapest. */
function shadeOf(cost: number): number {
  if (cost === 1) return 0;
  const above = STOPS.findIndex((stop) => stop > cost);
  if (above < 1) return 1 + (above === 0 ? 0 : SHADES_A_STOP * (STOPS.length - 1));
  const [low = 1, high = 1] = [STOPS[above - 1], STOPS[above]];
  return 1 + Math.round(SHADES_A_STOP * (above - 1 + Math.log(cost / low) / Math.log(high / low)));
}

function colorOf(shade: number, colors: Palette): string {
  const { ground, cheap, cost2, cost3, cost4, expensive, cost10 } = colors;
  const [under, over] = [blend(ground, cheap, 0.4), blend(ground, cost2, 0.4)];
  const stops = [colors.cheapest, cheap, under, over, cost2, cost3, cost4, expensive, cost10, colors.cost100];
  const place = (shade - 1) / SHADES_A_STOP;
  return blend(stops[Math.floor(place)] ?? ground, stops[Math.ceil(place)] ?? ground, place % 1);
}

export const costColor = (cost: number, colors: Palette): string =>
  cost === 1 ? colors.ground : colorOf(shadeOf(cost), colors);

function costRaster(map: MapData, costs: Float64Array, window: Window, colors: Palette): Raster {
  // Neighbours mostly cost the same, and a logarithm for each would slow a drag on a large map.
  let [last, shade] = [1, 0];
  const values = sample(map, window, (index) => {
    const cost = standingOut(map, costs, 1, window.stride, index);
    if (cost !== last) [last, shade] = [cost, shadeOf(cost)];
    return shade;
  });
  const opacity = map.levels ? OPACITY_ON_TERRAIN : 1;
  const color = (_: unknown, shade: number): string => faded(colorOf(shade, colors), shade && opacity);
  return { window, values, colors: Array.from({ length: 256 }, color) };
}

/** The costs as whole cells, and as rims round them. */
export const costRasters = memoized((map: MapData, window, colors) => {
  const whole = map.costs && costRaster(map, map.costs, window, colors);
  return whole && { whole, rims: { ...whole, rims: true } };
});

/** The costs of the open cells, other than 1: their range, and each of them while they are few. */
const costsIn = oncePerMap(({ costs, walls }) => {
  const kinds = new Set<number>();
  let [least, most] = [Infinity, 0];
  for (let index = 0; costs && index < costs.length; index++) {
    const cost = costs[index] ?? 1;
    if (cost === 1 || walls[index]) continue;
    if (kinds.size <= MOST_NAMED) kinds.add(cost);
    least = Math.min(least, cost);
    most = Math.max(most, cost);
  }
  return { kinds: [...kinds].sort((a, b) => a - b), least, most };
});

const written = new Intl.NumberFormat("en", { maximumSignificantDigits: 7 }).format;

export function costKeys(map: MapData, colors: Palette): Key[] {
  const { kinds, least, most } = costsIn(map);
  if (kinds.length <= MOST_NAMED)
    return kinds.map((cost) => ({ label: `Cost ${written(cost)}`, color: costColor(cost, colors), look: "fill" }));
  const costs = [least, ...new Set(STOPS.filter((stop) => least < stop && stop < most)), most];
  const color = `linear-gradient(90deg, ${costs.map((cost) => costColor(cost, colors))})`;
  return [{ label: `Cost ${written(least)} to ${written(most)}`, color, look: "scale" }];
}
