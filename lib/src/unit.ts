import type { Units } from "../wasm/solver.js";
import type { Cell, Reach, Tactics, UnitState } from "../wasm/types.js";
import { flatCells, type Given, number, pairs, slip, whole } from "./checks.js";
import { Handle } from "./core.js";
import type { FlightOptions } from "./crowdOptions.js";
import { json } from "./options.js";
import type { SharedCrowd } from "./sharedCrowd.js";
import { cellUnder, flatRect, hasCell, isRect, type Subject, type Target } from "./targets.js";

const MOST_AHEAD = 65_536;

/** A member of a crowd. An order holds until the next, and giving an equal one again changes nothing. */
export class Unit extends Handle {
  /** No other unit of its crowd has the same. A snapshot keeps it. */
  readonly id: number;
  readonly #crowd: SharedCrowd;

  /** @internal */
  constructor(crowd: SharedCrowd, id: number) {
    super();
    this.#crowd = crowd;
    this.id = id;
  }

  #use<Result>(call: (core: Units) => Result): Result {
    this.#crowd.checkPresent(this);
    return this.#crowd.core.use(call);
  }

  /** Gives an order that the core needs no help to keep up. */
  #order(call: (core: Units) => void): void {
    this.#use(call);
    this.#crowd.orders.drop(this.id);
  }

  /** The cell under it; for a large unit, the upper left one. */
  get cell(): Cell {
    const packed = this.#use((core) => core.cell(this.id));
    return [packed & 0xffff, packed >> 16];
  }

  /** Where it is, in fractions of a cell. The centres of cells are at whole numbers. */
  get position(): [x: number, y: number] {
    return this.positionAt(1);
  }

  /** Where it was during the last tick, which began at 0 and ended at 1. */
  positionAt(fraction: number): [x: number, y: number] {
    const [x = 0, y = 0] = this.#use((core) => core.position(this.id, number("the fraction", fraction)));
    return [x, y];
  }

  /** The way that it faces, in degrees clockwise from east, as `visible` takes a `facing`. */
  get heading(): number {
    return this.#use((core) => core.heading(this.id));
  }

  /** The next cells that it means to walk, after its own. */
  ahead(count = 8): Cell[] {
    if (!Number.isInteger(count) || count < 0 || count > MOST_AHEAD)
      throw slip("the count", `a whole number from 0 to ${MOST_AHEAD}`, count);
    return pairs(this.#use((core) => core.ahead(this.id, count)));
  }

  /** How it stands, as of the last tick or order. */
  get state(): UnitState {
    return this.#use((core) => core.state(this.id));
  }

  /** Whether it has been removed, or was not in the snapshot that its crowd restored. */
  get removed(): boolean {
    return !this.#crowd.has(this);
  }

  /** The cost that it covers in a tick, up to 8. With 0 it is an obstacle. */
  get speed(): number {
    return this.#use((core) => core.speed(this.id));
  }

  set speed(speed: number) {
    number("speed", speed);
    this.#use((core) => core.setSpeed(this.id, speed));
  }

  /** From 0 to 255. Nobody pushes a unit of another team. */
  get team(): number {
    return this.#use((core) => core.team(this.id));
  }

  set team(team: number) {
    this.#crowd.checkPresent(this);
    const options = json({ team: number("team", team) });
    this.#crowd.withWorld((core, world) => core.setTeam(world, this.id, options));
  }

  /** The side of the square that it fills. */
  get size(): number {
    return this.#use((core) => core.size(this.id));
  }

  /**
   * Sends it to a target, or to `within` some distance of it, and in `sight` of it if asked. Those sent to the same
   * cell gather round it. It follows a unit, or anything else with a `cell`, as that moves.
   */
  goTo(target: Target, options: Given<Reach> = {}): void {
    const reach = json(options);
    if (hasCell(target)) {
      this.#crowd.checkPresent(target);
      this.#crowd.orders.give([this.id], [target], (_, to) => this.#use((core) => core.goTo(this.id, to, reach)));
    } else {
      const to = new Int32Array(isRect(target) ? flatRect(target) : [0, ...cellUnder(target, "the goal")]);
      this.#order((core) => core.goTo(this.id, to, reach));
    }
  }

  /** Has it walk to each of 2 to 256 cells in turn, and round again. */
  patrol(stops: Given<Cell[]>): void {
    const cells = flatCells("the stops", stops);
    this.#order((core) => core.patrol(this.id, cells));
  }

  /** Has it repeat one move, such as `[1, 0]`, until something stops it. */
  steer(step: Given<Cell>): void {
    const [x, y] = whole(step, "the step");
    this.#order((core) => core.steer(this.id, x, y));
  }

  /**
   * Keeps it away from the threats, which are read again on every tick. While it is safe it stays put. Given an
   * `evader`, or the `tactics` of a saved scenario, it runs as the evader of a chase does.
   */
  flee(threats: Subject | readonly Subject[], options: Given<FlightOptions | Tactics> = {}): void {
    const [flight, isList] = [json(options), Array.isArray(threats) && typeof threats[0] !== "number"];
    this.#crowd.orders.give([this.id], isList ? (threats as Subject[]) : [threats as Subject], (_, from) =>
      this.#use((core) => core.flee(this.id, from, flight)),
    );
  }

  /** Makes it stand, as an obstacle that others go round and never push. */
  hold(): void {
    this.#order((core) => core.hold(this.id));
  }

  /** Makes it idle where it stands. It steps aside for its own team, and returns. */
  stop(): void {
    this.#order((core) => core.stop(this.id));
  }

  /** Puts it on a free cell at once, as for a player whom the game moves. It keeps its order. */
  place(cell: Given<Cell>): void {
    this.#crowd.checkPresent(this);
    const [x, y] = whole(cell);
    this.#crowd.withWorld((core, world) => core.place(world, this.id, x, y));
  }

  /** Takes it off the map. Those that chase it stop, and it frightens nobody. */
  remove(): void {
    if (this.removed) return;
    this.#order((core) => core.remove(this.id));
    this.#crowd.units.delete(this.id);
  }
}
