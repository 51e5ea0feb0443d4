import type { Order } from "./easel";
import { Painter } from "./painter";

const canvas = new OffscreenCanvas(1, 1);
const [context, painter] = [canvas.getContext("2d"), new Painter()];

self.onmessage = ({ data: { drawing, at } }: MessageEvent<Order>) => {
  if (!context) throw new Error("this browser gave no 2D canvas");
  painter.paint(context, drawing, at);
  const bitmap = canvas.transferToImageBitmap();
  self.postMessage({ bitmap, at }, { transfer: [bitmap] });
};
