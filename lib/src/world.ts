import { Breeder, checkSize, hasRoomFor, Pathfinder, capabilities as table } from "../wasm/solver.js";
import type {
  Capability,
  Cell,
  Chased,
  Escape,
  Evolved,
  Front,
  GeneticOptions,
  Journey,
  Marched,
  ParetoMethod,
  ParetoOptions,
  PathResult,
  Preset,
  RouteOptions,
  SearchOptions,
  Spread,
  Surround,
  Tactics,
  Threat,
  Tour,
  TourMethod,
  TourOptions as TourTuning,
  Traffic,
  Verdict,
  Watch,
  Watcher,
} from "../wasm/types.js";
import type { SharedWorld } from "./bindings.js";
import { flag, flatCells, type Given, list, number, pairs, slip, whole } from "./checks.js";
import { Handle, Held, numbersAt, OUT_OF_MEMORY } from "./core.js";
import { Crowd } from "./crowd.js";
import type { CrowdBudget } from "./crowdOptions.js";
import { Evolution } from "./evolution.js";
import { FlowField } from "./flowField.js";
import { type Budget, type Job, Queue } from "./jobs.js";
import { fill, kindOf, type Matrix, mapOf, sizeOf, type WorldOptions } from "./map.js";
import { json, objectOf } from "./options.js";
import { type PathOptions, requestOf } from "./request.js";
import { goalCell, isRect, type Target } from "./targets.js";
import { Unit } from "./unit.js";
import { type ViewOptions, viewOf } from "./view.js";

/** Every method, with the options and kinds of map that it honours, ignores and refuses. */
export const capabilities = (): Capability[] => table();

/** What `findPath` gives, with a flat path. The quickest call leaves out all that is optional here. */
export interface Route
  extends Pick<PathResult, "found" | "cost" | "corners" | "ignored">,
    Partial<Omit<PathResult, "found" | "cost" | "corners" | "ignored" | "path">> {
  /** x, y, x, y, with both ends; empty if there is no route. */
  path: Int32Array;
}

export type HeuristicOptions = Pick<SearchOptions, "heuristic" | "weight" | "formula"> & Pick<RouteOptions, "goals">;

export type RangeOptions = Pick<PathOptions, "blocked" | "layers" | "leave_wall" | "turn_penalty" | "facing">;

export interface WatchOptions extends Omit<Watch, "exposure"> {
  /** Each cell's exposure, a row at a time, in place of watchers. */
  exposure?: Matrix;
}

export interface EvolveOptions extends GeneticOptions, WatchOptions {
  /** `modern` by default. */
  preset?: Preset;
}

export interface TourOptions extends TourTuning {
  /** `genetic` by default. */
  method?: TourMethod;
  /** Where the tour ends, if it does not return to its start. */
  to?: Cell | null;
}

export interface TradeoffOptions extends ParetoOptions, WatchOptions {
  /** `nsga2` by default. */
  method?: ParetoMethod;
}

export interface FleeOptions extends Tactics {
  /** A safe place to run to. Without one, the agent chooses. */
  to?: Cell;
}

/** In which a threat may be just its cell. */
type Flight = Omit<FleeOptions, "threats"> & { threats?: (Threat | Cell)[] };

type At = Given<Cell>;

const ends = (start: At, goal: At): [Cell, Cell] => [whole(start, "the start"), whole(goal, "the goal")];

/** A large unit is all the cells that it fills, as it is for `goTo`. */
function extentOf(goal: Target): Target {
  if (!(goal instanceof Unit) || goal.size === 1) return goal;
  const [x, y] = goal.cell;
  return { x, y, width: goal.size, height: goal.size };
}

const NO_CELLS = new Int32Array();

/**
 * A map, prepared for planning. Cells are `[x, y]` from the upper left. Bad input throws an `Error` that names the cause.
 *
 * ```ts
 * const world = new World({ rows: ["....", ".##.", "...."], moves: 8 });
 * const { found, cost, path } = world.findPath([0, 1], [3, 1]);
 * ```
 */
