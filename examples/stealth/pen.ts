// Shapes, in cell widths. As in a unit's position, the centres of cells are at whole numbers.
import type { Cell } from "trilha";

export type Pen = CanvasRenderingContext2D;

export function box(pen: Pen, color: string, [x, y]: Cell, width = 1, height = width): void {
  pen.fillStyle = color;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

export function oval(pen: Pen, color: string | CanvasGradient, [x, y]: Cell, across: number, down = across): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** From a colour, written #rrggbbaa, to nothing. */
export function fading(pen: Pen, color: string, [x, y]: Cell, radius: number, inner = 0): CanvasGradient {
  const gradient = pen.createRadialGradient(x, y, inner, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, `${color.slice(0, 7)}00`);
  return gradient;
}

export const glow = (pen: Pen, color: string, at: Cell, radius: number): void =>
  oval(pen, fading(pen, color, at, radius), at, radius);

/** Draws with the origin at a point, and x along an angle in radians. */
export function placed(pen: Pen, at: Cell, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(...at);
  pen.rotate(angle);
  paint();
  pen.restore();
}
