import type { Cell, Pursuit, Tactics } from "../wasm/types.js";
import type { SharedWorld } from "./bindings.js";
import { type Given, list, number, slip, whole } from "./checks.js";
import { Handle } from "./core.js";
import { type CrowdBudget, type UnitOptions, unitJson } from "./crowdOptions.js";
import type { Size } from "./map.js";
import { json } from "./options.js";
import { SharedCrowd } from "./sharedCrowd.js";
import type { Subject } from "./targets.js";
import { Unit } from "./unit.js";

/** What happened in one tick. */
export interface CrowdEvents {
  /** Those who arrived, which each does once for an order. */
  arrived: Unit[];
  /** Those who found that no route leads to their goal. */
  cutOff: Unit[];
  /** Those who found that other units bar their way. */
  jammed: Unit[];
  /** The targets of chases whom a pursuer has reached. They are listed on every tick for which that holds. */
  caught: Unit[];
}

/** Units on a world's map. No two ever come within half a cell of each other. */
export class Crowd extends Handle {
  readonly #crowd: SharedCrowd;

  /** @internal */
  constructor(world: SharedWorld, size: Size, options: CrowdBudget) {
    super();
    this.#crowd = new SharedCrowd(world, size, json(options));
  }

  /** Puts a new unit on a free cell, where it is idle. */
  add(cell: Given<Cell>, options: Given<UnitOptions> = {}): Unit {
    const [[x, y], text] = [whole(cell), unitJson(options)];
    const id = this.#crowd.withWorld((core, world) => core.add(world, x, y, text));
    const unit = new Unit(this.#crowd, id);
    this.#crowd.units.set(id, unit);
    return unit;
  }

  /** In the order in which they were added. */
  get units(): Unit[] {
    return [...this.#crowd.units.values()];
  }

  /** The units whose way others bar, and for whom no shuffle was found. */
  get jammed(): Unit[] {
    return this.#crowd.unitsOf(this.#crowd.core.use((core) => core.jammed()));
  }

  /** How many ticks it has played. */
  get ticks(): number {
    return this.#crowd.core.use((core) => core.ticks());
  }

  unitAt(cell: Given<Cell>): Unit | null {
    return this.#crowd.units.get(this.#crowd.core.use((core) => core.unitAt(...whole(cell))) ?? -1) ?? null;
  }

  /** Everyone's x and y, in the order of `units`, at a moment of the last tick, which began at 0 and ended at 1. */
  positions(fraction = 1): Float64Array {
    return this.#crowd.core.use((core) => core.positions(number("the fraction", fraction)));
  }

  /**
   * Has some units chase a target together, which is read again on every tick. They surround it, unless `strategy` says
   * otherwise. The options may also be the `tactics` of a saved scenario.
   */
  chase(units: Iterable<Unit>, target: Subject, options: Given<Pursuit | Tactics> = {}): void {
    const pursuit = json(options);
    const ids = list("the pursuers", units).map((unit) => {
      this.#crowd.checkPresent(unit);
      if (unit instanceof Unit && this.#crowd.has(unit)) return unit.id;
      throw slip("each pursuer", "a unit that is in this crowd", unit);
    });
    this.#crowd.checkPresent(target);
    this.#crowd.orders.give(ids, [target], (pursuers, subjects) =>
      this.#crowd.core.use((core) => core.chase(Uint32Array.from(pursuers), subjects, pursuit)),
    );
  }

  /** Plays one tick, on the map as the world now has it. */
  step(): CrowdEvents {
    this.#crowd.orders.renew();
    const numbers = this.#crowd.withWorld((core, world) => core.step(world));
    let end = 0;
    // Each list is its length, and then its ids.
    const next = (): Unit[] => {
      const start = end + 1;
      end = start + (numbers[end] ?? 0);
      return start === end ? [] : this.#crowd.unitsOf(numbers.subarray(start, end));
    };
    return { arrived: next(), cutOff: next(), jammed: next(), caught: next() };
  }

  /** Its whole state as bytes, without the map. */
  snapshot(): Uint8Array {
    return this.#crowd.withWorld((core, world) => core.snapshot(world));
  }

  /**
   * Takes the state of a snapshot that was made on an equal map. A unit whose id is in the snapshot stays the same
   * object. An order about one of the game's own objects keeps to that object's last cell, until it is given again.
   */
  restore(bytes: Uint8Array): void {
    if (!(bytes instanceof Uint8Array)) throw slip("a snapshot", "a Uint8Array", bytes);
    const crowd = this.#crowd;
    const ids = crowd.withWorld((core, world) => core.restore(world, bytes));
    crowd.units = new Map(Array.from(ids, (id) => [id, crowd.units.get(id) ?? new Unit(crowd, id)]));
    crowd.orders.clear();
  }

  /** Releases its memory now, rather than when it is collected. */
  free(): void {
    this.#crowd.core.free();
  }
}
