// Canvases that are drawn on out of sight.
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Where there is no `OffscreenCanvas` this takes an element, and so works only on the main thread. */
export function newSurface(width: number, height: number): Context {
  const context =
    typeof OffscreenCanvas === "undefined"
      ? Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
      : new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("this browser gave no 2D canvas");
  return context;
}

/** Setting a canvas's size allocates it again, even if the size is the same. */
export function resize({ canvas }: Context, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
