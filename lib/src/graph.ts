// A graph of named nodes. In the core each node is a cell, so this only turns names into cells and back.
import { Pathfinder } from "../wasm/solver.js";
import type {
  Cell,
  Evolved,
  Expansion,
  GeneticOptions,
  GraphData,
  PathResult,
  Preset,
  Tour,
  TourMethod,
  TourOptions,
  Verdict,
} from "../wasm/types.js";
import { type Given, list, pairs, slip } from "./checks.js";
import { Handle, Held } from "./core.js";
import { json, objectOf } from "./options.js";
import { type PathOptions, requestOf } from "./request.js";

export interface GraphPathOptions
  extends Omit<PathOptions, "waypoints" | "goals" | "blocked" | "layers" | "within" | "sight"> {
  /** Nodes to pass through, in order. */
  waypoints?: string[];
  /** Other goals. The route ends at whichever goal is found first. */
  goals?: string[];
  /** Nodes that cannot be entered in this search. The start, the goal and the waypoints always can. */
  blocked?: string[];
}

/** What a graph's `findPath` gives. */
export interface GraphPath
  extends Omit<PathResult, "path" | "corners" | "nearest" | "unreached" | "trace" | "reachable"> {
  /** Every node of the route, both ends included; empty if there is none. */
  path: string[];
  /** The waypoint that is cut off, with its position among them from 1, if it is one and not the goal. */
  unreached: { number: number; node: string } | null;
  /** Each expansion in order, with `trace: true`. */
  trace?: (Omit<Expansion, "cell" | "heading"> & { node: string })[];
  /** With a `budget`: every node that the start can reach for it, with its cost. */
  reachable?: [string, number][];
}

export interface GraphEvolveOptions extends Omit<GeneticOptions, "watch"> {
  /** `modern` by default. */
  preset?: Preset;
}

export interface GraphEvolved extends Omit<Evolved, "path" | "nearest"> {
  /** Every node of the fittest individual's route; empty if it does not arrive. */
  path: string[];
}

export interface GraphTourOptions extends TourOptions {
  /** `genetic` by default. */
  method?: TourMethod;
  /** The node at which the tour ends, if it does not return to its start. */
  to?: string | null;
}

export interface GraphTour extends Omit<Tour, "path" | "unreached"> {
  /** Every node from the start to the end; empty if there is no tour. */
  path: string[];
  /** The stop that no tour can take in, by its place in the list, or with none if it is the goal. */
  unreached: { stop: number | null; node: string; reason: string } | null;
}

export interface GraphVerdict extends Pick<Verdict, "admissible" | "consistent"> {
  /** The nodes whose h is above their true cost. */
  overestimates: string[];
  /** The edges along which h falls by more than they cost, each as the node left and the node entered. */
  inconsistent: [string, string][];
}

/**
 * Named nodes and the edges between them, prepared for planning. Bad input throws an `Error` that names the cause.
 *
 * ```ts
 * const graph = new Graph({ edges: [{ from: "A", to: "B", cost: 2 }, { from: "B", to: "C", one_way: true }] });
 * const { found, cost, path } = graph.findPath("A", "C");
 * ```
 */
export class Graph extends Handle {
  /** Their names in alphabetical order, which is also the order of each node's successors. */
  readonly nodes: readonly string[];
  readonly #core: Held<Pathfinder>;
  readonly #width: number;
  readonly #hGoal: string | null;

