import type { Placement } from "./camera";
import { contextOf, Painter } from "./painter";
import type { Drawing } from "./scene";

const [context, painter] = [contextOf(new OffscreenCanvas(1, 1)), new Painter()];

self.onmessage = ({ data: { drawing, at } }: MessageEvent<{ drawing: Drawing; at: Placement }>) => {
  const { canvas } = context;
  if (canvas.width !== at.width || canvas.height !== at.height)
    Object.assign(canvas, { width: at.width, height: at.height });
  painter.paint(context, drawing, at);
  const bitmap = canvas.transferToImageBitmap();
  self.postMessage({ bitmap, at }, { transfer: [bitmap] });
};
