// Draws a scene on a canvas. Cell layers are images, scaled, so the cost follows the screen and not the map.
import type { Placement, Size } from "./camera";
import { pixel } from "./color";
import { samplesAcross } from "./sampling";
import type { Drawing, Raster } from "./scene";
import { drawShapes } from "./shapes";
import { type Context, newSurface, resize } from "./surface";

/** In CSS pixels: smaller cells touch, and larger ones get gaps, then round corners. */
const GAPS_FROM = 7;
const CORNERS_FROM = 11;

/** Paints a raster on `surface`, a pixel a sample. */
export function imageOf({ window, values, colors }: Raster, surface = newSurface(1, 1)): Context {
  const [columns, rows] = samplesAcross(window);
  const image = new ImageData(Math.max(columns, 1), Math.max(rows, 1));
  const [pixels, table] = [new Uint32Array(image.data.buffer), Uint32Array.from(colors, pixel)];
  for (let index = 0; index < values.length; index++) pixels[index] = table[values[index] ?? 0] ?? 0;
  resize(surface, image.width, image.height);
  surface.putImageData(image, 0, 0);
  return surface;
}

function drawGaps(context: Context, map: Size, at: Placement, color: string): void {
  const cell = at.scale / at.ratio;
  if (cell < GAPS_FROM) return;
  const edges = (offset: number, room: number, cells: number): number[] => {
    const first = Math.max(0, Math.floor(-offset / at.scale));
    const length = Math.min(cells, Math.ceil((room - offset) / at.scale)) - first + 1;
    return Array.from({ length }, (_, index) => Math.round(offset + (first + index) * at.scale));
  };
  const [columns, rows] = [edges(at.left, at.width, map.width), edges(at.top, at.height, map.height)];
  const gap = Math.max(1, Math.round(at.scale / 26));
  const before = Math.floor(gap / 2);
  context.fillStyle = color;
  for (const x of columns) context.fillRect(x - before, 0, gap, at.height);
  for (const y of rows) context.fillRect(0, y - before, at.width, gap);
  if (cell < CORNERS_FROM) return;
  // One crossing is drawn, then stamped: what four round corners leave uncovered.
  const radius = Math.round(at.scale * 0.17);
  const side = 2 * radius + gap;
  const [crossing, strip] = [newSurface(side, side), newSurface(at.width, side)];
  crossing.fillStyle = color;
  crossing.fillRect(0, 0, side, side);
  crossing.globalCompositeOperation = "destination-out";
  for (const x of [0, side])
    for (const y of [0, side]) crossing.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
  crossing.fill();
  for (const x of columns) strip.drawImage(crossing.canvas, x - before - radius, 0);
  for (const y of rows) context.drawImage(strip.canvas, 0, y - before - radius);
}

/** Keeps the images of one canvas between frames, and remakes only those whose raster is new. */
export class Painter {
  #images: { raster: Raster; image: Context }[] = [];

  paint(context: Context, { size, tiled, colors, rasters, shapes }: Drawing, at: Placement): void {
    resize(context, at.width, at.height);
    context.fillStyle = colors.backdrop;
    context.fillRect(0, 0, at.width, at.height);
    context.save();
    context.beginPath();
    context.rect(at.left, at.top, Math.round(size.width * at.scale), Math.round(size.height * at.scale));
    context.clip();
    context.fillStyle = colors.ground;
    context.fill();
    rasters.forEach((raster, order) => {
      const kept = this.#images[order];
      const current = raster ? { raster, image: imageOf(raster, kept?.image) } : kept;
      if (!current) return;
      this.#images[order] = current;
      const [{ area, stride }, image] = [current.raster.window, current.image.canvas];
      const side = stride * at.scale;
      context.imageSmoothingEnabled = current.raster.smooth === true;
      context.drawImage(
        image,
        at.left + area.x * at.scale,
        at.top + area.y * at.scale,
        image.width * side,
        image.height * side,
      );
    });
    context.restore();
    if (tiled) drawGaps(context, size, at, colors.card);
    drawShapes(context, shapes, at);
  }
}
