// The options of a crowd and its units, where their form in JavaScript is not the core's.
import type { UnitOptions as CoreUnitOptions, Flight, Kind } from "../wasm/types.js";
import { type Given, number, slip } from "./checks.js";
import { json, objectOf } from "./options.js";

export interface CrowdBudget {
  /** The expansions that searches may spend in a tick, from 1,024; 65,536 by default. */
  budget?: number;
}

/** How a kind of unit, such as a boat or a flier, crosses the map. */
export interface UnitKind extends Omit<Kind, "costs"> {
  /** For a cost on the map, what such cells cost this kind. With `Infinity` it cannot enter them. */
  costs?: Record<number, number>;
}

export interface UnitOptions extends Omit<CoreUnitOptions, "kind"> {
  /** By default it walks as the world says. */
  kind?: UnitKind;
}

export interface FlightOptions extends Omit<Flight, "safe_distance"> {
  /** How far to keep from every threat, in a straight line; 5 by default. */
  safeDistance?: number;
}

function coreKind(kind: Given<UnitKind>): Kind {
  const { costs = {}, ...rest } = objectOf(kind, "kind");
  if (Symbol.iterator in objectOf(costs, "a kind's costs")) throw slip("a kind's costs", "a plain object", costs);
  const pairs = Object.entries(costs).map(([key, own]): [number, number | null] => {
    if (!Number.isFinite(Number(key))) throw slip("each key of a kind's costs", "a cost on the map", key);
    return [Number(key), number("each of a kind's costs", own) === Infinity ? null : own];
  });
  return { ...rest, costs: pairs };
}

export function unitJson(options: Given<UnitOptions>): string {
  const { kind, ...rest } = objectOf(options);
  return json(kind === undefined ? rest : { ...rest, kind: coreKind(kind) });
}
