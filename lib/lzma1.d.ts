// The package's own types are its source, which does not pass this project's stricter checks.
export function compress(data: Uint8Array, level: number): Uint8Array<ArrayBuffer>;
export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
