import { extentOf, pitchOf } from "../document/geometry";
import type { Window } from "../engine/types";
import { sentence, showError } from "../ui/notices";
import { costRasters } from "./costs";
import { edgeRasters, edgeShapes } from "./edges";
import { graphShapes } from "./graph/shapes";
import { memoized, wallRaster } from "./ground";
import { newMainThreadRenderer } from "./mainThreadRenderer";
import { opacityRasters, opacityShapes } from "./opacity";
import { type Placement, windowOf } from "./placement";
import { portalMarks } from "./portals";
import { placeShapes } from "./projection";
import { contours, type Relief, reliefRasters } from "./relief";
import type { Drawing, Raster, Scene, Shape } from "./scene";
import { HEXAGONS_FROM, hexagonShapes } from "./tiles";

export interface RenderRequest {
  drawing: Drawing;
  at: Placement;
}

export interface Rendering {
  bitmap: ImageBitmap;
  at: Placement;
}

const terrainOf = memoized((relief: Relief, window) => ({
  rasters: reliefRasters(relief, window),
  lines: [contours(relief, window)],
}));

/** In CSS pixels: from this size a cell has room for two colours. */
const RIMS_FROM = 10;

/**
 * A run's layers over the costs. A tint over a cost would look like another cost, so an open or closed cell has its
 * usual colour in the middle, and its cost round the rim.
 */
function overCosts({ map, colors, rasters }: Scene, window: Window, at: Placement): Raster[] {
  const [costs, sets] = [costRasters(map, window, colors), rasters.find((raster) => raster.sets)];
  if (!costs) return rasters;
  if (!sets || map.levels || at.scale / at.ratio < RIMS_FROM) return [costs.whole, ...rasters];
  const backing = { ...sets, colors: sets.colors.map((color, value) => (value ? colors.ground : color)) };
  return [costs.whole, backing, ...rasters, costs.rims];
}

/** A scene's shapes in their places, with the portals over its lines and under its start and goal. */
function shapesOf(scene: Scene): Shape[] {
  const shapes = placeShapes(scene.map, scene.shapes);
  const ends = shapes.findIndex((shape) => "role" in shape && shape.role !== "current");
  return shapes.toSpliced(ends < 0 ? shapes.length : ends, 0, ...portalMarks(scene));
}

/** A scene with the part of its map that is in view turned into rasters or, where cells are no squares, into shapes. */
export function drawingOf(scene: Scene, at: Placement): Omit<Drawing, "rasters"> & { rasters: Raster[] } {
  const { map, colors } = scene;
  const [drawn, [width, height]] = [extentOf(map), pitchOf(map)];
  const firstCell = {
    x: (drawn.width - map.width * width) / 2,
    y: (drawn.height - map.height * height) / 2,
    width,
    height,
  };
  const bare = { size: { width: 0, height: 0 }, firstCell, tiled: false, colors, rasters: [] };
  if (map.graph) return { ...bare, shapes: graphShapes(map.graph, scene, at) };
  const window = windowOf(at, map);
  const shapes = [...opacityShapes(map, window, colors, at.scale / at.ratio), ...shapesOf(scene)];
  const terrain = scene.relief ? terrainOf(scene.relief, window, colors) : { rasters: [], lines: [] };
  const rasters = [
    ...terrain.rasters,
    ...overCosts(scene, window, at),
    wallRaster(map, window, colors),
    ...opacityRasters(map, window, colors, at.scale / at.ratio),
    ...edgeRasters(map, window, colors, at.scale),
  ];
  if (map.hex && at.scale / at.ratio >= HEXAGONS_FROM)
    return { ...bare, shapes: [...hexagonShapes(map, rasters, colors.ground, at), ...shapes] };
  return {
    size: { width: map.width, height: map.height },
    firstCell,
    tiled: !map.levels,
    colors,
    rasters,
    shapes: [...terrain.lines, ...edgeShapes(map, window, colors, at.scale), ...shapes],
  };
}

/** Has scenes painted in a worker, one at a time. Of those asked for meanwhile, only the last is painted. */
export class BackgroundRenderer {
  rendering: Rendering | undefined;
  /** Without one, the main thread paints. */
  #worker: Worker | undefined;
  #here: ReturnType<typeof newMainThreadRenderer> | undefined;
  #closed = false;
  #wanted: [Scene, Placement] | undefined;
  /** What the worker is painting. */
  #inProgress: [Scene, Placement] | undefined;
  #failures = 0;
  #sent: Raster[] = [];

  constructor(private readonly onRendered: () => void) {
    if (typeof OffscreenCanvas !== "undefined") this.#worker = this.#start();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./render-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Rendering>) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      [this.#wanted, this.#inProgress, this.#sent] = [this.#wanted ?? this.#inProgress, undefined, []];
      // A worker that keeps failing would otherwise be replaced for ever.
      this.#worker = ++this.#failures > 2 ? undefined : this.#start();
      this.#send();
    };
    return worker;
  }

  async #renderOnMainThread(order: RenderRequest): Promise<void> {
    this.#here ??= newMainThreadRenderer();
    this.#receive(await this.#here(order));
  }

  #receive(rendering: Rendering): void {
    if (this.#closed) return;
    this.rendering?.bitmap.close();
    [this.rendering, this.#inProgress, this.#failures] = [rendering, undefined, 0];
    this.onRendered();
    this.#send();
  }

  request(scene: Scene, at: Placement): void {
    this.#wanted = [scene, at];
    queueMicrotask(() => this.#send());
  }

  close(): void {
    this.#closed = true;
    this.#worker?.terminate();
    this.rendering?.bitmap.close();
    this.rendering = undefined;
  }

  #send(): void {
    if (this.#closed || this.#inProgress || !this.#wanted) return;
    const [scene, at] = this.#wanted;
    const drawing = drawingOf(scene, at);
    const rasters = drawing.rasters.map((raster, order) => (raster === this.#sent[order] ? null : raster));
    const order: RenderRequest = { drawing: { ...drawing, rasters }, at };
    if (this.#worker) this.#worker.postMessage(order);
    else
      this.#renderOnMainThread(order).catch((error) =>
        showError(`this browser could not draw the map. ${sentence(error)}`),
      );
    [this.#inProgress, this.#wanted, this.#sent] = [this.#wanted, undefined, drawing.rasters];
  }
}
