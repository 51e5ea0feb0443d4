import { complain, sentence } from "../state/notices";
import { type Placement, windowOf } from "./camera";
import { edgeRasters, edgeShapes } from "./edges";
import { groundRasters, remembered, wallRaster } from "./ground";
import { contours, type Relief, reliefRasters } from "./relief";
import type { Drawing, Raster, Scene } from "./scene";

export interface Order {
  drawing: Drawing;
  at: Placement;
}

export interface Painting {
  bitmap: ImageBitmap;
  at: Placement;
}

const terrainOf = remembered((relief: Relief, window) => ({
  rasters: reliefRasters(relief, window),
  lines: [contours(relief, window)],
}));

/** A scene with the part of its map that is in view turned into rasters. */
export function drawingOf(scene: Scene, at: Placement): Omit<Drawing, "rasters"> & { rasters: Raster[] } {
  const { map, colors, shapes } = scene;
  const window = windowOf(at, map);
  const terrain = scene.relief ? terrainOf(scene.relief, window, colors) : { rasters: [], lines: [] };
  const rasters = [
    ...terrain.rasters,
    ...groundRasters(map, window, colors),
    ...scene.rasters,
    wallRaster(map, window, colors),
    ...edgeRasters(map, window, colors, at.scale),
  ];
  return {
    size: { width: map.width, height: map.height },
    tiled: !map.levels,
    colors,
    rasters,
    shapes: [...terrain.lines, ...edgeShapes(map, window, colors, at.scale), ...shapes],
  };
}

/** Has scenes painted in a worker, one at a time. Of those asked for meanwhile, only the last is painted. */
export class Easel {
  painting: Painting | undefined;
  /** Without one, the main thread paints. */
  #worker: Worker | undefined;
  #here: Promise<(order: Order) => Promise<Painting>> | undefined;
  #closed = false;
  #wanted: [Scene, Placement] | undefined;
  /** What the worker is painting. */
  #inHand: [Scene, Placement] | undefined;
  #failures = 0;
  #sent: Raster[] = [];

  constructor(private readonly onPainted: () => void) {
    if (typeof OffscreenCanvas !== "undefined") this.#worker = this.#start();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./paint-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Painting>) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      [this.#wanted, this.#inHand, this.#sent] = [this.#wanted ?? this.#inHand, undefined, []];
      // A worker that keeps failing would otherwise be replaced for ever.
      this.#worker = ++this.#failures > 2 ? undefined : this.#start();
      this.#send();
    };
    return worker;
  }

  async #paintHere(order: Order): Promise<void> {
    this.#here ??= import("./paint-here").then(({ newPainter }) => newPainter());
    this.#receive(await (await this.#here)(order));
  }

  #receive(painting: Painting): void {
    if (this.#closed) return;
    this.painting?.bitmap.close();
    [this.painting, this.#inHand, this.#failures] = [painting, undefined, 0];
    this.onPainted();
    this.#send();
  }

  request(scene: Scene, at: Placement): void {
    this.#wanted = [scene, at];
    queueMicrotask(() => this.#send());
  }

  close(): void {
    this.#closed = true;
    this.#worker?.terminate();
    this.painting?.bitmap.close();
    this.painting = undefined;
  }

  #send(): void {
    if (this.#closed || this.#inHand || !this.#wanted) return;
    const [scene, at] = this.#wanted;
    const drawing = drawingOf(scene, at);
    const rasters = drawing.rasters.map((raster, order) => (raster === this.#sent[order] ? null : raster));
    const order: Order = { drawing: { ...drawing, rasters }, at };
    if (this.#worker) this.#worker.postMessage(order);
    else this.#paintHere(order).catch((error) => complain(`this browser could not draw the map. ${sentence(error)}`));
    [this.#inHand, this.#wanted, this.#sent] = [this.#wanted, undefined, drawing.rasters];
  }
}
