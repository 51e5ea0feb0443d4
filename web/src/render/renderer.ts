// Draws a scene on a canvas. Cell layers are images, scaled, so the cost follows the screen and not the map.

import { pixel } from "./color";
import { Gaps } from "./gaps";
import type { Placement } from "./placement";
import { samplesAcross } from "./sampling";
import type { Drawing, Raster } from "./scene";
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

/** Keeps the images of one canvas between frames, and remakes only those whose raster is new. */
export class Renderer {
  #images: { raster: Raster; image: Context }[] = [];
  #gaps = new Gaps();

  render(context: Context, { size, tiled, colors, rasters, shapes }: Drawing, at: Placement): void {
    resize(context, at.width, at.height);
    context.fillStyle = colors.backdrop;
    context.fillRect(0, 0, at.width, at.height);
    context.save();
    context.beginPath();
    context.rect(at.left, at.top, Math.round(size.width * at.scale), Math.round(size.height * at.scale));
    context.clip();
    context.fillStyle = colors.ground;
    context.fillRect(0, 0, at.width, at.height);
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
    if (tiled) this.#gaps.draw(context, size, at, colors.card);
    drawShapes(context, shapes, at);
  }
}
