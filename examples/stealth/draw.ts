import type { Cell, Unit } from "trilha";
import type { Game } from "./game";
import { cellOf, cellsOf } from "./level";

const SCALE = 48;
const WALLS = cellsOf("#");
/** The share of the way to its cell that a unit glides in a frame. */
const GLIDE = 0.3;
const drawnAt = new WeakMap<Unit, Cell>();

export function draw(context: CanvasRenderingContext2D, game: Game): void {
  const { world } = game;
  Object.assign(context.canvas, { width: world.width * SCALE, height: world.height * SCALE });
  context.scale(SCALE, SCALE);
  const fill = (cells: Cell[], color: string, inset = 0): void => {
    context.fillStyle = color;
    for (const [x, y] of cells) context.fillRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset);
  };
  const disc = (unit: Unit, color: string): void => {
    const [[x, y], [lastX, lastY]] = [unit.cell, drawnAt.get(unit) ?? unit.cell];
    const at: Cell = [lastX + (x - lastX) * GLIDE, lastY + (y - lastY) * GLIDE];
    drawnAt.set(unit, at);
    context.fillStyle = color;
    context.beginPath();
    context.arc(at[0] + 0.5, at[1] + 0.5, 0.38, 0, 2 * Math.PI);
    context.fill();
  };

  context.fillStyle = "#f1f3f8";
  context.fillRect(0, 0, world.width, world.height);
  for (const { sees } of game.guards) fill(sees, game.alarm > 0 ? "#d6304044" : "#e8a20033");
  fill(WALLS, "#2b3245");
  for (const door of game.doors) fill([door], world.isWall(door) ? "#8a5a2b" : "#8a5a2b44");
  fill([cellOf("P")], "#0b8f68");
  if (!game.hasGem) fill([cellOf("*")], "#a23bd6", 0.25);
  for (const civilian of game.civilians) disc(civilian, "#8b93a7");
  for (const { unit } of game.guards) disc(unit, "#d63040");
  disc(game.player, game.hasGem ? "#a23bd6" : "#2f55dd");
}
