// What is drawn in and on cells: a search's values, arrows, and the places that a route must visit.

import { sameCell } from "../document/cells";
import type { Cell, Frame, MapData, Node, Settings } from "../engine/types";
import { faded } from "../render/color";
import type { Palette } from "../render/palette";
import { nodeRadius, spotOf } from "../render/projection";
import { samplesAcross } from "../render/sampling";
import { goalMark, type Label, numberedMark, outline, type Shape, type Stroke, startMark } from "../render/scene";
import type { Inks } from "./picture";

const MOST_ARROWS_ACROSS = 64;
const MOVES: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** The three lines of an arrow that points along `towards`, from and to these distances from a cell's centre. */
function arrow([x, y]: Cell, towards: Cell, from: number, to: number): number[] {
  const [across, down] = [towards[0] / Math.hypot(...towards), towards[1] / Math.hypot(...towards)];
  const barb = 0.35 * (to - from);
  const point = (along: number, aside: number): Cell => [
    x + across * along - down * aside,
    y + down * along + across * aside,
  ];
  return [point(from, 0), point(to - barb, 0.7 * barb), point(to - barb, -0.7 * barb)].flatMap((end) => [
    ...end,
    ...point(to, 0),
  ]);
}

const arrows = (points: number[], color: string): Stroke => ({
  kind: "stroke",
  points,
  pairs: true,
  placed: true,
  color,
  width: { cells: 0.035, least: 1, most: 2 },
});

function towards(map: MapData, from: Cell, to: Cell): Cell {
  const [[x, y], [toX, toY]] = [spotOf(map, from), spotOf(map, to)];
  return [toX - x, toY - y];
}

/** The cells that have values written in them. A graph writes its own beside its nodes. */
const notesOn = (map: MapData, frame: Frame | null): Node[] => (map.graph ? [] : (frame?.picture.notes ?? []));

const brief = new Intl.NumberFormat("en", { maximumSignificantDigits: 3, notation: "compact", signDisplay: "negative" })
  .format;

/** f in the middle, g above, h below, and an arrow to the parent. Without a heuristic there is only g. */
export function noteShapes(map: MapData, frame: Frame | null, colors: Palette, informed: boolean): Shape[] {
  const notes = notesOn(map, frame);
  const label = (at: Cell, text: string, cells: number, least: number): Label => ({
    kind: "label",
    at,
    text,
    size: { cells, least },
    color: colors.ink,
    halo: colors.card,
    placed: true,
  });
  const labels = ([x, y]: Cell, { g, h }: Node): Shape[] =>
    informed
      ? [
          label([x - 0.04, y - 0.3], `g ${brief(g)}`, 0.23, 10),
          { ...label([x, y], brief(g + h), 0.3, 12), bold: true },
          label([x + 0.04, y + 0.3], `h ${brief(h)}`, 0.23, 10),
        ]
      : [{ ...label([x, y], `g ${brief(g)}`, 0.27, 10.5), bold: true }];
  const parents = notes.flatMap(({ cell, parent }) =>
    parent ? arrow(spotOf(map, cell), towards(map, cell, parent), 0.38, 0.62) : [],
  );
  return notes.length > 0
    ? [arrows(parents, faded(colors.ink, 0.55)), ...notes.flatMap((node) => labels(spotOf(map, node.cell), node))]
    : [];
}

/** Where cells have values written in them, lines thin, a marker moves to a free corner, and a filled square hollows. */
export function clearOfNotes(map: MapData, shapes: Shape[], frame: Frame | null): Shape[] {
  const notes = notesOn(map, frame);
  return shapes.map((shape) => {
    if (shape.kind === "label" || notes.length === 0) return shape;
    if (shape.kind === "stroke") return { ...shape, width: { ...shape.width, most: 3 } };
    if (shape.placed || !notes.some(({ cell }) => sameCell(cell, shape.at))) return shape;
    if (shape.kind === "square")
      return shape.fill && shape.stroke && shape.rim
        ? { ...shape, fill: shape.stroke, stroke: shape.fill, rim: 0.16 }
        : shape;
    const [x, y] = spotOf(map, shape.at);
    return {
      ...shape,
      placed: true,
      at: [x + 0.33, y - (map.hex ? 0.1 : 0.33)],
      radius: { cells: 0.16, least: shape.label ? 8 : 6 },
    };
  });
}

