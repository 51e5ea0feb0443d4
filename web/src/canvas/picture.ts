// Gives the layers and lines of a frame their colours, and names them for the legend.

import { cellsOf } from "../document/cells";
import type { Cell, EdgeSource, Frame, Layer, Line, MapData, ProfileName } from "../engine/types";
import { blend, faded } from "../render/color";
import { type ColorName, type Palette, teamColor } from "../render/palette";
import { spotOf, spotsOf } from "../render/projection";
import {
  along,
  atSize,
  type Key,
  numberedMark,
  outline,
  type Raster,
  ramp,
  type Shape,
  type Stroke,
} from "../render/scene";
import type { Traveller } from "./walk";

export const PROFILE_NAMES: ProfileName[] = ["walker", "vehicle", "archer", "scout"];

/** Where an edge of a child's tour came from, in the core's order. */
export const EDGE_SOURCES: { source: EdgeSource; label: string; ink: ColorName }[] = [
  { source: "both", label: "Both parents", ink: "muted" },
  { source: "first", label: "Parent A", ink: "firstParent" },
  { source: "second", label: "Parent B", ink: "secondParent" },
  { source: "crossover", label: "New in crossover", ink: "paper" },
  { source: "mutation", label: "Mutation", ink: "goal" },
];

const CLEAR = "#00000000";

export interface AgentLook {
  color: string;
  /** The side of the square that it fills. */
  size: number;
  flies: boolean;
}

/** `own` is the colour of the algorithm that made the frame. */
export interface Inks {
  colors: Palette;
  own: string;
  /** Whether each route is an agent's, in that agent's colour. */
  team?: boolean;
  /** A crowd's, whose lines take their colours and run through their middles. */
  agents?: AgentLook[];
}

export const closedColor = (own: string): string => faded(own, 0.24);
export const treeColor = (own: string): string => faded(own, 0.4);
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
  halo: colors.card,
});

/** Spreads a population evenly over the width of a cell, by the golden ratio and its kin. */
const scatter = (index: number): Cell => [(((index * 0.7549) % 1) - 0.5) * 0.6, (((index * 0.5698) % 1) - 0.5) * 0.6];

/** Keeps agents who share a cell from hiding each other's routes. */
const lane = (agent: number): Cell => {
  const offset = [0, 0.22, -0.22, 0.11, -0.11][agent % 5] ?? 0;
  return [offset, offset];
};

/** A short arrow across the border between each pair of cells, as three strokes. */
function arrows(pairs: ArrayLike<number>): number[] {
  const cells = cellsOf(pairs);
  return cells.flatMap(([x, y], index) => {
    const to = index % 2 === 0 && cells[index + 1];
    if (!to) return [];
    const [dx, dy] = [to[0] - x, to[1] - y];
    // On a graph's long edge, the head stays small.
    const head = Math.min(2.5 / Math.hypot(dx, dy), 1);
    const at = (along: number, aside = 0): Cell => [x + dx * along - dy * aside, y + dy * along + dx * aside];
    const barb = (side: number): Cell => at(0.7 - 0.14 * head, side * 0.11 * head);
    return [at(0.3), at(0.7), barb(1), at(0.7), barb(-1), at(0.7)].flat();
  });
}

/** A parent's route runs beside its child's. A gives the beginning and B the end, so that is where their letters are. */
function parentShapes(map: MapData, index: number, points: Line["cells"], colors: Palette): Shape[] {
  const [color, aside] = [index ? colors.secondParent : colors.firstParent, index ? 0.28 : -0.28];
  const [x, y] = along(spotsOf(map, points), index ? 0.8 : 0.2);
  const letter = numberedMark([x + 1.6 * aside, y + 1.6 * aside], index ? "B" : "A", color, colors);
  return [
    { ...routeStroke(points, color, colors), width: { cells: 0.13, least: 1.5, most: 5 }, shift: [aside, aside] },
    { ...letter, placed: true, radius: { cells: 0.4, least: 8, most: 12 } },
  ];
}

function cutShapes(map: MapData, cell: Cell, { ink, card }: Palette): Shape[] {
  const [x, y] = spotOf(map, cell);
  const size = { cells: 0.3, least: 13, most: 16 };
  return [
    { ...outline(cell, ink), radius: { cells: 0.55, least: 6 } },
    {
      kind: "label",
      placed: true,
      at: [x, y + (y > 0.5 ? -0.9 : 0.9)],
      text: "cut",
      size,
      bold: true,
      color: ink,
      halo: card,
    },
  ];
}

