// The rules. Nothing here knows of the screen.
import { type Cell, type Unit, World } from "trilha";
import { apart, CLEANERS, cellsOf, DOORS, EXIT, GEM, LEVEL, ROUNDS } from "./level";

export const TICK_MS = 100;
export const VIEW = { range: 5, angle: 80 };
/** In cells a tick. */
const SPEED = { player: 0.5, cleaner: 0.3, patrol: 0.2, hunt: 0.35 };
/** How many ticks the guards hunt on after they lose sight of the player. */
const MEMORY = 25;
const SMOKE_TICKS = 50;

export class Game {
  readonly world = new World({ rows: LEVEL.map((row) => Array.from(row, (it) => "#=o".includes(it))), moves: 8 });
  readonly crowd = this.world.crowd();
  // Nobody pushes a unit of another team, so the player can stand in a guard's way.
  readonly player = this.crowd.add(EXIT, { speed: SPEED.player, team: 1 });
  readonly cleaners = CLEANERS.map((cell) => this.crowd.add(cell, { speed: SPEED.cleaner, team: 1 }));
  readonly guards = ROUNDS.map(([first = EXIT]) => this.crowd.add(first));
  hasGem = false;
  bombs = 2;
  smoke: { cells: Cell[]; ticks: number } = { cells: [], ticks: 0 };
  /** The ticks of the hunt that are left. */
  alarm = 0;
  ending: "escaped" | "caught" | null = null;

  constructor() {
    for (const cell of cellsOf("=")) this.world.setOpaque(cell, false);
    for (const cleaner of this.cleaners) cleaner.flee([this.player], { safeDistance: 3 });
    this.#patrol();
  }

  /** A diagonal into a wall slides along it. */
  steer([dx, dy]: Cell): void {
    const [x, y] = this.player.cell;
    const open = this.world.neighbours([x, y]);
    // biome-ignore format: three steps
    const steps: Cell[] = [[dx, dy], [dx, 0], [0, dy]];
    const step = steps.find(([across, down]) => open.some((cell) => apart(cell, [x + across, y + down]) === 0));
    if (step) this.player.steer(step);
    else this.player.stop();
  }

  get doorInReach(): Cell | undefined {
    return this.ending ? undefined : DOORS.find((door) => Math.round(apart(door, this.player.cell)) === 1);
  }

  /** A door may shut on somebody, who then steps out. */
  swingDoor(): void {
    const door = this.doorInReach;
    if (door) this.world.setWall(door, !this.world.isWall(door));
  }

  get canThrowSmoke(): boolean {
    return !this.ending && this.bombs > 0 && this.smoke.ticks === 0;
  }

  throwSmoke(): void {
    if (!this.canThrowSmoke) return;
    this.bombs--;
    // Guards who cannot see the player on the next tick give up.
    this.alarm = Math.min(this.alarm, 1);
    this.smoke = { cells: this.world.within(this.player.cell, 2.5).map(([cell]) => cell), ticks: SMOKE_TICKS };
    for (const cell of this.smoke.cells) this.world.setOpaque(cell, true);
  }

  #clearSmoke(): void {
    for (const cell of this.smoke.cells.splice(0)) this.world.setOpaque(cell, null);
  }

  #patrol(): void {
    for (const [index, guard] of this.guards.entries()) {
      guard.speed = SPEED.patrol;
      guard.patrol(ROUNDS[index] ?? []);
    }
  }

  #hunt(): void {
    for (const guard of this.guards) guard.speed = SPEED.hunt;
    this.crowd.chase(this.guards, this.player, { strategy: "surround" });
  }

  #sees(guard: Unit, cell: Cell): boolean {
    return this.world.visible(guard.cell, { ...VIEW, facing: guard.heading }).some((seen) => apart(seen, cell) === 0);
  }

  tick(): void {
    if (this.ending) return;
    const { caught } = this.crowd.step();
    if (this.smoke.ticks > 0 && --this.smoke.ticks === 0) this.#clearSmoke();

    const here = this.player.cell;
    if (this.guards.some((guard) => this.#sees(guard, here))) {
      if (this.alarm === 0) this.#hunt();
      this.alarm = MEMORY;
    } else if (this.alarm > 0 && --this.alarm === 0) this.#patrol();

    this.hasGem ||= apart(here, GEM) === 0;
    if (this.hasGem && apart(here, EXIT) === 0) this.ending = "escaped";
    else if (caught.includes(this.player)) this.ending = "caught";
  }

  free(): void {
    this.crowd.free();
    this.world.free();
  }
}