/** Rings the cell that a line of the code is about, from outside, so as to hide none of its values. */
export const concernShapes = (cell: Cell | null, colors: Palette): Shape[] =>
  cell ? [{ ...outline(cell, colors.paper), radius: { cells: 0.56, least: 7 }, rim: 0.18 }] : [];

export function flowShapes(map: MapData, frame: Frame | null, { own }: Inks): Shape[] {
  const flow = frame?.picture.layers.find(({ kind }) => kind === "flow");
  if (!frame || !flow || map.graph || frame.picture.notes.length > 0) return [];
  const { window } = frame.picture;
  const [[columns, rows], points]: [Cell, number[]] = [samplesAcross(window), []];
  const every = Math.ceil(Math.max(columns, rows) / MOST_ARROWS_ACROSS);
  const reach = 0.3 * every * window.stride;
  for (let row = 0; row < rows; row += every) {
    for (let column = 0; column < columns; column += every) {
      // The value after the eight moves is a portal, whose own mark says where it leads.
      const move = MOVES[(flow.values[row * columns + column] ?? 0) - 1];
      if (!move) continue;
      const cell: Cell = [window.area.x + column * window.stride, window.area.y + row * window.stride];
      points.push(
        ...arrow(spotOf(map, cell), towards(map, cell, [cell[0] + move[0], cell[1] + move[1]]), -reach, reach),
      );
    }
  }
  return [arrows(points, own)];
}

/** Each watcher by its number and, unless it sees all round, the two edges of its view. */
export const watcherMarks = (map: MapData, { watch }: Settings, colors: Palette): Shape[] =>
  watch.watchers.flatMap(({ cell, range, facing, angle }, index): Shape[] => {
    const edge = (side: number): number[] => {
      const bearing = ((facing + (side * angle) / 2) * Math.PI) / 180;
      const [x, y] = spotOf(map, cell);
      return [x, y, x + Math.min(range, 2.5) * Math.cos(bearing), y + Math.min(range, 2.5) * Math.sin(bearing)];
    };
    const mark = { ...numberedMark(cell, String(index + 1), colors.threat, colors), kind: "square" as const };
    return angle < 360 ? [arrows([...edge(-1), ...edge(1)], colors.threat), mark] : [mark];
  });

/** Three digits would not fit in a mark. */
export const MOST_NUMBERED_STOPS = 99;

/** A stop is a light disc with its number, unlike a waypoint. Cities have names, so they are dots, as many stops are. */
export function stopMarks(map: MapData, { tour: { stops } }: Settings, { ink, card }: Palette): Shape[] {
  if (stops.length <= MOST_NUMBERED_STOPS && !map.graph?.metric) {
    const radius = { cells: 0.5, least: 6.5, most: 14 };
    return stops.map((at, index) => ({ kind: "disc", at, radius, fill: card, stroke: ink, label: String(index + 1) }));
  }
  const radius = map.graph?.metric ? nodeRadius(map.graph) : { cells: 0.28, least: 2, most: 7 };
  return stops.map((cell) => ({ kind: "disc", placed: true, at: spotOf(map, cell), radius, fill: ink }));
}

export const unreachedMark = (map: MapData, cell: Cell, colors: Palette): Shape => ({
  kind: "disc",
  placed: true,
  at: spotOf(map, cell),
  radius: { cells: 1, least: 16 },
  stroke: colors.threat,
  rim: 0.2,
});

export function routeMarks(
  { start, goal, route, movement: { size } }: Settings,
  colors: Palette,
  hasGoal = true,
): Shape[] {
  const footprint = ([x, y]: Cell, stroke: string): Shape => ({
    kind: "square",
    at: [x + (size - 1) / 2, y + (size - 1) / 2],
    radius: { cells: size / 2, least: 1 },
    stroke,
    fill: faded(stroke, 0.15),
  });
  return [
    ...(size > 1 ? [footprint(start, colors.start)] : []),
    ...(size > 1 && hasGoal ? [footprint(goal, colors.goal)] : []),
    ...route.waypoints.map((cell, index) => numberedMark(cell, String(index + 1), colors.ink, colors)),
    startMark(start, colors),
    ...[...(hasGoal ? [goal] : []), ...route.goals].map((cell) => goalMark(cell, colors)),
  ];
}
