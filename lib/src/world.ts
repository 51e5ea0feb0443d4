import {
  checkSize,
  defaultSettings,
  defaultWatcher,
  initSync,
  Pathfinder,
  capabilities as table,
} from "../wasm/solver.js";
import inlined from "../wasm/solver_bg.wasm?inline";
import type {
  Algorithm,
  Capability,
  Cell,
  Chased,
  Direction,
  Escape,
  Evolved,
  Front,
  GeneticOptions,
  Journey,
  Outcome,
  ParetoMethod,
  ParetoOptions,
  Preset,
  RouteOptions,
  SearchOptions,
  Spread,
  Surround,
  Tactics,
  Traffic,
  Verdict,
  Watch,
  Watcher,
} from "../wasm/types.js";
import { checked, whole } from "./checks.js";
import { filler, type Matrix, mapOf, type WorldOptions } from "./map.js";

initSync({ module: Uint8Array.from(atob(inlined.slice(inlined.indexOf(",") + 1)), (byte) => byte.charCodeAt(0)) });

const DEFAULTS = defaultSettings();

/** Every method, with the options and kinds of map that it honours, ignores and refuses. */
export const capabilities = (): Capability[] => table();

export interface PathResult extends Outcome {
  /** With a `budget`: every cell that the start can reach for it, with its cost. */
  reachable?: [Cell, number][];
}

export type EstimateOptions = Pick<SearchOptions, "heuristic" | "weight" | "formula"> & Pick<RouteOptions, "goals">;

export interface PathOptions extends Omit<SearchOptions, "order">, RouteOptions {
  /** The order in which neighbours are tried, as a list or as text such as `"N,E,S,W"`. */
  order?: Direction[] | string;
  /** Whether the result lists each expansion. */
  trace?: boolean;
  /** `astar` by default. */
  algorithm?: Algorithm;
}

/** The core refuses any name that is no direction. */
const directions = (order: PathOptions["order"]): Direction[] | undefined =>
  typeof order === "string"
    ? (order
        .toUpperCase()
        .split(/[\s,]+/)
        .filter(Boolean) as Direction[])
    : order;

export interface WatchOptions extends Omit<Watch, "exposure"> {
  /** Each cell's exposure, a row at a time, in place of watchers. */
  exposure?: Matrix;
}

export interface EvolveOptions extends GeneticOptions, WatchOptions {
  /** `modern` by default. */
  preset?: Preset;
}

export interface TradeoffOptions extends ParetoOptions, WatchOptions {
  /** `nsga2` by default. */
  method?: ParetoMethod;
}

const placed = (watchers: Watcher[] = []): Watcher[] =>
  watchers.map((watcher) => {
    const given = checked(watcher, defaultWatcher());
    if (!given.cell) throw new Error("a watcher needs a cell, as in { cell: [3, 4] }");
    return { ...given, cell: whole(given.cell) };
  });

export interface FleeOptions extends Tactics {
  /** A safe place to run to. Without one, the agent chooses. */
  to?: Cell;
}

/**
 * A map, prepared for planning. Cells are `[x, y]` from the upper left. Bad input throws an `Error` that names the cause.
 *
 * ```ts
 * const world = new World({ rows: ["....", ".##.", "...."], moves: 8 });
 * const { found, cost, path } = world.findPath([0, 1], [3, 1]);
 * ```
 */
export class World {
  readonly width: number;
  readonly height: number;
  readonly #core: Pathfinder;

  constructor(options: WorldOptions) {
    const { rows, costs, heights, white, relief, profile = "walker", ...movement } = options;
    const model = rows ?? heights ?? costs;
    if (model?.[0]) checkSize(model[0].length, model.length);
    const [map, profiles] = [mapOf(options), DEFAULTS.terrain?.profiles];
    const chosen = typeof profile === "string" ? profiles?.[profile] : checked(profile, profiles?.walker);
    if (!chosen)
      throw new Error(`there is no profile "${profile}"; expected ${Object.keys(profiles ?? {}).join(", ")}`);
    this.#core = new Pathfinder(map, checked(movement, DEFAULTS.movement), chosen);
    [this.width, this.height] = [map.width, map.height];
  }

