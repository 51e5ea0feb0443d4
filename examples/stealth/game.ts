// The rules. Nothing here knows of the screen.
import { type Cell, type Unit, World } from "trilha";
import { apart, cellOf, cellsOf, LEVEL, same } from "./level";

const VIEW = { range: 5, angle: 90 };
/** How many ticks the guards hunt on after they lose sight of the player. */
const MEMORY = 20;

interface Guard {
  unit: Unit;
  /** Where it is walking to, and then where back to. */
  patrol: [Cell, Cell];
  /** In degrees clockwise from east. */
  facing: number;
  sees: Cell[];
}

export class Game {
  readonly world = new World({ rows: LEVEL.map((row) => row.replace(/[^#]/g, ".")) });
  readonly crowd = this.world.crowd();
  readonly player = this.crowd.add(cellOf("P"));
  readonly doors = cellsOf("+");
  readonly civilians = cellsOf("c").map((cell) => this.crowd.add(cell, { speed: 0.7 }));
  readonly guards = ["1A", "2B", "3C", "4D"].map(
    ([from = "", to = ""]): Guard => ({
      unit: this.crowd.add(cellOf(from)),
      patrol: [cellOf(to), cellOf(from)],
      facing: 0,
      sees: [],
    }),
  );
  hasGem = false;
  /** The ticks of the hunt that are left. */
  alarm = 0;
  ending: "escaped" | "caught" | null = null;

  constructor() {
    // They watch the player from now on, and stay put while they are safe.
    for (const civilian of this.civilians) civilian.flee([this.player], { safeDistance: 4 });
    this.#patrol();
  }

  walkTo(cell: Cell): void {
    if (this.world.connected(this.player.cell, cell)) this.player.goTo(cell);
  }

  /** A door may shut on somebody, who then steps out. */
  swingDoor(): void {
    const door = this.doors.find((cell) => apart(cell, this.player.cell) === 1);
    if (door) this.world.setWall(door, !this.world.isWall(door));
  }

  #patrol(): void {
    for (const { unit, patrol } of this.guards) {
      if (unit.state === "arrived") patrol.reverse();
      unit.speed = 0.4;
      unit.goTo(patrol[0]);
    }
  }

  #hunt(): void {
    const units = this.guards.map(({ unit }) => unit);
    for (const unit of units) unit.speed = 0.7;
    this.crowd.chase(units, this.player, { strategy: "surround" });
  }

  #look(guard: Guard, [x, y]: Cell): void {
    const now = guard.unit.cell;
    if (!same(now, [x, y])) guard.facing = (Math.atan2(now[1] - y, now[0] - x) * 180) / Math.PI;
    guard.sees = this.world.visible(now, { ...VIEW, facing: guard.facing });
  }

  tick(): void {
    if (this.ending) return;
    const before = this.guards.map((guard) => [guard, guard.unit.cell] as const);
    this.crowd.step();
    for (const [guard, cell] of before) this.#look(guard, cell);

    const here = this.player.cell;
    const isSeen = this.guards.some(({ sees }) => sees.some((cell) => same(cell, here)));
    if (isSeen && this.alarm === 0) this.#hunt();
    this.alarm = isSeen ? MEMORY : Math.max(this.alarm - 1, 0);
    if (this.alarm === 0) this.#patrol();

    this.hasGem ||= same(here, cellOf("*"));
    if (this.hasGem && same(here, cellOf("P"))) this.ending = "escaped";
    else if (this.alarm > 0 && this.guards.some(({ unit }) => apart(unit.cell, here) === 1)) this.ending = "caught";
  }

  free(): void {
    this.crowd.free();
    this.world.free();
  }
}
