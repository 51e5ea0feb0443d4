import { expect, test } from "vitest";
import { crop, lineOn } from "../document/cells";
import { pairsOf } from "../document/portals";
import { placeShapes } from "./projection";
import { along } from "./scene";

const portals = [
  { from: [6, 2], to: [1, 0], cost: 3 },
  { from: [1, 0], to: [6, 2], cost: 2 },
  { from: [0, 2], to: [2, 2], cost: 1 },
];
const map = { width: 8, height: 3, walls: new Uint8Array(24), portals };

test("a route breaks at a portal, and an agent jumps it", () => {
  const points = [0, 0, 1, 0, 6, 2, 7, 2];
  const lines = placeShapes(map, [{ kind: "stroke", points, color: "#000000", width: { cells: 1, least: 1 } }]);
  expect(lines.map(({ points, dashed }) => `${points} ${dashed ? "dashed" : "solid"}`)).toEqual([
    "1,0,6,2 dashed",
    "0,0,1,0 solid",
    "6,2,7,2 solid",
  ]);
  expect([0.4, 0.6].flatMap((share) => along(points, share, [1]))).toEqual([1, 0, 6, 2]);
});

test("the two directions of a portal are one pair, which a smaller map drops with either end", () => {
  expect(pairsOf(map)).toEqual([{ ...portals[1], back: 3 }, portals[2]]);
  expect(crop(map, { x: 0, y: 0, width: 6, height: 3 }).portals).toEqual([portals[2]]);
});

test("a straight drag over hexagons meets no more of them than it must", () => {
  expect([...lineOn({ ...map, hex: "odd-r" }, [0, 0], [1, 2])].join(" ")).toBe("0,0 0,1 1,2");
});
