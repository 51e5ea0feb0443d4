// The two pictures of one step: the program's cells, and the search's.
import { clearOfNotes, noteShapes, routeMarks } from "../canvas/annotations";
import { closedColor, type Inks, rastersOf, reopenedKeys, shapesOf, treeColor } from "../canvas/picture";
import { onMap } from "../document/cells";
import { aspectOf, centreOf, extentOf } from "../document/geometry";
import { usesHeuristic } from "../engine/methods";
import type { Cell, Frame, MapData, Window } from "../engine/types";
import { nodeAt } from "../graph/names";
import type { Palette } from "../render/palette";
import { type Placement, place } from "../render/placement";
import { samplesAcross } from "../render/sampling";
import { type Key, type Mark, outline, type Raster, type Scene } from "../render/scene";
import { WHOLE_MAP } from "../ui/camera";
import type { Checked } from "./checking";

export interface Picture {
  scene: Scene;
  keys: Key[];
}

const CELLS_IN_CLOSE_UP = 9;

/** The whole map in so much room, in CSS pixels, or else a close-up of one cell. */
export function placementOf(map: MapData, room: { width: number; height: number }, near?: Cell | null): Placement {
  const width = near ? room.width : Math.min(room.width, room.height * aspectOf(map));
  const height = near ? Math.min(room.height, width) : width / aspectOf(map);
  const size = { width: Math.ceil(width * devicePixelRatio), height: Math.ceil(height * devicePixelRatio) };
  if (!near) return place(WHOLE_MAP, map, size, devicePixelRatio);
  const [[x, y], drawn] = [centreOf(map, near), extentOf(map)];
  const zoom = Math.max(size.width / CELLS_IN_CLOSE_UP / place(WHOLE_MAP, map, size, 1).scale, 1);
  const camera = { x: (x - drawn.x) / drawn.width, y: (y - drawn.y) / drawn.height, zoom };
  return place(camera, map, size, devicePixelRatio);
}

/** What each side expands at a step, if it has not ended. */
export function cellsAt({ cells, first_difference: difference }: Checked, step: number): (Cell | null)[] {
  return step === difference?.step ? [difference.theirs, difference.ours] : Array(2).fill(cells[step - 1] ?? null);
}

/** At the first difference, a ring round each side's cell. They differ in size as well as in colour. */
function ringsAt(checked: Checked, step: number, { paper, ink }: Palette): { marks: Mark[]; keys: Key[] } {
  const { theirs, ours } = (step === checked.first_difference?.step && checked.first_difference) || {};
  const rings = [
    { cell: theirs, label: "The trace's choice", color: paper, radius: { cells: 0.62, least: 11 } },
    { cell: ours, label: "The search's choice", color: ink, radius: { cells: 0.54, least: 7 } },
  ].flatMap(({ cell, ...ring }) => (cell && onMap(checked.scenario.map, cell) ? { cell, ...ring } : []));
  return {
    marks: rings.map(({ cell, color, radius }) => ({ ...outline(cell, color), radius, rim: 0.2 })),
    keys: rings.map(({ label, color }) => ({ label, color, look: "ring" })),
  };
}

function rasterOf(cells: Cell[], window: Window, color: string): Raster {
  const [{ area, stride }, [columns, rows]] = [window, samplesAcross(window)];
  const values = new Uint8Array(columns * rows);
  for (const [x, y] of cells) {
    const [column, row] = [Math.floor((x - area.x) / stride), Math.floor((y - area.y) / stride)];
    if (column >= 0 && column < columns && row >= 0 && row < rows) values[row * columns + column] = 1;
  }
  return { window, values, colors: ["#00000000", color], sets: true };
}

/** A trace says nothing of its open list or its values, so none are drawn. */
export function theirPicture(checked: Checked, step: number, window: Window, { colors, own }: Inks): Picture {
  const [{ map, settings }, rings, current] = [
    checked.scenario,
    ringsAt(checked, step, colors),
    checked.cells[step - 1],
  ];
  const marks: Mark[] =
    current && onMap(map, current) ? [{ ...outline(current, colors.card), fill: own, role: "current" }] : [];
  return {
    scene: {
      map,
      colors,
      rasters: [rasterOf(checked.cells.slice(0, step), window, closedColor(own))],
      shapes: [...marks, ...routeMarks(settings, colors), ...rings.marks],
      reached: { nodes: [], informed: false, hasTable: false, color: own },
    },
    keys: [
      { label: "Expanded", color: closedColor(own), look: "fill" },
      { label: "Current", color: own, look: "fill" },
      ...rings.keys,
    ],
  };
}

export function ourPicture(checked: Checked, step: number, frame: Frame, inks: Inks): Picture {
  const [{ map, settings }, { colors, own }, { detail, status }] = [checked.scenario, inks, frame.report];
  const [informed, rings] = [usesHeuristic(settings[checked.side].method), ringsAt(checked, step, colors)];
  const hasTable = map.graph?.h_goal === nodeAt(map, settings.goal)?.name;
  // A formula's faults are another matter.
  const { layers, lines } = frame.picture;
  const picture = {
    ...frame.picture,
    layers: layers.filter(({ kind }) => kind === "search" || kind === "reachable"),
    lines: lines.filter(({ role }) => role === "current" || role === "route"),
  };
  const drawn = { ...frame, picture };
  const keys: Key[] = [
    { label: "Open", color: colors.open, look: "fill" },
    { label: "Expanded", color: closedColor(own), look: "fill" },
    { label: "Current", color: own, look: "fill" },
  ];
  if (detail.kind === "search" && detail.reopened !== null) keys.push(...reopenedKeys(inks));
  if (status === "found") keys.push({ label: "Route", color: own, look: "line" });
  if (map.graph) keys.push({ label: "Search tree", color: treeColor(own), look: "line" });
  return {
    scene: {
      map,
      colors,
      rasters: rastersOf(drawn, inks),
      shapes: [
        ...clearOfNotes(map, [...shapesOf(drawn, map, inks), ...routeMarks(settings, colors)], drawn),
        ...rings.marks,
        ...noteShapes(map, drawn, colors, informed),
      ],
      reached: { nodes: picture.notes, informed, hasTable, color: treeColor(own) },
    },
    keys: [...keys, ...rings.keys],
  };
}
