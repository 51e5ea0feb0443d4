// Gives the layers and lines of a frame their colours, and names them for the legend.

import { cellsOf } from "../document/cells";
import type { Cell, Frame, Layer, Line, MapData, ProfileName } from "../engine/types";
import { faded } from "../render/color";
import { type Palette, teamColor } from "../render/palette";
import { type Key, outline, type Raster, ramp, type Shape, type Stroke } from "../render/scene";

export const PROFILE_NAMES: ProfileName[] = ["walker", "vehicle", "archer", "scout"];

const CLEAR = "#00000000";

/** `own` is the colour of the algorithm that made the frame. */
export interface Inks {
  colors: Palette;
  own: string;
  /** Whether each route is an agent's, in that agent's colour. */
  team?: boolean;
}

export const closedColor = (own: string): string => faded(own, 0.24);
const reopenedColor = (own: string): string => faded(own, 0.5);
export const overestimateColor = (colors: Palette): string => faded(colors.threat, 0.4);
/** How opaque the top of a heat map is. */
export const HEAT = 0.9;

function layerColors({ kind }: Layer, { colors, own }: Inks): string[] {
  switch (kind) {
    case "search":
      return [CLEAR, closedColor(own), faded(colors.open, 0.9), reopenedColor(own), colors.reopened];
    case "estimate":
    case "true-cost":
    case "gap":
      return Array.from({ length: 256 }, (_, value) => faded(colors.heat, (HEAT * value) / 255));
    case "overestimates":
      return [CLEAR, overestimateColor(colors)];
    case "inconsistent":
      return [CLEAR, faded(colors.inconsistent, 0.5)];
    case "reachable":
      return [CLEAR, closedColor(own)];
    case "range":
      return [CLEAR, faded(colors.start, 0.3)];
    case "flow":
      return [];
    case "visits":
      return ramp(own, 0.7);
    case "ground":
      return ramp(colors.expensive, 0.4);
    case "threat":
    case "traffic":
      return ramp(colors[kind], 0.55);
    case "exposure":
      return ramp(colors.threat, 0.36);
    case "clearance":
    case "claims":
    case "sectors":
      return ramp(colors[kind], 0.38);
  }
}

export const routeStroke = (points: ArrayLike<number>, color: string, colors: Palette): Stroke => ({
  kind: "stroke",
  points,
  color,
  width: { cells: 0.2, least: 2, most: 7 },
  halo: faded(colors.card, 0.85),
});

/** Spreads a population evenly over the width of a cell, by the golden ratio and its kin. */
const scatter = (index: number): Cell => [(((index * 0.7549) % 1) - 0.5) * 0.6, (((index * 0.5698) % 1) - 0.5) * 0.6];

/** Keeps agents who share a cell from hiding each other's routes. */
const lane = (agent: number): Cell => {
  const offset = [0, 0.22, -0.22, 0.11, -0.11][agent % 5] ?? 0;
  return [offset, offset];
};

/** A short arrow across the border between each pair of cells, as three strokes. */
function arrows(pairs: Line["cells"]): number[] {
  const cells = cellsOf(pairs);
  return cells.flatMap(([x, y], index) => {
    const to = index % 2 === 0 && cells[index + 1];
    if (!to) return [];
    const [dx, dy] = [to[0] - x, to[1] - y];
    const at = (along: number, aside = 0): Cell => [x + dx * along - dy * aside, y + dy * along + dx * aside];
    return [at(0.3), at(0.7), at(0.56, 0.11), at(0.7), at(0.56, -0.11), at(0.7)].flat();
  });
}

