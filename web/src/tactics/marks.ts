// What the Tactics view draws besides a frame's own lines: circles, agents and ranks.

import { union } from "../document/cells";
import { footprint } from "../document/units";
import { endsInUse } from "../editing/handles";
import { BEHAVIOURS, uses } from "../engine/methods";
import type { Cell, Frame, MapData, Rect, Ring, Settings, TacticDetail } from "../engine/types";
import { faded } from "../render/color";
import type { Palette } from "../render/palette";
import { spotOf } from "../render/projection";
import { atSize, circle, goalMark, numberedMark, type Shape, startMark } from "../render/scene";
import { looksOf } from "./units";

const MOST_RANKS = 9;

export const detailOf = (frame: Frame | null): TacticDetail | null =>
  frame?.report.detail.kind === "tactic" ? frame.report.detail : null;

function ringShapes(target: Cell, { inner, outer, bearings }: Ring, colors: Palette): Shape[] {
  const sorted = bearings.map((angle) => (angle + 4 * Math.PI) % (2 * Math.PI)).sort((a, b) => a - b);
  const borders = sorted.map((angle, index) => (angle + (sorted[index + 1] ?? (sorted[0] ?? 0) + 2 * Math.PI)) / 2);
  const spoke = (angle: number): number[] =>
    [inner, outer].flatMap((radius) => [target[0] + radius * Math.cos(angle), target[1] + radius * Math.sin(angle)]);
  const rim = circle(target, outer, faded(colors.ink, 0.6));
  const spokes = { ...rim, points: borders.length > 1 ? borders.flatMap(spoke) : [], pairs: true };
  return inner > 0 ? [rim, spokes, circle(target, inner, colors.goal)] : [rim, spokes];
}

/** A frame marks two corners of each block that a unit is sent to, and these join them. */
function blockShapes({ tactics: { agents, crowd } }: Settings, tick: number, colors: Palette): Shape[] {
  const given = crowd.errands.filter((errand) => errand.tick <= tick);
  const current = new Set(agents.flatMap((_, place) => given.findLast(({ units }) => units.includes(place)) ?? []));
  return [...current].flatMap(({ command, to, corner, target }) =>
    command === "go" && corner && target === null ? frameShape(union(footprint(to), footprint(corner)), colors) : [],
  );
}

export function fixedShapes(map: MapData, frame: Frame | null, settings: Settings, colors: Palette): Shape[] {
  const [{ behaviour, agents, threats }, detail] = [settings.tactics, detailOf(frame)];
  const shapes: Shape[] = detail?.ring ? ringShapes(spotOf(map, detail.ring.target), detail.ring, colors) : [];
  if (detail?.score.behaviour === "traffic") {
    const ranked = detail.score.regions.slice(0, MOST_RANKS);
    shapes.push(...ranked.map(({ cell }, rank) => numberedMark(cell, String(rank + 1), colors.ink, colors)));
  }
  if (behaviour === "crowd" && frame) shapes.push(...blockShapes(settings, frame.report.step, colors));
  if (behaviour === "flee") {
    for (const { cell, radius } of threats)
      shapes.push(circle(spotOf(map, cell), radius, colors.threat), numberedMark(cell, "!", colors.threat, colors));
  }
  if (BEHAVIOURS[behaviour].honours.includes("agents")) {
    // Where units move, these are only where they set off.
    const opacity = uses(behaviour, "timeline") && frame ? 0.3 : 1;
    shapes.push(
      ...looksOf(settings, colors).map(({ color, size }, agent) =>
        atSize(numberedMark(agents[agent] ?? [0, 0], String(agent + 1), faded(color, opacity), colors), size),
      ),
    );
  }
  return [
    ...shapes,
    ...endsInUse(settings).map((end) => (end === "start" ? startMark : goalMark)(settings[end], colors)),
  ];
}

export function frameShape({ x, y, width, height }: Rect, colors: Palette): Shape {
  const [left, top, right, bottom] = [x - 0.5, y - 0.5, x + width - 0.5, y + height - 0.5];
  const points = [left, top, right, top, right, bottom, left, bottom, left, top];
  return { kind: "stroke", points, color: colors.ink, width: { cells: 0, least: 1.5 }, dashed: true };
}
