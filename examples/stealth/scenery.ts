// The museum itself, which is painted once.
import type { Cell } from "trilha";
import { cellsOf, EXIT, GEM, LEVEL, symbolAt } from "./level";
import { box, glow, oval, type Pen, placed } from "./pen";

// biome-ignore format: clockwise from east
const SIDES: Cell[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const PAINTINGS = ["#3f7f9c", "#a8523f", "#5c8a55", "#8561a6"];

/** The angle of the wall that a door or a window is set in. */
export const alongWall = ([x, y]: Cell): number =>
  "#=".includes(symbolAt(x - 1, y)) || symbolAt(x + 1, y) === "=" ? 0 : Math.PI / 2;

/** Draws each side of a cell that borders none of some symbols, with x pointing out of that side. */
function borders(pen: Pen, [x, y]: Cell, symbols: string, paint: () => void): void {
  for (const [side, [dx, dy]] of SIDES.entries())
    if (!symbols.includes(symbolAt(x + dx, y + dy))) placed(pen, [x, y], (side * Math.PI) / 2, paint);
}

function floor(pen: Pen): void {
  for (const [y, row] of LEVEL.entries())
    for (let x = 0; x < row.length; x++) {
      box(pen, "#141927", [x, y], 1.05);
      box(pen, (x + y) % 2 ? "#1d2436" : "#222a3e", [x, y], 0.96);
    }
  for (const cell of [":", "*"].flatMap(cellsOf)) box(pen, "#451c2e", cell, 1.03);
  for (const cell of cellsOf(":")) {
    placed(pen, cell, Math.PI / 4, () => box(pen, "#57263a", [0, 0], 0.3));
    borders(pen, cell, ":*o", () => box(pen, "#7d6136", [0.47, 0], 0.06, 1));
  }
}

function walls(pen: Pen): void {
  const cells = cellsOf("#");
  for (const [x, y] of cells) box(pen, "#05070d55", [x + 0.14, y + 0.18]);
  for (const cell of cells) box(pen, "#090c15", cell, 1.03);
  for (const [x, y] of cells)
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 1])
        if (symbolAt(x + dx, y + dy) !== "#")
          box(pen, "#3c4766", [x + 0.4 * dx, y + 0.4 * dy], dx ? 0.2 : 1, dy ? 0.2 : 1);
  for (const [x, y] of cells)
    borders(pen, [x, y], "#", () => {
      box(pen, "#66749c", [0.48, 0], 0.04, 1);
      if ((x + 2 * y) % 5 !== 0 || SIDES.some(([dx, dy]) => "+=o".includes(symbolAt(x + dx, y + dy)))) return;
      glow(pen, "#9db8ff1c", [0.7, 0], 1);
      box(pen, "#b8934a", [0.42, 0], 0.32, 0.8);
      box(pen, PAINTINGS[(x + y) % PAINTINGS.length] ?? "", [0.42, 0], 0.2, 0.66);
    });
}

function exhibits(pen: Pen): void {
  for (const cell of cellsOf("="))
    placed(pen, cell, alongWall(cell), () => {
      box(pen, "#6fd0ff26", [0, 0], 1, 0.7);
      for (const side of [-0.35, 0.35]) box(pen, "#8fdcff99", [0, side], 1, 0.05);
      placed(pen, [0, 0], 0.7, () => box(pen, "#d5f3ff44", [0, 0], 0.07, 0.5));
    });
  for (const [x, y] of cellsOf("o"))
    placed(pen, [x, y], 0, () => {
      box(pen, "#05070d66", [0.1, 0.13], 0.92);
      box(pen, "#4b5572", [0, 0], 0.92);
      box(pen, "#363e57", [0, 0], 0.76);
      oval(pen, "#9aa3b8", [0, 0], 0.29);
      oval(pen, "#c9d0df", [-0.03, -0.03], 0.2);
      oval(pen, "#4b5572", [-0.03, -0.03], 0.11);
    });
  glow(pen, "#b9a2ff40", GEM, 2.2);
  oval(pen, "#b8934a", GEM, 0.46);
  oval(pen, "#1a1428", GEM, 0.4);
  glow(pen, "#2fe08c55", EXIT, 1.5);
  box(pen, "#35d98d", EXIT, 0.9);
  box(pen, "#0f5c3b", EXIT, 0.76);
  for (const step of [-0.22, 0, 0.22]) box(pen, "#35d98d", [EXIT[0], EXIT[1] + step], 0.5, 0.08);
}

export function paintScenery(pen: Pen): void {
  floor(pen);
  walls(pen);
  exhibits(pen);
}