function lineShape(
  { role, index, cells: points }: Line,
  { colors, own, team, agents }: Inks,
  map: MapData,
): Shape | Shape[] {
  const first: Cell = [points[0] ?? 0, points[1] ?? 0];
  const thin = { kind: "stroke", points, width: { cells: 0.09, least: 1.25, most: 3 } } as const;
  // No one colour shows on every kind of ground.
  const thinRoute = map.costs ? { ...thin, halo: colors.card } : thin;
  const { color: agentColor = teamColor(index, colors), size = 1 } = agents?.[index] ?? {};
  const middle = (size - 1) / 2;
  switch (role) {
    case "route":
      return team
        ? { ...routeStroke(points, teamColor(index, colors), colors), shift: lane(index) }
        : routeStroke(points, own, colors);
    case "plain":
      return { ...thinRoute, color: faded(colors.ink, 0.4), dashed: true };
    case "plan":
      return { ...thinRoute, color: agentColor, shift: agents ? [middle, middle] : lane(index) };
    case "compared":
      return { ...routeStroke(points, colors[PROFILE_NAMES[index] ?? "ink"], colors), shift: lane(index + 1) };
    case "slot":
      return atSize(outline(first, agentColor), size);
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
        points: cellsOf(spotsOf(map, points)).flatMap(hatch),
        placed: true,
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
      return { ...thinRoute, color: own };
    case "optimum":
      return { ...thinRoute, color: colors.astar, dashed: true };
    case "population":
      return { ...thin, color: faded(own, 0.17), width: { cells: 0, least: 1 }, hairline: true, shift: scatter(index) };
    case "shared":
      return {
        ...thin,
        pairs: true,
        color: faded(own, 0.14 + 0.03 * index),
        width: { cells: 0, least: 0.8 + 0.2 * index },
      };
    case "inherited": {
      const leg = routeStroke(points, colors[EDGE_SOURCES[index]?.ink ?? "ink"], colors);
      // What both parents have is thin, so that the differences stand out.
      return index === 0 ? { ...thin, color: leg.color } : { ...leg, width: { cells: 0.26, least: 3.5, most: 8 } };
    }
    case "front":
      return { ...thin, color: faded(own, 0.5), width: { cells: 0.05, least: 1, most: 2 }, shift: scatter(index) };
    case "pointed":
      return routeStroke(points, colors.ink, colors);
    case "scans":
      return { ...thin, color: faded(colors.ink, 0.4), pairs: true, width: { cells: 0.05, least: 1, most: 2 } };
    case "inconsistent":
      return { ...thin, points: arrows(spotsOf(map, points)), placed: true, color: colors.inconsistent, pairs: true };
    case "seed":
      return { ...thinRoute, color: colors.greedy, shift: [0.2, 0.2] };
    case "parent":
      return parentShapes(map, index, points, colors);
    case "cut":
      return cutShapes(map, first, colors);
    case "mutation":
      return { ...routeStroke(points, colors.goal, colors), width: { cells: 0.4, least: 4, most: 14 } };
    case "invalid": {
      const [from, to] = [spotOf(map, first), spotOf(map, [points[2] ?? 0, points[3] ?? 0])];
      return {
        kind: "disc",
        placed: true,
        at: along([...from, ...to], 0.4),
        radius: { cells: 0.1, least: 1.5 },
        fill: colors.ink,
      };
    }
    case "current":
      return { ...outline(first, colors.card), fill: own, role: "current" };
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
    sets: layer.kind === "search" || layer.kind === "reachable",
  })) ?? [];

export function shapesOf(frame: Frame | null, map: MapData, inks: Inks): Shape[] {
  // A crowd's goal may be a wall, and some of its units fly.
  const crossesWalls = ({ role, index }: Line): boolean | undefined =>
    inks.agents && (role === "slot" || inks.agents[index]?.flies);
  const lines = frame?.picture.lines.filter((line) => crossesWalls(line) || isClear(line, map)) ?? [];
  const has = (wanted: Line["role"]): boolean => lines.some(({ role }) => role === wanted);
  // The optimum would pass for a third parent, and a child's legs are the whole of its tour.
  const hidden = has("parent") ? "optimum" : has("inherited") ? "route" : null;
  const drawn = lines.filter(({ role }) => role !== hidden);
  if (hidden === "route") drawn.sort((a, b) => a.index - b.index);
  const shapes = drawn.flatMap((line) => lineShape(line, inks, map));
  const isLettered = (shape: Shape): boolean => shape.kind === "label" || "label" in shape;
  return [...shapes.filter((shape) => !isLettered(shape)), ...shapes.filter(isLettered)];
}

/** Who walks a frame's routes: the best or the chosen one, and behind it the rest of its population. */
export function travellersOf(frame: Frame | null, map: MapData, { colors, own }: Inks): Traveller[] {
  const lines = frame?.picture.lines.filter(({ role }) => role === "route" || role === "population") ?? [];
  const leader = lines.find(({ role }) => role === "route");
  const [strong, pale] = [blend(own, colors.ink, 0.15), blend(own, colors.card, 0.1)];
  return lines
    .filter((line) => (line.role === "route" || line.index !== leader?.index) && isClear(line, map))
    .map(({ role, index, cells: points }) =>
      role === "route" ? { points, color: strong } : { points, color: pale, follower: true, shift: scatter(index) },
    );
}

export const reopenedKeys = ({ colors, own }: Inks): Key[] => [
  { label: "Reopened", color: colors.reopened, look: "fill" },
  { label: "Closed again", color: reopenedColor(own), look: "fill" },
];

export const deadEndKeys = ({ colors, own }: Inks): Key[] => [
  { label: "Reachable", color: closedColor(own), look: "fill" },
  { label: "Nearest to the goal", color: colors.goal, look: "ring" },
];
