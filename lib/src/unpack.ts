import { decompress } from "lzma1";

/** The bytes of a wasm module that the build has compressed with LZMA, and inlined as a data URL. */
export const unpack = (url: string): Uint8Array =>
  decompress(Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0)));