  constructor(data: Given<GraphData>) {
    super();
    const text = json(data, "a graph");
    this.#core = new Held("graph", () => Pathfinder.ofGraph(text));
    this.nodes = Object.freeze(this.#core.use((core) => core.names()));
    this.#width = this.#core.use((core) => core.width());
    this.#hGoal = data.h_goal ?? null;
  }

  #cell(name: unknown, what: string): Cell {
    if (typeof name !== "string") throw slip(what, "a node's name", name);
    return pairs(this.#core.use((core) => core.cellNamed(name)))[0] as Cell;
  }

  #cells(names: Iterable<unknown> | undefined, what: string): Cell[] {
    return list(what, names ?? []).map((name) => this.#cell(name, `each of ${what}`));
  }

  readonly #name = ([x, y]: Cell): string => this.nodes[y * this.#width + x] as string;

  /** Searches for a route. The table of h guides it if `goal` is `h_goal`; towards any other node, h is 0. */
  findPath(start: string, goal: string, options: Given<GraphPathOptions> = {}): GraphPath {
    const { waypoints, goals, blocked, ...rest } = objectOf(options);
    if ("layers" in rest) throw new Error("a graph has no cells to give layers of cost; change its edges' costs");
    const size = { width: this.#width, height: Math.ceil(this.nodes.length / this.#width) };
    const request = requestOf(size, this.#cell(start, "the start"), this.#cell(goal, "the goal"), {
      ...rest,
      waypoints: this.#cells(waypoints, "waypoints"),
      goals: this.#cells(goals, "goals"),
      blocked: this.#cells(blocked, "blocked"),
    });
    const solved = this.#core.use((core) => core.solve(...request));
    const { path, corners: _corners, nearest: _nearest, unreached, trace, reachable, ...result } = solved;
    return {
      ...result,
      path: path.map(this.#name),
      unreached: unreached && { number: unreached.number, node: this.#name(unreached.cell) },
      ...(trace && { trace: trace.map(({ cell, ...values }) => ({ node: this.#name(cell), ...values })) }),
      ...(reachable && { reachable: reachable.map(([cell, cost]): [string, number] => [this.#name(cell), cost]) }),
    };
  }

  /** Breeds a route with any preset but `paper`. The same `seed` gives the same result everywhere. */
  evolve(start: string, goal: string, options: Given<GraphEvolveOptions> = {}): GraphEvolved {
    const [from, to, text] = [this.#cell(start, "the start"), this.#cell(goal, "the goal"), json(options)];
    const { path, nearest: _nearest, ...result } = this.#core.use((core) => core.evolve(from, to, text, undefined));
    return { ...result, path: path.map(this.#name) };
  }

  /** Visits every stop, in a cheap order, and returns to the start or ends at `options.to`. */
  tour(start: string, stops: Iterable<string>, options: Given<GraphTourOptions> = {}): GraphTour {
    const { to = null, ...rest } = objectOf(options);
    const ends = [this.#cell(start, "the start"), ...(to === null ? [] : [this.#cell(to, "to")])];
    const [places, text] = [Int32Array.from([...ends, ...this.#cells(stops, "stops")].flat()), json(rest)];
    const { path, unreached, ...result } = this.#core.use((core) => core.tour(places, to !== null, text));
    return {
      ...result,
      path: path.map(this.#name),
      unreached: unreached && { stop: unreached.stop, node: this.#name(unreached.cell), reason: unreached.reason },
    };
  }

  /** Whether the table of h is admissible and consistent towards its goal, and where not. */
  check(): GraphVerdict {
    if (this.#hGoal === null)
      throw new Error("this graph has no table of h to check; give it nodes with h, and h_goal");
    const goal = this.#cell(this.#hGoal, "h_goal");
    const verdict = this.#core.use((core) => core.checkHeuristic("{}", Int32Array.of(...goal, ...goal, 0, 0)));
    return {
      ...verdict,
      overestimates: verdict.overestimates.map(this.#name),
      inconsistent: verdict.inconsistent.map(([from, to]) => [this.#name(from), this.#name(to)]),
    };
  }

  /** The nodes that an edge leads to from a node, in alphabetical order. */
  neighbours(node: string): string[] {
    const cell = this.#cell(node, "a node");
    return pairs(this.#core.use((core) => core.neighbours(...cell))).map(this.#name);
  }

  /** Releases the graph's memory now, rather than when it is collected. */
  free(): void {
    this.#core.free();
  }
}
