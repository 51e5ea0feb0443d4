import type { Cell } from "trilha";

/** # is a wall, = glass, o a statue, + a door, : a carpet, * the gem, and P the player and the exit. */
export const LEVEL = [
  "#############################",
  "#P....#..........#..........#",
  "#.....#..::::::..=..o...:::.#",
  "#.....+..::::::..+......:*:.#",
  "#o....#..........=..o...:::.#",
  "###+###..o====o..#..........#",
  "#.....#..........###==+==####",
  "#.:::.=..........#..........#",
  "#.:::.=o........o#..o.::.o..#",
  "#.:::.#####+######....::....#",
  "#................+....::....#",
  "#..o....::::::...#..==::==..#",
  "#..o....::oo::...#....::....#",
  "#.......::::::..o#..........#",
  "#############################",
];

/** The stops of each guard's round. */
// biome-ignore format: a round to a line
export const ROUNDS: Cell[][] = [
  [[15, 7], [8, 7], [8, 4], [15, 4]],
  [[2, 10], [15, 10], [14, 13], [6, 13]],
  [[19, 1], [27, 1], [27, 5], [19, 5]],
  [[27, 13], [18, 13], [18, 7], [27, 7]],
];

// biome-ignore format: three cells
export const CLEANERS: Cell[] = [[13, 2], [3, 8], [24, 10]];

export const symbolAt = (x: number, y: number): string => LEVEL[y]?.[x] ?? "#";

export const cellsOf = (symbol: string): Cell[] =>
  LEVEL.flatMap((row, y) => [...row].flatMap((other, x): Cell[] => (other === symbol ? [[x, y]] : [])));

export const [EXIT = [0, 0]] = cellsOf("P");
export const [GEM = [0, 0]] = cellsOf("*");
export const DOORS = cellsOf("+");

export const apart = (one: Cell, other: Cell): number => Math.hypot(one[0] - other[0], one[1] - other[1]);
