// The gaps between cells, drawn over the layers so that those can stay plain images.
import type { Placement, Size } from "./placement";
import { type Context, newSurface, resize } from "./surface";

/** In CSS pixels: smaller cells touch, and larger ones get gaps, then round corners. */
const GAPS_FROM = 7;
const CORNERS_FROM = 11;

export class Gaps {
  #crossing = newSurface(1, 1);
  /** A row of crossings. Making it costs more than all the rest, so it is kept until the view moves. */
  #strip = newSurface(1, 1);
  #stripKey = "";

  draw(context: Context, map: Size, at: Placement, color: string): void {
    const cell = at.scale / at.ratio;
    if (cell < GAPS_FROM) return;
    const gap = Math.max(1, Math.round(at.scale / 26));
    const edges = (offset: number, room: number, cells: number): number[] => {
      const first = Math.max(0, Math.floor(-offset / at.scale));
      const length = Math.min(cells, Math.ceil((room - offset) / at.scale)) - first + 1;
      return Array.from({ length }, (_, index) => Math.round(offset + (first + index) * at.scale) - (gap >> 1));
    };
    const [columns, rows] = [edges(at.left, at.width, map.width), edges(at.top, at.height, map.height)];
    context.fillStyle = color;
    for (const x of columns) context.fillRect(x, 0, gap, at.height);
    for (const y of rows) context.fillRect(0, y, at.width, gap);
    if (cell < CORNERS_FROM) return;
    const [radius, key] = [Math.round(at.scale * 0.17), String([at.left, at.width, at.scale, map.width, color])];
    if (key !== this.#stripKey) this.#stamp(columns, at.width, radius, gap, color);
    this.#stripKey = key;
    for (const y of rows) context.drawImage(this.#strip.canvas, 0, y - radius);
  }

  /** One crossing is drawn, then stamped: what four round corners leave uncovered. */
  #stamp(columns: number[], width: number, radius: number, gap: number, color: string): void {
    const [crossing, strip, side] = [this.#crossing, this.#strip, 2 * radius + gap];
    resize(crossing, side, side);
    crossing.globalCompositeOperation = "source-over";
    crossing.fillStyle = color;
    crossing.fillRect(0, 0, side, side);
    crossing.globalCompositeOperation = "destination-out";
    crossing.beginPath();
    for (const x of [0, side])
      for (const y of [0, side]) crossing.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
    crossing.fill();
    resize(strip, width, side);
    strip.clearRect(0, 0, width, side);
    for (const x of columns) strip.drawImage(crossing.canvas, x - radius, 0);
  }
}
