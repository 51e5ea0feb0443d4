import type { Cell } from "trilha";

/** P is the player and the exit, * the gem, + a door, c a civilian. Guard 1 walks between 1 and A, and so on. */
export const LEVEL = [
  "#############################",
  "#P....#..........#..........#",
  "#.....#..c....c..#....##..*.#",
  "#.....+..........+....##....#",
  "#.....#...####...#..........#",
  "###+###...####...#..3.....C.#",
  "#.....#..........#####+######",
  "#.....#..1.....A.#..........#",
  "#..c..#..........#..##..##..#",
  "#.....####+#######..##..##..#",
  "#...................c.......#",
  "#..##.....##.....#..##..##..#",
  "#..##..2..##...B.#..##..##..#",
  "#................#.4......D.#",
  "#############################",
];

export const cellsOf = (symbol: string): Cell[] =>
  LEVEL.flatMap((row, y) => [...row].flatMap((other, x): Cell[] => (other === symbol ? [[x, y]] : [])));

export const cellOf = (symbol: string): Cell => cellsOf(symbol)[0] ?? [0, 0];

export const same = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];

export const apart = (one: Cell, other: Cell): number => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