function lineShape({ role, index, cells: points }: Line, { colors, own, team }: Inks): Shape | Shape[] {
  const first: Cell = [points[0] ?? 0, points[1] ?? 0];
  const thin = { kind: "stroke", points, width: { cells: 0.09, least: 1.25, most: 3 } } as const;
  switch (role) {
    case "route":
      return team
        ? { ...routeStroke(points, teamColor(index, colors), colors), shift: lane(index) }
        : routeStroke(points, own, colors);
    case "plain":
      return { ...thin, color: faded(colors.ink, 0.4), dashed: true };
    case "plan":
      return { ...thin, color: teamColor(index, colors), shift: lane(index) };
    case "compared":
      return { ...routeStroke(points, colors[PROFILE_NAMES[index] ?? "ink"], colors), shift: lane(index + 1) };
    case "slot":
      return outline(first, teamColor(index, colors));
    case "track":
      return { ...thin, color: faded(colors.goal, 0.35) };
    case "region": {
      const hatch = ([x, y]: Cell): number[] => [
        x - 0.5,
        y + 0.5,
        x + 0.5,
        y - 0.5,
        x - 0.5,
        y,
        x,
        y - 0.5,
        x,
        y + 0.5,
        x + 0.5,
        y,
      ];
      return {
        ...thin,
        points: cellsOf(points).flatMap(hatch),
        pairs: true,
        color: colors.ink,
        width: { cells: 0.05, least: 1, most: 2 },
      };
    }
    // These two move, so the pane draws them.
    case "evader":
    case "pursuer":
      return [];
    case "trail":
      return { ...thin, color: own };
    case "optimum":
      return { ...thin, color: colors.astar, dashed: true };
    case "population":
      return { ...thin, color: faded(own, 0.22), width: { cells: 0, least: 1 }, hairline: true, shift: scatter(index) };
    case "front":
      return { ...thin, color: faded(own, 0.5), width: { cells: 0.05, least: 1, most: 2 }, shift: scatter(index) };
    case "pointed":
      return routeStroke(points, colors.ink, colors);
    case "scans":
      return { ...thin, color: faded(colors.ink, 0.4), pairs: true, width: { cells: 0.05, least: 1, most: 2 } };
    case "inconsistent":
      return { ...thin, points: arrows(points), color: colors.inconsistent, pairs: true };
    case "seed":
      return { ...thin, color: colors.greedy, shift: [0.2, 0.2] };
    case "parent":
      return {
        ...thin,
        color: index ? colors.secondParent : colors.firstParent,
        shift: index ? [0.27, 0.27] : [-0.27, -0.27],
      };
    case "cut":
      return outline(first, colors.ink);
    case "mutation":
      return { ...routeStroke(points, colors.goal, colors), halo: undefined };
    case "invalid": {
      const towards = (axis: 0 | 1): number => first[axis] + 0.4 * ((points[2 + axis] ?? 0) - first[axis]);
      return { kind: "disc", at: [towards(0), towards(1)], radius: { cells: 0.13, least: 1.5 }, fill: colors.ink };
    }
    case "current":
      return { ...outline(first, colors.card), fill: own };
    case "nearest":
      return outline(first, colors.goal);
  }
}

/** After an edit, and until the next frame comes, a line may run through a new wall. */
export function isClear({ role, cells }: Line, map: MapData): boolean {
  if (role === "invalid" || role === "track") return true;
  for (let index = 0; index < cells.length; index += 2) {
    const x = cells[index] ?? 0;
    if (x >= map.width || map.walls[(cells[index + 1] ?? 0) * map.width + x] !== 0) return false;
  }
  return true;
}

export const rastersOf = (frame: Frame | null, inks: Inks): Raster[] =>
  frame?.picture.layers.map((layer) => ({
    window: frame.picture.window,
    values: layer.values,
    colors: layerColors(layer, inks),
  })) ?? [];

export const shapesOf = (frame: Frame | null, map: MapData, inks: Inks): Shape[] =>
  frame?.picture.lines.filter((line) => isClear(line, map)).flatMap((line) => lineShape(line, inks)) ?? [];

export const reopenedKeys = ({ colors, own }: Inks): Key[] => [
  { label: "Reopened", color: colors.reopened, look: "fill" },
  { label: "Closed again", color: reopenedColor(own), look: "fill" },
];

export const deadEndKeys = ({ colors, own }: Inks): Key[] => [
  { label: "Reachable", color: closedColor(own), look: "fill" },
  { label: "Nearest to the goal", color: colors.goal, look: "ring" },
];