  /** Searches for a route. The `path` includes both ends; without one, `nearest` is as close as it can get. */
  findPath(
    start: Cell,
    goal: Cell,
    { algorithm = "astar", order, trace = false, ...rest }: PathOptions = {},
  ): PathResult {
    // The core reads from each group just the fields that it knows.
    const options = checked({ ...rest, order: directions(order) }, { ...DEFAULTS.left?.search, ...DEFAULTS.route });
    const query = { start: whole(start), goal: whole(goal), algorithm, options, route: options, trace };
    const outcome = this.#core.solve(query);
    if (typeof options.budget !== "number") return outcome;
    const ignored = outcome.ignored.filter((feature) => feature !== "budget");
    return { ...outcome, ignored, reachable: this.#core.withinBudget(query) };
  }

  /** Whether a heuristic, built in or a `formula`, is admissible and consistent towards this goal, and where not. */
  check(goal: Cell, given: EstimateOptions = {}): Verdict {
    const options = checked(given, { heuristic: "auto", weight: 1, formula: null, goals: [] });
    return this.#core.checkEstimate({ start: whole(goal), goal, options, route: options });
  }

  /** Every cell that costs at most `budget` to reach, with that cost. */
  within(start: Cell, budget: number): [Cell, number][] {
    return this.#core.within(whole(start), budget);
  }

  /** Breeds a route with a genetic algorithm. The same `seed` gives the same result everywhere. */
  evolve(start: Cell, goal: Cell, { preset = "modern", watchers, exposure, ...options }: EvolveOptions = {}): Evolved {
    return this.#core.evolve(
      whole(start),
      whole(goal),
      preset,
      checked(options, DEFAULTS.left?.genetic),
      this.#watch({ watchers, exposure }),
    );
  }

  /** Finds the routes that trade cost against being seen, or against another `objective`, the cheapest first. */
  pareto(start: Cell, goal: Cell, { method = "nsga2", watchers, exposure, ...options }: TradeoffOptions = {}): Front {
    const watch = this.#watch({ watchers, exposure });
    return this.#core.pareto(whole(start), whole(goal), method, checked(options, DEFAULTS.left?.tradeoff), watch);
  }

  #watch({ watchers, exposure }: WatchOptions): Watch {
    const { width, height } = this;
    const flat = exposure ? [...filler(width, height)(new Float64Array(width * height), "exposure", exposure)] : null;
    return { watchers: placed(watchers), exposure: flat };
  }

  /** How many of the watchers see each cell, a row at a time. */
  exposure(watchers: Watcher[]): number[][] {
    const flat = this.#core.exposure(this.#watch({ watchers }));
    return Array.from({ length: this.height }, (_, y) => [...flat.subarray(y * this.width, (y + 1) * this.width)]);
  }

  /** Finds the regions that most routes to the goal pass through. */
  traffic(start: Cell, goal: Cell, options: Tactics = {}): Traffic {
    return this.#core.traffic(whole(start), whole(goal), checked(options, DEFAULTS.tactics));
  }

  /** Plans a flight from `options.threats`. */
  flee(start: Cell, { to, ...options }: FleeOptions): Escape {
    const flee = to ? { refuge: "safe" as const, ...options.flee } : options.flee;
    return this.#core.flee(whole(start), whole(to ?? start), checked({ ...options, flee }, DEFAULTS.tactics));
  }

  /** Plans several routes that keep apart. */
  spread(start: Cell, goal: Cell, options: Tactics = {}): Spread {
    return this.#core.spread(whole(start), whole(goal), checked(options, DEFAULTS.tactics));
  }

  /** Sends `options.agents` to a ring round the target, each through its own sector. */
  surround(target: Cell, options: Tactics): Surround {
    return this.#core.surround(whole(target), checked(options, DEFAULTS.tactics));
  }

  /** Plays a whole chase of an evader by `options.agents`. */
  chase(evader: Cell, options: Tactics): Chased {
    return this.#core.chase(whole(evader), checked(options, DEFAULTS.tactics));
  }

  /** The length, climb and steepest slope of a path over the heights. */
  journey(path: Cell[]): Journey | undefined {
    return this.#core.journey(path);
  }

  /** Builds or removes a wall, as when a door shuts. Only the cells round it are prepared again. */
  setWall(cell: Cell, wall: boolean): void {
    this.#core.setWall(whole(cell), wall);
  }

  /** Changes what it costs to enter a cell. */
  setCost(cell: Cell, cost: number): void {
    this.#core.setCost(whole(cell), cost);
  }

  /** Releases the map's memory now, rather than when it is collected. */
  free(): void {
    this.#core.free();
  }
}
