// Fits the museum to the page. On a tall screen it is turned on its side.
import type { Cell } from "trilha";
import { LEVEL } from "./level";
import type { Pen } from "./pen";
import { paintScenery } from "./scenery";

export const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const stage = canvas.parentElement as HTMLElement;
const scenery = document.createElement("canvas");
const [WIDTH, HEIGHT] = [LEVEL[0]?.length ?? 1, LEVEL.length];
let isTall = false;
/** From cells to the canvas's pixels. */
let view = new DOMMatrix();

/** Swaps between the map's axes and the screen's. */
export const turned = ([x, y]: Cell): Cell => (isTall ? [y, x] : [x, y]);

function fit(): void {
  isTall = stage.clientHeight > stage.clientWidth;
  const [columns, rows] = turned([WIDTH, HEIGHT]);
  const side = Math.max(
    1,
    Math.floor(devicePixelRatio * Math.min(stage.clientWidth / columns, stage.clientHeight / rows)),
  );
  for (const it of [canvas, scenery]) Object.assign(it, { width: columns * side, height: rows * side });
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  view = new DOMMatrix([...turned([side, 0]), ...turned([0, side]), side / 2, side / 2]);
  const pen = scenery.getContext("2d") as Pen;
  pen.setTransform(view);
  paintScenery(pen);
}
new ResizeObserver(fit).observe(stage);

/** Paints the scenery, and gives a pen that draws in cells. */
export function beginFrame(): Pen {
  const pen = canvas.getContext("2d") as Pen;
  pen.resetTransform();
  pen.drawImage(scenery, 0, 0);
  pen.setTransform(view);
  return pen;
}

export function cellAt({ offsetX, offsetY }: PointerEvent): Cell {
  const [across, down] = turned([offsetX / canvas.clientWidth, offsetY / canvas.clientHeight]);
  const along = (share: number, cells: number): number => Math.max(0, Math.min(Math.floor(share * cells), cells - 1));
  return [along(across, WIDTH), along(down, HEIGHT)];
}
