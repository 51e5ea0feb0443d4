import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../dist/files.js";
import { World } from "../dist/index.js";

const columns = (cells) => cells.map(([x]) => x).join("");

test("a window is seen through, smoke is only seen, and walls are listed when asked for", () => {
  const world = new World({ rows: [".#...#."] });
  const seen = () => [world.visible([0, 0]), world.visible([0, 0], { walls: true })].map(columns);
  expect(seen()).toEqual(["0", "01"]);
  expect([world.canSee([0, 0], [1, 0]), world.canSee([1, 0], [0, 0])]).toEqual([true, true]);
  world.setOpaque([1, 0], false);
  expect(seen()).toEqual(["0234", "012345"]);
  expect(world.connected([0, 0], [2, 0])).toBe(false);
  world.setOpaque([3, 0], true);
  expect(seen()).toEqual(["023", "0123"]);
  expect(world.exposure([{ cell: [0, 0] }])).toEqual([[1, 0, 1, 1, 0, 0, 0]]);
  expect(columns(world.visible([2, 0], { range: 1, facing: 180, angle: 90, walls: true }))).toBe("12");
  world.setOpaque([1, 0], null);
  expect(seen()).toEqual(["0", "01"]);
  expect(world.visible([1, 0], 0)).toEqual([]);
});

test("opacity comes from the options, and from a link", () => {
  const world = new World({ rows: [".#..."], opacity: [[null, false, null, true, null]] });
  expect(columns(world.visible([0, 0]))).toBe("023");
  const { map } = open(readFileSync(new URL("../../tests/formats/v1/smoke.link", import.meta.url)));
  expect(map.opacity[0]).toEqual([null, false, null, true, null, null]);
  expect(columns(new World(map).visible([0, 0], { angle: 0 }))).toBe("023");
});

test("slips about sight are refused by name", () => {
  const world = new World({ rows: [".."] });
  for (const [call, cause] of [
    [() => world.setOpaque([0, 0]), "opaque must be true, false or null, not undefined"],
    [() => world.setOpaque([2, 0], true), "off the map"],
    [() => world.visible([0, 0], { wall: true }), 'there is no option "wall"'],
    [() => world.visible([0, 0], { walls: "yes" }), "walls must be true or false"],
    [() => world.visible([0, 0], { range: "3" }), "range must be a number"],
    [() => world.visible([0, 0], 129), "range must be from 0 to 128"],
    [() => new World({ rows: [".."], opacity: [[null, 2]] }), "cell (1, 0) of opacity is 2"],
  ])
    expect(call).toThrow(cause);
});
