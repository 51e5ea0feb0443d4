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

/** 256 colours that run evenly through some `#rrggbb` ones. */
export function gradient(stops: readonly string[]): string[] {
  return Array.from({ length: 256 }, (_, value) => {
    const place = (value / 255) * (stops.length - 1);
    const channel = (stop: number, at: number): number => Number.parseInt(stops[stop]?.slice(at, at + 2) ?? "0", 16);
    const blend = (at: number): number =>
      channel(Math.floor(place), at) * (1 - (place % 1)) + channel(Math.ceil(place), at) * (place % 1);
    return `#${[1, 3, 5].map((at) => Math.round(blend(at)).toString(16).padStart(2, "0")).join("")}`;
  });
}
