// Draws strokes and marks on a canvas.
import type { Placement } from "./placement";
import { type Label, type Mark, measure, type Shape, type Stroke } from "./scene";
import type { Context } from "./surface";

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
    context.lineWidth = width + 2.5 * at.ratio;
    context.stroke();
  }
  if (stroke.dashed) context.setLineDash([3 * width, 2.2 * width]);
  context.strokeStyle = stroke.color;
  // Without a graphics chip, two strokes one pixel wide are far quicker than one of two pixels, and as dark.
  context.lineWidth = stroke.hairline ? 1 : width;
  for (let coats = stroke.hairline ? Math.round(width) : 1; coats > 0; coats--) context.stroke();
  if (stroke.dashed) context.setLineDash([]);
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
  if (mark.label) {
    context.font = `700 ${outer * 1.15}px Inter, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = mark.stroke ?? "#fff";
    context.fillText(mark.label, x, y + outer * 0.06);
  }
}

function drawLabel(context: Context, { at: [x, y], text, size, color, halo }: Label, at: Placement): void {
  const place = [text, at.left + (x + 0.5) * at.scale, at.top + (y + 0.5) * at.scale] as const;
  Object.assign(context, {
    font: `${halo ? 700 : 400} ${size * at.scale}px Inter, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  Object.assign(context, { fillStyle: color, strokeStyle: halo, lineWidth: 3 * at.ratio, lineJoin: "round" });
  if (halo) context.strokeText(...place);
  context.fillText(...place);
}

export function drawShapes(context: Context, shapes: Shape[], at: Placement): void {
  for (const shape of shapes) {
    if (shape.kind === "stroke") drawStroke(context, shape, at);
    else if (shape.kind === "label") drawLabel(context, shape, at);
    else drawMark(context, shape, at);
  }
}
