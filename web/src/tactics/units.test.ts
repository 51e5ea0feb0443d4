import { expect, test, vi } from "vitest";
import { spotOf } from "../render/projection";
import { coneRasters, glide, positionAt } from "./units";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({ addEventListener() {} })));

const colors = { ink: "#000000", card: "#ffffff", reopened: "#ff0000" };

test("a unit follows its track round a corner, and is never between a portal's ends", () => {
  const turning = {
    track: [
      [0, 0],
      [1, 0],
      [1, 1],
    ],
    jumps: false,
  };
  expect([0.25, 0.75, 1].map((share) => positionAt(turning, share))).toEqual([
    [0.5, 0],
    [1, 0.5],
    [1, 1],
  ]);
  const jumping = {
    track: [
      [0, 0],
      [0, 0],
      [9, 4],
    ],
    jumps: true,
  };
  expect([0.6, 0.9].map((share) => positionAt(jumping, share))).toEqual([
    [0, 0],
    [9, 4],
  ]);
});

test("on hexagons, half of a move between rows is midway between the two centres", () => {
  const map = { width: 4, height: 4, hex: "odd-r" };
  const track = [
    [1, 1],
    [2, 2],
  ];
  const [from, to] = track.map((cell) => spotOf(map, cell));
  const middle = [0, 1].map((axis) => expect.closeTo((from[axis] + to[axis]) / 2));
  expect(spotOf(map, positionAt({ track, jumps: false }, 0.5))).toEqual(middle);
});

test("a large unit fills its square, and faces its heading", () => {
  const unit = {
    agent: 0,
    track: [
      [2, 2],
      [2, 3],
    ],
    jumps: false,
    heading: 90,
    size: 3,
  };
  const animation = glide([unit], { since: 100, milliseconds: 200, looks: [{ color: "red" }], selected: [], colors });
  const mark = { at: [3, 3.5], radius: { cells: 1.5 }, facing: Math.PI / 2, fill: "red" };
  expect(animation(200)).toMatchObject({ shapes: [mark], moving: true });
  expect(animation(300).moving).toBe(false);
});

test("a cone is cut to the cells in view", () => {
  const window = { area: { x: 2, y: 1, width: 3, height: 2 }, stride: 1 };
  const [{ values }] = coneRasters(
    [
      {
        sees: [
          [1, 2],
          [2, 1],
          [4, 2],
          [5, 1],
        ],
      },
    ],
    window,
    colors,
  );
  expect([...values]).toEqual([1, 0, 0, 0, 0, 1]);
});
