export type {
  Algorithm,
  Capability,
  Cell,
  Chased,
  ChaseOptions,
  CrowdOptions,
  Direction,
  Errand,
  Escape,
  Evader,
  Evolved,
  Expansion,
  Family,
  Feature,
  Front,
  GenerationStats,
  GeneticOptions,
  GraphData,
  Hex,
  Influence,
  Journey,
  Marched,
  Member,
  Movement,
  NamedEdge,
  NamedNode,
  Order,
  Outcome,
  ParetoMethod,
  Part,
  PathResult,
  Preset,
  Profile,
  ProfileName,
  Pursuit,
  Reach,
  Rect,
  Refusal,
  RouteOptions,
  SearchOptions,
  Settings,
  Spread,
  SpreadOptions,
  Strategy,
  Surround,
  SurroundOptions,
  Tactics,
  Threat,
  Ties,
  Tradeoff,
  Traffic,
  TrafficOptions,
  UnitState,
  Verdict,
  WallChange,
  Watcher,
  Weights,
} from "../wasm/types.js";
export type { Given } from "./checks.js";
export { memoryInUse } from "./core.js";
export type { Crowd, CrowdEvents } from "./crowd.js";
export type { CrowdBudget, FlightOptions, UnitKind, UnitOptions } from "./crowdOptions.js";
export type { Evolution } from "./evolution.js";
export type { FlowField } from "./flowField.js";
export {
  Graph,
  type GraphEvolved,
  type GraphEvolveOptions,
  type GraphPath,
  type GraphPathOptions,
  type GraphVerdict,
} from "./graph.js";
export type { Budget, Job } from "./jobs.js";
export type { Matrix, Portal, WorldOptions } from "./map.js";
export type { CostLayer, PathOptions } from "./request.js";
export type { Subject, Target } from "./targets.js";
export type { Unit } from "./unit.js";
export type { ViewOptions } from "./view.js";
export {
  capabilities,
  type EvolveOptions,
  type FleeOptions,
  type HeuristicOptions,
  type RangeOptions,
  type Route,
  type TradeoffOptions,
  type WatchOptions,
  World,
} from "./world.js";
