// All that moves or changes, over the scenery.
import type { Cell, Unit } from "trilha";
import { type Game, VIEW } from "./game";
import { DOORS, GEM, symbolAt } from "./level";
import { box, fading, glow, oval, type Pen, placed } from "./pen";
import { alongWall } from "./scenery";

export interface Moment {
  /** How far through the last tick, from 0 to 1. */
  fraction: number;
  /** Drives what is only for show. For reduced motion it stands still. */
  seconds: number;
}

const LOOKS = {
  player: { coat: "#2fb5d6", head: "#10141f" },
  guard: { coat: "#d8454f", head: "#232c4d" },
  cleaner: { coat: "#8b96ab", head: "#d9b48c" },
};

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const shownAngles = new WeakMap<Unit, number>();

/** A heading changes at once, and the figure takes a few frames to follow. */
function turn(unit: Unit): void {
  const wanted = radians(unit.heading);
  const last = shownAngles.get(unit) ?? wanted;
  shownAngles.set(unit, last + 0.35 * Math.atan2(Math.sin(wanted - last), Math.cos(wanted - last)));
}

function cone(pen: Pen, game: Game, guard: Unit, at: Cell): void {
  const [angle, half, reach] = [shownAngles.get(guard) ?? 0, radians(VIEW.angle / 2), VIEW.range + 0.8];
  pen.save();
  pen.beginPath();
  for (const [x, y] of game.world.visible(guard.cell, { range: reach + 1, walls: true }))
    if (symbolAt(x, y) !== "#") pen.rect(x - 0.5, y - 0.5, 1, 1);
  pen.clip();
  pen.globalCompositeOperation = "lighter";
  pen.fillStyle = fading(pen, game.alarm > 0 ? "#ff3b3070" : "#ffc85060", at, reach, VIEW.range / 2);
  pen.beginPath();
  pen.moveTo(...at);
  pen.arc(...at, reach, angle - half, angle + half);
  pen.fill();
  pen.restore();
}

function figure(pen: Pen, unit: Unit, at: Cell, role: keyof typeof LOOKS, seconds: number): void {
  const { coat, head } = LOOKS[role];
  const stride = String(unit.positionAt(0)) === String(unit.position) ? 0 : 0.17 * Math.sin(seconds * 14);
  oval(pen, "#05070d77", [at[0] + 0.06, at[1] + 0.09], 0.38);
  placed(pen, at, shownAngles.get(unit) ?? 0, () => {
    for (const side of [-1, 1]) oval(pen, "#0b0e16", [0.08 + side * stride, side * 0.15], 0.17, 0.1);
    for (const side of [-1, 1]) oval(pen, coat, [0.1 - side * stride, side * 0.31], 0.18, 0.09);
    oval(pen, coat, [-0.03, 0], 0.22, 0.38);
    if (role === "guard") box(pen, "#ffe9a8", [0.36 - stride, 0.29], 0.2, 0.11);
    oval(pen, "#e8c39e", [0.12, 0], 0.16);
    oval(pen, head, [0.01, 0], 0.19);
    if (role === "guard") oval(pen, "#f2c14e", [0.09, 0], 0.05);
  });
}

function gem(pen: Pen, at: Cell, size: number, seconds: number): void {
  glow(pen, "#d06bff88", at, size * (2.6 + 0.4 * Math.sin(seconds * 2)));
  for (const [facet, color] of ["#a53df0", "#7a22c4", "#c672ff", "#ecc9ff"].entries())
    placed(pen, at, (facet * Math.PI) / 2, () => {
      pen.fillStyle = color;
      pen.fill(new Path2D(`M0 0H${size}L0 ${size}Z`));
    });
  const glint = size * Math.max(0, Math.cos(seconds * 2.4));
  placed(pen, [at[0] + size / 3, at[1] - size / 2], seconds, () => {
    oval(pen, "#fff", [0, 0], glint, glint / 9);
    oval(pen, "#fff", [0, 0], glint / 9, glint);
  });
}

function door(pen: Pen, game: Game, cell: Cell): void {
  if (cell === game.doorInReach) glow(pen, "#ffd98a44", cell, 0.9);
  placed(pen, cell, alongWall(cell), () => {
    box(pen, "#3a2c22", [0, 0], 1, 0.36);
    const leaf = game.world.isWall(cell) ? 0.5 : 0.12;
    for (const side of [-1, 1]) {
      box(pen, "#a9713a", [side * (0.5 - leaf / 2), 0], leaf, 0.36);
      box(pen, "#f2c14e", [side * (0.56 - leaf), 0], 0.05, 0.2);
    }
  });
}

export function draw(pen: Pen, game: Game, { fraction, seconds }: Moment): void {
  const at = (unit: Unit): Cell => unit.positionAt(fraction);
  for (const unit of game.crowd.units) turn(unit);
  glow(pen, "#7fd8ff30", at(game.player), 2.5);
  for (const cell of game.player.ahead(40)) oval(pen, "#7fd8ff55", cell, 0.06);
  for (const cell of DOORS) door(pen, game, cell);
  for (const guard of game.guards) cone(pen, game, guard, at(guard));
  for (const cleaner of game.cleaners) figure(pen, cleaner, at(cleaner), "cleaner", seconds);
  for (const guard of game.guards) figure(pen, guard, at(guard), "guard", seconds);
  pen.globalAlpha = Math.min(game.smoke.ticks / 10, 1);
  for (const [x, y] of game.smoke.cells) glow(pen, "#b7c0d4aa", [x + 0.15 * Math.sin(seconds + 2 * y), y], 1.1);
  pen.globalAlpha = 1;
  figure(pen, game.player, at(game.player), "player", seconds);
  gem(pen, game.hasGem ? at(game.player) : GEM, game.hasGem ? 0.2 : 0.33, seconds);
}
