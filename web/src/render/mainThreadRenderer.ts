// Paints on the main thread, for a browser that cannot in a worker.
import type { Rendering, RenderRequest } from "./backgroundRenderer";
import { Renderer } from "./renderer";
import { newSurface } from "./surface";

export function newMainThreadRenderer(): (order: RenderRequest) => Promise<Rendering> {
  const [surface, renderer] = [newSurface(1, 1), new Renderer()];
  return async ({ drawing, at }) => {
    renderer.render(surface, drawing, at);
    return { bitmap: await createImageBitmap(surface.canvas), at };
  };
}
