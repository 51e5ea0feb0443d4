declare module "gifenc" {
  type Colors = number[][];
  export function quantize(pixels: Uint8ClampedArray, mostColors: number): Colors;
  export function applyPalette(pixels: Uint8ClampedArray, colors: Colors): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: { palette: Colors; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
