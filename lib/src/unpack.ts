import { inflateSync } from "fflate";

/** The bytes of a wasm module that the build has deflated, and inlined as a data URL. */
export const unpack = (url: string): Uint8Array =>
  inflateSync(Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0)));
