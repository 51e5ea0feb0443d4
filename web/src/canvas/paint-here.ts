// Paints on the main thread, for a browser that cannot in a worker.
import type { Order, Painting } from "./easel";
import { Painter } from "./painter";
import { newSurface } from "./surface";

export function newPainter(): (order: Order) => Promise<Painting> {
  const [surface, painter] = [newSurface(1, 1), new Painter()];
  return async ({ drawing, at }) => {
    painter.paint(surface, drawing, at);
    return { bitmap: await createImageBitmap(surface.canvas), at };
  };
}
