// Draws a scene on a canvas. Cell layers are images, scaled, so the cost follows the screen and not the map.

import { pixel } from "./color";
import { Gaps } from "./gaps";
import type { Placement } from "./placement";
import { samplesAcross } from "./sampling";
import { type Drawing, type Raster, RIM } from "./scene";
import { drawShapes } from "./shapes";
import { type Context, newSurface, resize } from "./surface";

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

/** Draws an image of a raster at its place on the map. */
function drawImage(context: Context, { raster, image: { canvas } }: Layer, at: Placement): void {
  const { area, stride } = raster.window;
  const [left, top, side] = [at.left + area.x * at.scale, at.top + area.y * at.scale, stride * at.scale];
  context.imageSmoothingEnabled = raster.smooth === true;
  context.drawImage(canvas, left, top, canvas.width * side, canvas.height * side);
}

/** Clips to the rims of the cells: a band along each line between columns, and between rows. */
function clipToRims(context: Context, at: Placement): void {
  const width = 2 * Math.round(RIM * at.scale);
  const bands = (offset: number, room: number): number[] =>
    Array.from(
      { length: Math.ceil(room / at.scale) + 3 },
      (_, line) => Math.round((offset % at.scale) + (line - 1) * at.scale) - width / 2,
    );
  context.beginPath();
  for (const x of bands(at.left, at.width)) context.rect(x, 0, width, at.height);
  for (const y of bands(at.top, at.height)) context.rect(0, y, at.width, width);
  context.clip();
}

/** The matrix that takes an image of square cells to where the map's cells lie. */
export const stretchOf = ({ x, y, width, height }: Drawing["firstCell"], { left, top, scale }: Placement) =>
  [width, 0, 0, height, left * (1 - width) + x * scale, top * (1 - height) + y * scale] as const;

interface Layer {
  raster: Raster;
  image: Context;
}

/** Keeps the images of one canvas between frames, and remakes only those whose raster is new. */
export class Renderer {
  #layers: Layer[] = [];
  #gaps = new Gaps();
  /** The cells without the shapes, and how the last cells were placed. A population's map changes only in its lines. */
  #cells = newSurface(1, 1);
  #cellsAreKept = false;
  #lastView = "";

  render(context: Context, drawing: Drawing, at: Placement): void {
    const { size, firstCell, tiled, colors, rasters, shapes } = drawing;
    const view = JSON.stringify([size, firstCell, tiled, colors.backdrop, colors.card, rasters.length, at]);
    const isSame = view === this.#lastView && rasters.every((raster) => raster === null);
    resize(context, at.width, at.height);
    // Cells that differ in every frame, as a search's do, would gain nothing by being kept.
    if (isSame && !this.#cellsAreKept) {
      resize(this.#cells, at.width, at.height);
      this.#drawCells(this.#cells, drawing, at);
    }
    if (isSame) context.drawImage(this.#cells.canvas, 0, 0);
    else this.#drawCells(context, drawing, at);
    [this.#cellsAreKept, this.#lastView] = [isSame, view];
    drawShapes(context, shapes, at);
  }

  #drawCells(context: Context, { size, firstCell, tiled, colors, rasters }: Drawing, at: Placement): void {
    const area = [at.left, at.top, Math.round(size.width * at.scale), Math.round(size.height * at.scale)] as const;
    context.fillStyle = colors.backdrop;
    context.fillRect(0, 0, at.width, at.height);
    context.save();
    context.transform(...stretchOf(firstCell, at));
    context.beginPath();
    context.rect(...area);
    context.clip();
    context.fillStyle = colors.ground;
    context.fillRect(...area);
    rasters.forEach((raster, order) => {
      const kept = this.#layers[order];
      const layer = raster ? { raster, image: imageOf(raster, kept?.image) } : kept;
      if (!layer) return;
      this.#layers[order] = layer;
      context.save();
      if (layer.raster.rims) clipToRims(context, at);
      drawImage(context, layer, at);
      context.restore();
    });
    context.restore();
    if (tiled) this.#gaps.draw(context, size, at, colors.card);
  }
}
