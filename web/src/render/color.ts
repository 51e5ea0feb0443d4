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

/** The `#rrggbb` colour that lies a share of the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  const mixed = (at: number): number => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => mixed(at).toString(16).padStart(2, "0")).join("")}`;
}

/** 256 colours that run evenly through some `#rrggbb` ones. */
export function gradient(stops: readonly string[]): string[] {
  return Array.from({ length: 256 }, (_, value) => {
    const place = (value / 255) * (stops.length - 1);
    return blend(stops[Math.floor(place)] ?? "#000000", stops[Math.ceil(place)] ?? "#000000", place % 1);
  });
}
