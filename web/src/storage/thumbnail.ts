import { clamp } from "../document/cells";
import { cellAt, centreOf, extentOf, type Graph, type Point, positionOf } from "../document/geometry";
import { rangeOf } from "../document/slopeMap";
import type { Cell, MapData, Scenario } from "../engine/types";

const LONGEST_SIDE = 96;
/** A pixel that stands for many cells is the mean of so many a side. */
const SAMPLES = 3;

type Color = [red: number, green: number, blue: number];
const COLORS = {
  ground: [241, 243, 248],
  wall: [43, 50, 69],
  expensive: [196, 160, 164],
  cheap: [165, 211, 176],
  low: [140, 184, 130],
} satisfies Record<string, Color>;

function colorist(map: MapData): (index: number, channel: number) => number {
  const { walls, costs, levels } = map;
  const [low, high] = levels ? rangeOf(map, levels) : [0, 1];
  return (index, channel) => {
    const cost = costs?.[index] ?? 1;
    const own = COLORS[walls[index] ? "wall" : cost > 1 ? "expensive" : cost < 1 ? "cheap" : "ground"][channel] ?? 0;
    const depth = levels && !walls[index] ? (high - (levels[index] ?? 0)) / (high - low) : 0;
    return own + ((COLORS.low[channel] ?? 0) - own) * depth;
  };
}

/** More nodes or edges than this would only blacken the picture. */
const MOST_DRAWN = 2000;

function drawGraph(
  context: CanvasRenderingContext2D,
  graph: Graph,
  pixelOf: (point: Point) => Point,
  scale: number,
): void {
  const pixels = new Map(
    graph.nodes.slice(0, MOST_DRAWN).map(({ name }, node) => [name, pixelOf(positionOf(graph, node))]),
  );
  context.fillStyle = `rgb(${COLORS.ground})`;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.strokeStyle = `rgba(${COLORS.wall}, 0.5)`;
  for (const edge of graph.edges.slice(0, MOST_DRAWN)) {
    const [from, to] = [pixels.get(edge.from), pixels.get(edge.to)];
    if (!from || !to) continue;
    context.moveTo(...from);
    context.lineTo(...to);
  }
  context.stroke();
  context.fillStyle = `rgb(${COLORS.wall})`;
  for (const pixel of pixels.values()) {
    context.beginPath();
    context.arc(...pixel, Math.max(scale / 2, 1), 0, 2 * Math.PI);
    context.fill();
  }
}

/** A small picture of a scenario's map and ends, as a data URL. */
export function thumbnailOf({ map, settings }: Scenario): string {
  const drawn = extentOf(map);
  const fit = LONGEST_SIDE / Math.max(drawn.width, drawn.height);
  const scale = fit >= 1 && !map.graph ? Math.floor(fit) : fit;
  const [width, height] = [Math.ceil(drawn.width * scale), Math.ceil(drawn.height * scale)];
  const [image, colorAt] = [new ImageData(width, height), colorist(map)];
  const placeOf = (pixel: number, sample: number): number => (pixel + (sample + 0.5) / SAMPLES) / scale;
  for (let pixel = 0; !map.graph && pixel < width * height; pixel++) {
    const cells = Array.from({ length: SAMPLES * SAMPLES }, (_, sample) => {
      const [x, y] = cellAt(map, [
        placeOf(pixel % width, sample % SAMPLES),
        placeOf(Math.floor(pixel / width), Math.floor(sample / SAMPLES)),
      ]);
      return clamp(y, 0, map.height - 1) * map.width + clamp(x, 0, map.width - 1);
    });
    const mean = (channel: number): number =>
      cells.reduce((sum, cell) => sum + colorAt(cell, channel), 0) / cells.length;
    image.data.set([mean(0), mean(1), mean(2), 255], 4 * pixel);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Kept off the graphics chip, from which it would only have to be read back.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return "";
  context.putImageData(image, 0, 0);
  context.fillStyle = `rgb(${COLORS.wall})`;
  // Lines between smaller cells would fill the picture.
  (scale >= 2 ? map.edges : null)?.forEach((sides, index) => {
    const [x, y] = [(index % map.width) * scale, Math.floor(index / map.width) * scale];
    if (sides & 0b0101) context.fillRect(x + (sides & 1 ? scale : 0) - 0.5, y, 1, scale);
    if (sides & 0b1010) context.fillRect(x, y + (sides & 2 ? scale : 0) - 0.5, scale, 1);
  });
  const pixelOf = ([x, y]: Point): Point => [(x - drawn.x) * scale, (y - drawn.y) * scale];
  if (map.graph) drawGraph(context, map.graph, pixelOf, scale);
  const mark = (cell: Cell, color: string): void => {
    context.fillStyle = color;
    context.beginPath();
    context.arc(...pixelOf(centreOf(map, cell)), Math.max(scale / 2, 3), 0, 2 * Math.PI);
    context.fill();
  };
  for (const { from } of map.portals) mark(from, "#8a4b08");
  mark(settings.start, "#0b8f68");
  mark(settings.goal, "#c42d6b");
  return canvas.toDataURL();
}
