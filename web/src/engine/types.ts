import type * as wasm from "#wasm";

export type * from "#wasm";

/** Options may be left out on the way into the core; those that come out of it are all there. */
export type Complete<T> = T extends ArrayBufferView | number | string | boolean | null
  ? T
  : { [K in keyof T]-?: Complete<T[K]> };

export type Settings = Complete<wasm.Settings>;
export type Window = Complete<wasm.Window>;
export type Frame = Complete<wasm.Frame>;
export type Scenario = Complete<wasm.ScenarioData>;
export type MapData = Complete<wasm.MapData>;
export type Pane = Complete<wasm.Pane>;

/** Marks a value that the core made. */
export const complete = <T>(value: T): Complete<T> => value as Complete<T>;
