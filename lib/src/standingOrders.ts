// Orders about things that the game moves, which the core has to be told of again.
import type { Cell } from "../wasm/types.js";
import type { Size } from "./map.js";
import { cellUnder, type Subject } from "./targets.js";
import { Unit } from "./unit.js";

/** Gives the core an order. Each subject is three numbers: 0 and a cell, or 1, a unit and a spare. */
export type Tell = (ids: Iterable<number>, subjects: Int32Array) => void;

/** The core follows the crowd's own units, so only the other subjects are read as cells. */
type Reading = Unit | Cell;

interface Order {
  ids: Set<number>;
  subjects: readonly Subject[];
  /** As the core last had them. */
  told: Reading[];
  tell: Tell;
}

const isSame = (one: Reading, other: Reading | undefined): boolean =>
  one === other || (Array.isArray(one) && Array.isArray(other) && one[0] === other[0] && one[1] === other[1]);

/** A unit that has been removed is left out. */
function encoded(readings: Reading[]): Int32Array {
  const numbers: number[] = [];
  for (const reading of readings) {
    if (Array.isArray(reading)) numbers.push(0, reading[0], reading[1]);
    else if (!reading.removed) numbers.push(1, reading.id, 0);
  }
  return new Int32Array(numbers);
}

/** @internal */
export class StandingOrders {
  readonly #size: Size;
  readonly #isOwn: (unit: Unit) => boolean;
  readonly #all = new Set<Order>();
  readonly #byUnit = new Map<number, Order>();

  constructor(size: Size, isOwn: (unit: Unit) => boolean) {
    this.#size = size;
    this.#isOwn = isOwn;
  }

  #read = (subject: Subject): Reading =>
    subject instanceof Unit && (this.#isOwn(subject) || subject.removed)
      ? subject
      : cellUnder(subject, "a target or threat");

  #readOnMap = (subject: Subject): Reading => {
    const reading = this.#read(subject);
    if (!Array.isArray(reading)) return reading;
    const { width, height } = this.#size;
    return [Math.max(0, Math.min(reading[0], width - 1)), Math.max(0, Math.min(reading[1], height - 1))];
  };

  /** If the core refuses the order, the units keep those that they had. */
  give(ids: number[], subjects: readonly Subject[], tell: Tell): void {
    const order = { ids: new Set(ids), subjects, told: Array.from(subjects, this.#read), tell };
    tell(ids, encoded(order.told));
    for (const id of order.ids) {
      this.drop(id);
      this.#byUnit.set(id, order);
      this.#all.add(order);
    }
  }

  drop(id: number): void {
    const order = this.#byUnit.get(id);
    if (!order) return;
    this.#byUnit.delete(id);
    order.ids.delete(id);
    if (order.ids.size === 0) this.#all.delete(order);
  }

  clear(): void {
    this.#all.clear();
    this.#byUnit.clear();
  }

  /** Gives again each order whose subjects have moved. */
  renew(): void {
    for (const order of this.#all) {
      const [now, { told }] = [order.subjects.map(this.#readOnMap), order];
      if (now.length === told.length && now.every((reading, at) => isSame(reading, told[at]))) continue;
      order.tell(order.ids, encoded(now));
      order.told = now;
    }
  }
}
