import { Units } from "../wasm/solver.js";
import type { Cell, Pursuit, UnitOptions, UnitState } from "../wasm/types.js";
import type { SharedWorld } from "./bindings.js";
import { type Given, list, number, numbers, slip, whole } from "./checks.js";
import { Handle, Held } from "./core.js";
import { json } from "./options.js";

/** A target or a threat: a unit, a cell, or anything with a `cell`. It is read again on every tick, so just move it. */
export type Subject = Unit | Given<Cell> | { readonly cell: Given<Cell> };

export interface FlightOptions {
  /** How far to keep from every threat, in a straight line; 5 by default. */
  safeDistance?: number;
}

/** An order about things that the game may move. */
interface Standing {
  subjects: Iterable<Subject>;
  /** As the core last had them. */
  told: number[];
  tell(ids: number[], subjects: Int32Array): void;
}

/** What a crowd shares with its units. */
class SharedCrowd {
  readonly shared: SharedWorld;
  readonly core: Held<Units>;
  readonly units = new Map<number, Unit>();
  readonly orders = new Map<number, Standing>();

  constructor(shared: SharedWorld) {
    this.shared = shared;
    this.core = new Held("crowd", () => shared.core.use((world) => new Units(world)));
  }

  has = (unit: Unit): boolean => this.units.get(unit?.id) === unit;

  /** Three numbers for each: 0 and a cell, or 1 and a unit. One that has been removed is left out. */
  encode(subjects: Iterable<Subject>): number[] {
    const numbers: number[] = [];
    for (const subject of subjects) {
      if (subject instanceof Unit && subject.removed) continue;
      if (subject instanceof Unit && this.has(subject)) numbers.push(1, subject.id, 0);
      else
        numbers.push(
          0,
          ...whole(subject instanceof Object && "cell" in subject ? subject.cell : subject, "a target or threat"),
        );
    }
    return numbers;
  }

  order(ids: number[], subjects: Iterable<Subject>, tell: Standing["tell"]): void {
    const standing = { subjects, told: this.encode(subjects), tell };
    tell(ids, new Int32Array(standing.told));
    for (const id of ids) this.orders.set(id, standing);
  }

  /** Gives again each order whose subjects have moved. */
  renewOrders(): void {
    const groups = new Map<Standing, number[]>();
    for (const [id, standing] of this.orders) groups.get(standing)?.push(id) ?? groups.set(standing, [id]);
    for (const [standing, ids] of groups) {
      const now = this.encode(standing.subjects);
      if (now.length === standing.told.length && now.every((value, at) => value === standing.told[at])) continue;
      standing.tell(ids, new Int32Array(now));
      standing.told = now;
    }
  }
}

/** A member of a crowd. An order holds until the next. */
export class Unit extends Handle {
  /** No other unit of its crowd has the same. */
  readonly id: number;
  readonly #crowd: SharedCrowd;
  #speed: number;

  /** @internal */
  constructor(crowd: SharedCrowd, id: number, speed: number) {
    super();
    this.#crowd = crowd;
    this.id = id;
    this.#speed = speed;
  }

  get cell(): Cell {
    const packed = this.#crowd.core.use((core) => core.cell(this.id));
    return [packed & 0xffff, packed >> 16];
  }

  /** How it stands, as of the last tick or order. */
  get state(): UnitState {
    return this.#crowd.core.use((core) => core.state(this.id));
  }

  get removed(): boolean {
    return !this.#crowd.has(this);
  }

  /** Its moves in a tick, up to 8. Fractions add up, and with 0 nothing can push it. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#crowd.core.use((core) => core.setSpeed(this.id, number("speed", speed)));
    this.#speed = speed;
  }

  /** Those sent to the same cell gather round it. */
  goTo(cell: Given<Cell>): void {
    this.#crowd.core.use((core) => core.goTo(this.id, ...whole(cell)));
    this.#crowd.orders.delete(this.id);
  }

  /** Keeps away from the threats. While it is safe it stays put. */
  flee(threats: Subject | readonly Subject[], options: FlightOptions = {}): void {
    const { safeDistance = 5 } = numbers("the options", options, ["safeDistance"]);
    const isList = Array.isArray(threats) && typeof threats[0] !== "number";
    this.#crowd.order([this.id], isList ? threats : [threats], (_, subjects) =>
      this.#crowd.core.use((core) => core.flee(this.id, subjects, safeDistance)),
    );
  }

  /** Makes it idle where it stands. It steps aside for others, and returns. */
  stop(): void {
    this.#crowd.core.use((core) => core.stop(this.id));
    this.#crowd.orders.delete(this.id);
  }

  /** Puts it on a free cell at once, as for a player whom the game moves. It keeps its order. */
  place(cell: Given<Cell>): void {
    const { core, shared } = this.#crowd;
    core.use((units) => shared.core.use((world) => units.place(world, this.id, ...whole(cell))));
  }

  /** Takes it off the map. Those that chase it stop, and it frightens nobody. */
  remove(): void {
    if (this.removed) return;
    this.#crowd.core.use((core) => core.remove(this.id));
    this.#crowd.units.delete(this.id);
    this.#crowd.orders.delete(this.id);
  }
}

/** Units on a world's map. No two ever share a cell, swap cells or cross on a diagonal. */
export class Crowd extends Handle {
  readonly #crowd: SharedCrowd;

  /** @internal */
  constructor(shared: SharedWorld) {
    super();
    this.#crowd = new SharedCrowd(shared);
  }

  /** Puts a new unit on a free cell, where it is idle. */
  add(cell: Given<Cell>, options: UnitOptions = {}): Unit {
    const [{ core, shared, units }, { speed = 1 }] = [this.#crowd, numbers("the options", options, ["speed"])];
    const id = core.use((crowd) => shared.core.use((world) => crowd.add(world, ...whole(cell), speed)));
    const unit = new Unit(this.#crowd, id, speed);
    units.set(id, unit);
    return unit;
  }

  /** In the order in which they were added. */
  get units(): Unit[] {
    return [...this.#crowd.units.values()];
  }

  /** The units whose way others bar, and for whom no shuffle was found. */
  get jammed(): Unit[] {
    return [...this.#crowd.core.use((core) => core.jammed())].flatMap((id) => this.#crowd.units.get(id) ?? []);
  }

  unitAt(cell: Given<Cell>): Unit | null {
    return this.#crowd.units.get(this.#crowd.core.use((core) => core.unitAt(...whole(cell))) ?? -1) ?? null;
  }

  /** Has some units chase a target together. They surround it, unless `strategy` says otherwise. */
  chase(units: Iterable<Unit>, target: Subject, options: Pursuit = {}): void {
    const pursuit = json(options);
    const ids = list("the pursuers", units).map((unit) => {
      if (unit instanceof Unit && this.#crowd.has(unit)) return unit.id;
      throw slip("each pursuer", "a unit that is in this crowd", unit);
    });
    this.#crowd.order(ids, [target], (pursuers, subjects) =>
      this.#crowd.core.use((core) => core.chase(new Uint32Array(pursuers), subjects, pursuit)),
    );
  }

  /** Plays one tick, on the map as the world now has it. */
  step(): void {
    const { core, shared } = this.#crowd;
    this.#crowd.renewOrders();
    core.use((crowd) => shared.core.use((world) => crowd.step(world)));
  }

  /** Releases its memory now, rather than when it is collected. */
  free(): void {
    this.#crowd.core.free();
  }
}
