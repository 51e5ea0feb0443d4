export type {
  Algorithm,
  Cell,
  Chased,
  Escape,
  Evolved,
  GeneticOptions,
  Journey,
  Movement,
  Outcome,
  Preset,
  Profile,
  ProfileName,
  RouteOptions,
  SearchOptions,
  Spread,
  Surround,
  Tactics,
  Traffic,
} from "../wasm/types.js";
export type { Matrix, WorldOptions } from "./map.js";
export { type EvolveOptions, type FleeOptions, type PathOptions, World } from "./world.js";
