// Draws strokes and marks on a canvas.
import type { Placement } from "./placement";
import { type Drawn, HALO, type Label, type Mark, measure, noseOf, type Polygons, type Stroke } from "./scene";
import type { Context } from "./surface";

/** A worker has none of the page's fonts, and some systems' default is too wide for a cell. */
const FONTS = "Inter, Helvetica, Arial, sans-serif";

/** Leaves out points that would add nothing: off the canvas, in line with their neighbours, or too near the last. */
function trace(context: Context, { points, pairs, shift = [0, 0] }: Stroke, at: Placement): void {
  const [left, top] = [at.left + (0.5 + shift[0]) * at.scale, at.top + (0.5 + shift[1]) * at.scale];
  let [lastX, lastY, lastSides] = [Number.NaN, Number.NaN, 0];
  context.beginPath();
  // A population has thousands of points a frame, so this loop allocates nothing and reads only within the list.
  for (let index = 0; index < points.length; index += 2) {
    const column = points[index] ?? 0;
    const row = points[index + 1] ?? 0;
    const x = left + column * at.scale;
    const y = top + row * at.scale;
    if (pairs) {
      if (index % 4) context.lineTo(x, y);
      else context.moveTo(x, y);
      continue;
    }
    if (index > 0 && index < points.length - 2) {
      const inLine =
        2 * column === (points[index - 2] ?? 0) + (points[index + 2] ?? 0) &&
        2 * row === (points[index - 1] ?? 0) + (points[index + 3] ?? 0);
      if (inLine || Math.abs(x - lastX) + Math.abs(y - lastY) < 2.5 * at.ratio) continue;
    }
    const sides = Number(x < 0) | (Number(x > at.width) << 1) | (Number(y < 0) << 2) | (Number(y > at.height) << 3);
    if (sides & lastSides) context.moveTo(x, y);
    else context.lineTo(x, y);
    lastX = x;
    lastY = y;
    lastSides = sides;
  }
}

function drawStroke(context: Context, stroke: Stroke, at: Placement): void {
  const width = measure(stroke.width, at.scale, at.ratio);
  trace(context, stroke, at);
  context.lineJoin = width > 2.5 * at.ratio ? "round" : "bevel";
  context.lineCap = stroke.dashed ? "butt" : "round";
  if (stroke.halo) {
    context.strokeStyle = stroke.halo;
    context.lineWidth = width + HALO * at.ratio;
    context.stroke();
  }
  if (stroke.dashed) context.setLineDash([3 * width, 2.2 * width]);
  context.strokeStyle = stroke.color;
  // Without a graphics chip, two strokes one pixel wide are far quicker than one of two pixels, and as dark.
  context.lineWidth = stroke.hairline ? 1 : width;
  for (let coats = stroke.hairline ? Math.round(width) : 1; coats > 0; coats--) context.stroke();
  if (stroke.dashed) context.setLineDash([]);
}

/** One path of thousands of polygons fills far more slowly than many short paths. */
const POLYGONS_A_PATH = 64;

function drawPolygons(context: Context, { points, corners, color }: Polygons, at: Placement): void {
  context.fillStyle = color;
  for (let first = 0, count = 2 * corners * POLYGONS_A_PATH; first < points.length; first += count) {
    context.beginPath();
    for (let index = first; index < Math.min(first + count, points.length); index += 2) {
      const x = at.left + ((points[index] ?? 0) + 0.5) * at.scale;
      const y = at.top + ((points[index + 1] ?? 0) + 0.5) * at.scale;
      if (index % (2 * corners)) context.lineTo(x, y);
      else context.moveTo(x, y);
    }
    context.fill();
  }
}

/** Its tip, a barb, the notch and the other barb: how far each is ahead of the middle and beside it, in radii. */
const ARROWHEAD = [
  [1, 0],
  [-0.8, 0.75],
  [-0.4, 0],
  [-0.8, -0.75],
] as const;

function drawAgent(
  context: Context,
  { at: cell, radius, heading = 0, fill = "#000", stroke }: Mark,
  at: Placement,
): void {
  const [x, y] = [at.left + (cell[0] + 0.5) * at.scale, at.top + (cell[1] + 0.5) * at.scale];
  const size = measure(radius, at.scale, at.ratio);
  const [across, down] = [size * Math.cos(heading), size * Math.sin(heading)];
  context.beginPath();
  for (const [ahead, aside] of ARROWHEAD)
    context.lineTo(x + ahead * across - aside * down, y + ahead * down + aside * across);
  context.closePath();
  context.strokeStyle = stroke ?? fill;
  // Of a rim one device pixel wide, which is by far the quickest to draw, enough shows round a small agent.
  context.lineWidth = size > 9 * at.ratio ? 3 * at.ratio : 1;
  context.lineJoin = "round";
  context.stroke();
  context.fillStyle = fill;
  context.fill();
}

function drawMark(context: Context, mark: Mark, at: Placement): void {
  const [x, y] = [at.left + (mark.at[0] + 0.5) * at.scale, at.top + (mark.at[1] + 0.5) * at.scale];
  const outer = measure(mark.radius, at.scale, at.ratio);
  const rim = mark.stroke ? Math.max(outer * (mark.rim ?? 0), 1.5 * at.ratio) : 0;
  const radius = Math.max(outer - rim / 2, 0);
  context.beginPath();
  context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, mark.kind === "disc" ? radius : radius / 3);
  if (mark.fill) {
    context.fillStyle = mark.fill;
    context.fill();
  }
  if (mark.stroke) {
    context.strokeStyle = mark.stroke;
    context.lineWidth = rim;
    context.stroke();
  }
  if (mark.facing !== undefined && mark.fill) {
    context.beginPath();
    for (const [across, down] of noseOf(mark.facing, outer)) context.lineTo(x + across, y + down);
    context.fill();
  }
  if (mark.label) {
    context.font = `700 ${outer * 1.15}px ${FONTS}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = mark.stroke ?? "#fff";
    context.fillText(mark.label, x, y + outer * 0.06);
  }
}

/** Setting a font is slow, and a search has three labels a cell, so they are drawn font by font. */
function drawLabels(context: Context, labels: Label[], at: Placement): void {
  const fontOf = ({ bold, size }: Label): string =>
    `${bold ? 700 : 400} ${measure(size, at.scale, at.ratio)}px ${FONTS}`;
  const fonts = labels.map(fontOf);
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    lineWidth: HALO * at.ratio,
    lineJoin: "round",
  });
  for (const font of new Set(fonts)) {
    context.font = font;
    for (const { at: cell, text, color, halo } of labels.filter((_, index) => fonts[index] === font)) {
      const place = [text, at.left + (cell[0] + 0.5) * at.scale, at.top + (cell[1] + 0.5) * at.scale] as const;
      context.fillStyle = color;
      context.strokeStyle = halo ?? color;
      if (halo) context.strokeText(...place);
      context.fillText(...place);
    }
  }
}

export function drawShapes(context: Context, shapes: Drawn[], at: Placement): void {
  const labels: Label[] = [];
  for (const shape of shapes) {
    if (shape.kind === "stroke") drawStroke(context, shape, at);
    else if (shape.kind === "polygons") drawPolygons(context, shape, at);
    else if (shape.kind === "label") labels.push(shape);
    else if (shape.heading === undefined) drawMark(context, shape, at);
    else drawAgent(context, shape, at);
  }
  if (labels.length > 0) drawLabels(context, labels, at);
}
