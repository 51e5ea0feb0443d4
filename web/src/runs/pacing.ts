// How quickly a run is played: in about ten seconds, with some of them spent on the generations that matter.
import type { GenerationStats } from "../engine/types";

const SECONDS_A_RUN = 10;
/** In seconds: the stay on the first population, the first arrival and a clearly cheaper best, and all together. */
const STAY = { founders: 0.8, arrival: 1.4, cheaper: 0.8, most: 6 };
/** A best is clearly cheaper at this share of the cheapest that was stayed on. */
const CLEARLY = 0.97;
/** The steps between stays make up the time, at up to this many times the even pace. */
const MOST_HURRY = 2.5;

/** One run's pace, from when Play is pressed. */
export class Pacing {
  /** Steps owed, as a fraction of one. */
  #owed = 0;
  /** The seconds spent staying and not yet made up, those of the present stay, and those left for others. */
  #behind = 0;
  #staying = 0;
  #spare = STAY.most;
  #cheapest: number | undefined;

  /** Takes note of the generation on screen, and stays on it if it matters. */
  see({ generation, cost }: GenerationStats): void {
    const [cheapest, now] = [this.#cheapest, cost ?? Infinity];
    if (cheapest !== undefined && now >= CLEARLY * cheapest) return;
    this.#cheapest = now;
    if (cheapest === undefined && generation > 0) return;
    const wanted = cheapest === undefined ? STAY.founders : cheapest === Infinity ? STAY.arrival : STAY.cheaper;
    this.#staying = Math.min(wanted, this.#spare);
    this.#spare -= this.#staying;
  }

  /** The whole steps that so many seconds are worth, at this step of a run of this length. */
  steps(seconds: number, step: number, length: number): number {
    const stayed = Math.min(seconds, this.#staying);
    this.#staying -= stayed;
    this.#behind += stayed;
    const even = length / SECONDS_A_RUN;
    const left = (length - step) / even;
    const hurry = left / Math.max(left - this.#behind, left / MOST_HURRY);
    this.#behind = Math.max(this.#behind - (seconds - stayed) * (hurry - 1), 0);
    return this.whole((seconds - stayed) * even * hurry);
  }

  /** The same for a tour, which changes most at first: its step grows with the square of the time. */
  eased(seconds: number, step: number, length: number): number {
    return this.whole((seconds * 2 * Math.sqrt((step + 0.5) * length)) / SECONDS_A_RUN);
  }

  /** Rounds a number of steps down, and carries the rest over. */
  whole(steps: number): number {
    const due = this.#owed + steps;
    this.#owed = due % 1;
    return Math.floor(due);
  }
}