export class World extends Handle {
  readonly width: number;
  readonly height: number;
  readonly #shared: SharedWorld;
  readonly #queue: Queue;
  /** The cells that are walls only for their infinite cost, and that a finite one opens again. */
  readonly #barred: Uint8Array;

  constructor(options: WorldOptions) {
    super();
    const {
      rows,
      costs,
      heights,
      edges,
      opacity,
      white,
      relief,
      hex,
      portals,
      profile = "walker",
      ...movement
    } = options ?? {};
    ({ width: this.width, height: this.height } = sizeOf({ rows, costs, heights }));
    checkSize(this.width, this.height);
    if (!hasRoomFor(this.width * this.height)) throw new Error(OUT_OF_MEMORY);
    const { map, barred } = mapOf(options);
    const [name, changes] = typeof profile === "string" ? [profile] : ["walker", json(profile, "profile")];
    const core = new Held("world", () => new Pathfinder(map, kindOf({ hex, portals }), json(movement), name, changes));
    this.#shared = { core, edits: 0 };
    this.#queue = new Queue(this.#shared);
    this.#barred = barred;
  }

  #use<Result>(call: (core: Pathfinder) => Result): Result {
    return this.#shared.core.use(call);
  }

  /**
   * Searches for a route to a cell, a rectangle or a unit, or to `within` some distance of it, and in `sight` of it if
   * asked. The `path` includes both ends; without one, `nearest` is as close as it can get.
   */
  findPath(start: At, goal: Target, options: Given<PathOptions> = {}): PathResult {
    return this.#use((core) => core.solve(...requestOf(this, start, extentOf(goal), options)));
  }

  /**
   * The route that `findPath` gives, with its path in one flat array. With no options but `blocked` and an `algorithm`
   * of `astar` or `jps` it is the quickest call, and does not look for the `nearest` cell.
   */
  route(start: At, goal: Target, options: Given<PathOptions> = {}): Route {
    const { algorithm = "astar", blocked, ...rest } = options ?? {};
    if (Object.keys(rest).length > 0 || isRect(extentOf(goal)) || (algorithm !== "astar" && algorithm !== "jps")) {
      const result = this.findPath(start, goal, options);
      return { ...result, path: flatCells("the path", result.path) };
    }
    const [from, to] = [whole(start, "the start"), goalCell(goal)];
    const cells = blocked === undefined ? NO_CELLS : flatCells("blocked", blocked);
    return this.#use((core) => {
      const path = core.route(from[0], from[1], to[0], to[1], algorithm === "jps", cells);
      const found = path.length > 0;
      return { found, cost: found ? core.routeCost() : null, path, corners: [], ignored: [] };
    });
  }

  /** Queues a search for `update` to advance. An edit meanwhile never gives it a route through a new wall. */
  request(start: At, goal: Target, options: Given<PathOptions> = {}): Job {
    return this.#queue.add(requestOf(this, start, extentOf(goal), options));
  }

  /** Spends a budget on the jobs, the oldest first, and gives those that ended. */
  update(budget: Budget): Job[] {
    return this.#queue.update(budget);
  }

  /** How many jobs have not ended. */
  get pending(): number {
    return this.#queue.length;
  }

  /** A crowd with no units yet. */
  crowd(options: CrowdBudget = {}): Crowd {
    return new Crowd(this.#shared, this, options);
  }

  /** A field towards the nearest of some goals, which stays exact as the world is edited. */
  flowField(goals: Given<Cell | Cell[]>): FlowField {
    return new FlowField(this.#shared, goals);
  }

  /** Builds landmarks, which speed up A*, jump point search and the tactics. They last until a cell is made easier, so leave doors open. */
  prepare(): void {
    this.#use((core) => core.prepare());
  }

  /** Whether a heuristic, built in or a `formula`, is admissible and consistent towards this goal, and where not. */
  check(goal: At, options: Given<HeuristicOptions> = {}): Verdict {
    const cell = whole(goal, "the goal");
    return this.#use((core) => core.checkHeuristic(json(options), Int32Array.of(...cell, ...cell, 0, 0)));
  }

  /** Every cell to which `findPath`, with these options, gives a route that costs at most `budget`, with that cost. */
  within(start: At, budget: number, options: Given<RangeOptions> = {}): [Cell, number][] {
    return this.#use((core) => core.within(number("the budget", budget), ...requestOf(this, start, start, options)));
  }

  /** An exposure for every cell crosses apart from the other options, as a typed array. */
  #watched(start: At, goal: At, options: Given<WatchOptions>): [Cell, Cell, string, Float64Array | undefined] {
    const { exposure, ...rest } = objectOf(options) as WatchOptions;
    const flat = exposure ? fill(new Float64Array(this.width * this.height), this, "exposure", exposure) : undefined;
    return [...ends(start, goal), json(rest), flat];
  }

  /** Breeds a route with a genetic algorithm. The same `seed` gives the same result everywhere. */
  evolve(start: At, goal: At, options: Given<EvolveOptions> = {}): Evolved {
    return this.#use((core) => core.evolve(...this.#watched(start, goal, options)));
  }

  /** The same, a generation at a time. */
  evolution(start: At, goal: At, options: Given<EvolveOptions> = {}): Evolution {
    return new Evolution(() => this.#use((core) => new Breeder(core, ...this.#watched(start, goal, options))));
  }

  /** Finds the routes that trade cost against being seen, or against another `objective`, the cheapest first. */
  pareto(start: At, goal: At, options: Given<TradeoffOptions> = {}): Front {
    return this.#use((core) => core.pareto(...this.#watched(start, goal, options)));
  }

  /**
   * Visits every stop, in a cheap order, and returns to the start or ends at `options.to`. A stop that cannot be
   * reached is named in the result's `unreached`.
   */
  tour(start: At, stops: Iterable<At>, options: Given<TourOptions> = {}): Tour {
    const { to, ...rest } = objectOf(options);
    const ends = [...whole(start, "the start"), ...(to ? whole(to, "to") : [])];
    const [places, text] = [flatCells("stops", stops, ends), json(rest)];
    return this.#use((core) => core.tour(places, Boolean(to), text));
  }

  /** How many of the watchers see each cell, a row at a time. */
  exposure(watchers: Given<Watcher[]>): number[][] {
    const flat = this.#use((core) => core.exposure(json({ watchers })));
    return Array.from({ length: this.height }, (_, y) => [...flat.subarray(y * this.width, (y + 1) * this.width)]);
  }

  /** Finds the regions that most routes to the goal pass through. */
  traffic(start: At, goal: At, options: Given<Tactics> = {}): Traffic {
    return this.#use((core) => core.traffic(...ends(start, goal), json(options)));
  }

  /** Plans a flight from `options.threats`. */
  flee(start: At, given: Given<Flight>): Escape {
    if (!given) throw slip("flee's options", "an object with threats, such as { threats: [[5, 2]] }", given);
    const { to, ...rest } = given;
    const options = json(to ? { ...rest, flee: { refuge: "safe", ...rest.flee } } : rest);
    return this.#use((core) => core.flee(whole(start, "the start"), whole(to ?? start, "to"), options));
  }

  /** Plans several routes that keep apart. */
  spread(start: At, goal: At, options: Given<Tactics> = {}): Spread {
    return this.#use((core) => core.spread(...ends(start, goal), json(options)));
  }

  /** Sends `options.agents` to a ring round the target, each through its own sector. */
  surround(target: At, options: Given<Tactics> = {}): Surround {
    return this.#use((core) => core.surround(whole(target, "the target"), json(options)));
  }

  /** Plays a whole chase of an evader by `options.agents`. */
  chase(evader: At, options: Given<Tactics> = {}): Chased {
    return this.#use((core) => core.chase(whole(evader, "the evader"), json(options)));
  }

  /** Plays a crowd of `options.agents` through its errands, as the playground does. */
  march(options: Given<Tactics> = {}): Marched {
    return this.#use((core) => core.march(json(options)));
  }

  /** The length, climb and steepest slope of a path over the heights. */
  journey(path: Given<Cell[]>): Journey | undefined {
    return this.#use((core) => core.journey(list("the path", path).map((cell) => whole(cell))));
  }

  isWall(cell: At): boolean {
    return this.#use((core) => core.isWall(...whole(cell)));
  }

  /** What it costs to enter a cell by a straight, level move; `Infinity` where no unit can stand. */
  costAt(cell: At): number {
    return this.#use((core) => core.costAt(...whole(cell)));
  }

  /** The cells that a unit can move to from a cell. From a wall, those that it can step out to. */
  neighbours(cell: At): Cell[] {
    return pairs(this.#use((core) => core.neighbours(...whole(cell))));
  }

  /** Whether two cells are in sight of each other, at any distance. Either may be a wall. */
  canSee(one: At, other: At): boolean {
    return this.#use((core) => core.canSee(...whole(one), ...whole(other)));
  }

  /** The cells in sight of a cell: within a range, 12 by default, and perhaps an `angle` round a `facing`. */
  visible(cell: At, view: number | ViewOptions = {}): Cell[] {
    const [x, y] = whole(cell);
    const { range, facing, angle, walls } = viewOf(view);
    return this.#use((core) => {
      const count = core.visible(x, y, range, facing, angle, walls);
      return pairs(numbersAt(core.seenAddress(), 2 * count));
    });
  }

  /** Whether a route leads from one cell to the other. The first call labels the map, and edits update the labels. */
  connected(from: At, to: At): boolean {
    return this.#use((core) => core.connected(...whole(from), ...whole(to)));
  }

  /** Builds or removes a wall, as when a door shuts. Only the cells round it are prepared again. */
  setWall(cell: At, wall: boolean): void {
    this.#use((core) => core.setWall(...whole(cell), flag("wall", wall)));
    this.#barred[cell[1] * this.width + cell[0]] = 0;
    this.#shared.edits++;
  }

  /** Makes a cell block sight, as smoke does, or let it through, as a window does. With `null` it blocks while it is a wall. */
  setOpaque(cell: At, opaque: boolean | null): void {
    if (opaque !== null && typeof opaque !== "boolean") throw slip("opaque", "true, false or null", opaque);
    this.#use((core) => core.setOpaque(...whole(cell), opaque));
    this.#shared.edits++;
  }

  /** Opens or shuts the move from a cell to one beside it, as at a ledge. For a fence, shut the move back too. */
  setEdge(from: At, to: At, open: boolean): void {
    this.#use((core) => core.setEdge(...whole(from), ...whole(to), flag("open", open)));
    this.#shared.edits++;
  }

  /** Sets the move from one cell to another anywhere on the map, or with `null` removes it. The way back is another. */
  setPortal(from: At, to: At, cost: number | null = 1): void {
    const price = cost === null ? undefined : number("a portal's cost", cost);
    this.#use((core) => core.setPortal(...whole(from), ...whole(to), price));
    this.#shared.edits++;
  }

  /** Changes what it costs to enter a cell. `Infinity` makes it a wall, until it is given a cost again. */
  setCost(cell: At, cost: number): void {
    const [x, y] = whole(cell);
    const index = y * this.width + x;
    if (number("the cost", cost) !== Infinity) {
      this.#use((core) => core.setCost(x, y, cost));
      if (this.#barred[index]) this.setWall(cell, false);
    } else if (!this.isWall(cell)) {
      this.setWall(cell, true);
      this.#barred[index] = 1;
    }
    this.#shared.edits++;
  }

  /** Releases the map's memory now, rather than when it is collected. */
  free(): void {
    this.#shared.core.free();
  }
}
