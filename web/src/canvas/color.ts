/** A `#rrggbb` colour with an opacity from 0 to 1. */
export const faded = (color: string, opacity: number): string =>
  color.slice(0, 7) +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0");

const bytes = new DataView(new ArrayBuffer(4));
const word = new Uint32Array(bytes.buffer);

/** A `#rrggbb` or `#rrggbbaa` colour as one pixel of an image. */
export function pixel(color: string): number {
  bytes.setUint32(0, Number.parseInt(color.slice(1).padEnd(8, "f"), 16));
  return word[0] ?? 0;
}
