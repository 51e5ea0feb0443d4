// What to draw, apart from how: a canvas and a file can both be made from it. Lengths are in cells.
import type { Cell, MapData, Node, Rect, Window } from "../engine/types";
import { faded } from "./color";
import type { Palette } from "./palette";
import type { Size } from "./placement";
import type { Relief } from "./relief";

/** A value for each sampled cell of a window, and the colour of each value. */
export interface Raster {
  window: Window;
  values: Uint8Array;
  colors: string[];
  /** Whether it blends between cells. */
  smooth?: boolean;
  /** Whether it marks out sets of cells, such as the open and the closed, as against a quantity. */
  sets?: boolean;
  /** Whether it fills only the rim of each cell. */
  rims?: boolean;
}

/** The width of that rim, in cells. */
export const RIM = 0.2;

/** A length that follows the zoom, within limits in CSS pixels. */
export interface Length {
  cells: number;
  least: number;
  most?: number;
}

interface Located {
  /** Its points are places in the drawing, as `spotOf` gives them. Otherwise they are cells, whatever their shape. */
  placed?: boolean;
}

export interface Stroke extends Located {
  kind: "stroke";
  /** Cell centres, flat: x, y, x, y. */
  points: ArrayLike<number>;
  color: string;
  width: Length;
  dashed?: boolean;
  /** One of a crowd of faint lines, which a canvas may draw one device pixel wide. */
  hairline?: boolean;
  /** The points are the two ends of each of many separate lines. */
  pairs?: boolean;
  /** A rim in this colour parts it from what lies under it. */
  halo?: string;
  /** Shifts it, so that routes through the same cells do not hide each other. */
  shift?: Cell;
}

/** How much wider than its line a halo is, in CSS pixels. */
export const HALO = 3;

export interface Mark extends Located {
  kind: "disc" | "square";
  at: Cell;
  radius: Length;
  fill?: string;
  stroke?: string;
  /** The outline's share of the radius. */
  rim?: number;
  label?: string;
  /** On a graph, these have looks of their own. */
  role?: "start" | "goal" | "current";
  /** An agent on the move is an arrowhead that points this way, in radians clockwise from east. */
  heading?: number;
  /** A unit keeps its disc and its label, and has a nose that points this way. */
  facing?: number;
}

/** The three corners of a nose, from the middle of a disc of this radius. */
export const noseOf = (facing: number, radius: number): Cell[] =>
  [-1, 0, 1].map((side) => {
    const [angle, reach] = [facing + 0.62 * side, radius * (side ? 0.8 : 1.36)];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });

export interface Label extends Located {
  kind: "label";
  at: Cell;
  text: string;
  size: Length;
  bold?: boolean;
  color: string;
  halo?: string;
}

export type Shape = Stroke | Mark | Label;

/** Many filled polygons of one colour, such as hexagons or arrowheads. */
export interface Polygons {
  kind: "polygons";
  /** Their corners, flat, so many to each. */
  points: number[];
  corners: number;
  color: string;
}

/** What is drawn has been placed. */
export type Drawn = Shape | Polygons;

/** The nodes that a search has reached, and how a graph is to show them. */
export interface Reached {
  nodes: Node[];
  /** Whether the search has a heuristic, and whether that is the graph's table of h. */
  informed: boolean;
  hasTable: boolean;
  /** Of the search tree. */
  color: string;
}

/** One entry of a legend. */
export interface Key {
  label: string;
  color: string;
  look: "fill" | "line" | "dashed" | "ring" | "dot" | "ramp" | "hatch" | "scale";
}

export interface Scene {
  map: MapData;
  relief?: Relief | null;
  colors: Palette;
  rasters: Raster[];
  shapes: Shape[];
  reached?: Reached;
}

/** A scene with its map turned into rasters. A raster that is `null` is the same as in the drawing before. */
export interface Drawing {
  /** The columns and rows that the rasters cover, and where the first cell lies. Hexagons' rows are closer than 1. */
  size: Size;
  firstCell: Rect;
  /** Whether cells are drawn with gaps between them. */
  tiled: boolean;
  colors: Palette;
  rasters: (Raster | null)[];
  shapes: Drawn[];
}

export const measure = ({ cells, least, most = Infinity }: Length, scale: number, ratio: number): number =>
  Math.max(Math.min(cells * scale, most * ratio), least * ratio);

/** Colours for a layer of quantities. The square root lets small ones show. */
export const ramp = (color: string, strongest = 0.85): string[] =>
  Array.from({ length: 256 }, (_, value) => faded(color, strongest * Math.sqrt(value / 255)));

export const startMark = (at: Cell, colors: Palette): Mark => ({
  kind: "disc",
  at,
  radius: { cells: 0.42, least: 5.5 },
  fill: colors.start,
  role: "start",
});

export const goalMark = (at: Cell, colors: Palette): Mark => ({
  ...startMark(at, colors),
  fill: colors.card,
  stroke: colors.goal,
  rim: 0.5,
  role: "goal",
});

export const outline = (at: Cell, stroke: string): Mark => ({
  kind: "square",
  at,
  radius: { cells: 0.5, least: 4 },
  stroke,
  rim: 0.22,
});

export const numberedMark = (at: Cell, label: string, fill: string, colors: Palette): Mark => ({
  kind: "disc",
  at,
  radius: { cells: 0.5, least: 8, most: 16 },
  fill,
  stroke: colors.card,
  label,
});

/** A mark for one cell, made to fill a unit's square. */
export function atSize(mark: Mark, size: number): Mark {
  const [{ at, radius }, shift] = [mark, (size - 1) / 2];
  return size === 1
    ? mark
    : {
        ...mark,
        at: [at[0] + shift, at[1] + shift],
        radius: { cells: radius.cells * size, least: 1.25 * radius.least },
        rim: mark.rim && mark.rim / size,
      };
}

/** Round a place in the drawing. */
export const circle = ([x, y]: Cell, radius: number, color: string): Stroke => ({
  kind: "stroke",
  points: Array.from({ length: 97 }, (_, step) => [
    x + radius * Math.cos((step * Math.PI) / 48),
    y + radius * Math.sin((step * Math.PI) / 48),
  ]).flat(),
  color,
  width: { cells: 0, least: 1.5 },
  dashed: true,
  placed: true,
});

/** The point a fraction of the way along a flat list of cells. The moves in `hops` are jumps. */
export function along(points: ArrayLike<number>, fraction: number, hops: number[] = []): Cell {
  const exact = fraction * (points.length / 2 - 1);
  const position = hops.includes(Math.floor(exact)) ? Math.round(exact) : exact;
  const [from, to] = [2 * Math.floor(position), 2 * Math.ceil(position)];
  const blend = (axis: number): number => {
    const first = points[from + axis] ?? 0;
    return first + ((points[to + axis] ?? 0) - first) * (position % 1);
  };
  return [blend(0), blend(1)];
}
