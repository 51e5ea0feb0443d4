import type { RenderRequest } from "./backgroundRenderer";
import { Renderer } from "./renderer";
import { newSurface } from "./surface";

const [surface, renderer] = [newSurface(1, 1), new Renderer()];

self.onmessage = ({ data: { drawing, at } }: MessageEvent<RenderRequest>) => {
  renderer.render(surface, drawing, at);
  // `transferToImageBitmap` would save a copy, but without a graphics chip Chromium then blocks in the next painting,
  // while it sets the canvas up again.
  createImageBitmap(surface.canvas).then(
    (bitmap) => self.postMessage({ bitmap, at }, { transfer: [bitmap] }),
    reportError,
  );
};
