import type { RenderRequest } from "./backgroundRenderer";
import { Renderer } from "./renderer";

const canvas = new OffscreenCanvas(1, 1);
const [context, renderer] = [canvas.getContext("2d"), new Renderer()];

self.onmessage = ({ data: { drawing, at } }: MessageEvent<RenderRequest>) => {
  if (!context) throw new Error("this browser gave no 2D canvas");
  renderer.render(context, drawing, at);
  const bitmap = canvas.transferToImageBitmap();
  self.postMessage({ bitmap, at }, { transfer: [bitmap] });
};
