// What a crowd shares with its units. It stays out of the published types.
import { type Pathfinder, Units } from "../wasm/solver.js";
import type { SharedWorld } from "./bindings.js";
import { Held } from "./core.js";
import type { Size } from "./map.js";
import { StandingOrders } from "./standingOrders.js";
import type { Subject } from "./targets.js";
import { Unit } from "./unit.js";

/** @internal */
export class SharedCrowd {
  readonly #world: SharedWorld;
  readonly core: Held<Units>;
  readonly orders: StandingOrders;
  /** By id, in the order in which they were added. */
  units = new Map<number, Unit>();

  constructor(world: SharedWorld, size: Size, options: string) {
    this.#world = world;
    this.core = new Held("crowd", () => world.core.use((core) => new Units(core, options)));
    this.orders = new StandingOrders(size, (unit) => this.has(unit));
  }

  /** It goes by the object, since a crowd that is restored to an earlier tick gives out the later ids again. */
  has(unit: Unit): boolean {
    return this.units.get(unit.id) === unit;
  }

  /** Refuses a unit that has been removed. */
  checkPresent(subject: Subject): void {
    if (subject instanceof Unit && subject.removed) throw new Error("that unit has been removed from the crowd");
  }

  withWorld<Result>(call: (crowd: Units, world: Pathfinder) => Result): Result {
    return this.core.use((crowd) => this.#world.core.use((world) => call(crowd, world)));
  }

  unitsOf(ids: Uint32Array): Unit[] {
    const units: Unit[] = [];
    for (const id of ids) {
      const unit = this.units.get(id);
      if (unit) units.push(unit);
    }
    return units;
  }
}
