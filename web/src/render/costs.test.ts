import { expect, test, vi } from "vitest";
import { blend } from "./color";
import { costColor, costKeys } from "./costs";

async function paletteIn(isDark) {
  vi.resetModules();
  vi.stubGlobal("matchMedia", () => ({ matches: isDark, addEventListener() {} }));
  return (await import("./palette")).palette.value;
}

/** On linear RGB, from Machado, Oliveira and Fernandes (2009). */
const EYES = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];
/** Three times the least difference that can be seen. */
const DISTINCT = 0.06;

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

function oklab(color, eye) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  const linear = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = times(eye, linear).map((value) => Math.min(Math.max(value, 0), 1));
  return times(TO_OKLAB, times(TO_CONES, seen).map(Math.cbrt));
}

test.each([false, true])(
  "kinds of ground differ from each other, walls, open and closed (dark: %s)",
  async (isDark) => {
    const colors = await paletteIn(isDark);
    const grounds = [0.5, 2, 3, 4, 5, 10].map((cost) => costColor(cost, colors));
    const { ground, wall, open, astar } = colors;
    const others = [ground, wall, blend(ground, open, 0.9), blend(ground, astar, 0.24)];
    for (const [name, eye] of Object.entries(EYES)) {
      for (const [place, one] of grounds.entries()) {
        for (const other of [...grounds.slice(place + 1), ...others]) {
          const [from, to] = [oklab(one, eye), oklab(other, eye)];
          const distance = Math.hypot(...from.map((value, axis) => value - to[axis]));
          expect(distance, `${one} and ${other}, ${name}`).toBeGreaterThan(DISTINCT);
        }
      }
    }
  },
);

test("the scale has ends, and a cost near 1 is not plain ground", async () => {
  const colors = await paletteIn(false);
  expect([1e-6, 1, 1e6].map((cost) => costColor(cost, colors))).toEqual([
    colors.cheapest,
    colors.ground,
    colors.cost100,
  ]);
  expect(new Set([0.99, 1, 1.01].map((cost) => costColor(cost, colors))).size).toBe(3);
});

test.each([
  ["costs that were all erased", [1, 1], [], []],
  ["a road, and mud under a wall", [0.5, 5], [0, 1], ["Cost 0.5"]],
  ["a few costs", [10, 2, 1, 2, 0.25], [], ["Cost 0.25", "Cost 2", "Cost 10"]],
  ["many costs", [2, 3, 4, 5, 6, 7, 8, 0.5, 2000], [], ["Cost 0.5 to 2,000"]],
])("the legend of %s names what is drawn", async (_, costs, walls, labels) => {
  expect(costKeys({ costs, walls }, await paletteIn(false)).map(({ label }) => label)).toEqual(labels);
});
