// What a result was made from, so that the page can tell when it is out of date.

import type { Family } from "#solver";
import type { MapData, Pane, Scenario, Settings } from "../engine/types";
import { METHODS } from "./methods";

export interface Inputs {
  /** `null` where the map plays no part. */
  map: MapData | null;
  settings: string;
}

export const familyOf = ({ method }: Pick<Pane, "method">) => METHODS[method].family;

/** The pane whose options a race or a sweep gives to every method of a family. */
export const paneOf = (all: Settings, family: Family) =>
  (["left", "right"] as const).find((side) => familyOf(all[side]) === family);

function problemOf(all: Settings): unknown[] {
  const options = (["search", "genetic"] as const).map((family) => {
    const side = paneOf(all, family);
    return side && all[side][family];
  });
  return [all.start, all.goal, all.movement, all.route, all.watch, all.terrain.profiles[all.terrain.profile], options];
}

export const raceInputs = ({ map, settings }: Scenario): Inputs => ({
  map,
  settings: JSON.stringify(problemOf(settings)),
});

export function experimentInputs({ map, settings }: Scenario): Inputs {
  const { name, runs, seed, sweep } = settings.experiment;
  if (name !== "sweep") return { map: null, settings: JSON.stringify([name, runs, seed]) };
  const generator = sweep.maps === "generated" && settings.generator;
  return { map, settings: JSON.stringify([sweep, seed, generator, problemOf(settings)]) };
}

type Layer = Uint8Array | Float64Array | null;

const sameLayer = (a: Layer, b: Layer): boolean =>
  a === b || (!!a && a.length === b?.length && a.every((value, index) => value === b[index]));

/** By content, since a map that is opened again is another object. */
const sameMap = (a: MapData, b: MapData): boolean =>
  a.width === b.width &&
  a.relief === b.relief &&
  a.white === b.white &&
  (["walls", "costs", "levels"] as const).every((layer) => sameLayer(a[layer], b[layer]));

export const sameInputs = (a: Inputs, b: Inputs): boolean =>
  a.settings === b.settings && (a.map && b.map ? sameMap(a.map, b.map) : a.map === b.map);
