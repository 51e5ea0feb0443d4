import { expect, test } from "vitest";
import { WHOLE_MAP } from "../ui/camera";
import { place, windowOf } from "./placement";
import { obstacleRaster, samplesAcross, standingOut } from "./sampling";

test("each single cell marks the block that holds it, and no block far from it", () => {
  const map = { width: 13, height: 11 };
  for (let stride = 1; stride < 6; stride++) {
    const window = { area: { x: 0, y: 0, ...map }, stride };
    const [columns] = samplesAcross(window);
    for (let index = 0; index < 13 * 11; index++) {
      // Slopes under the mark's bit, and the cost byte beside it, are no marks.
      const bytes = new Uint8Array(2 * 13 * 11).map((_, at) => (at % 2 ? 255 : at === 2 * index ? 128 : 127));
      const { values } = obstacleRaster(map, window, { bytes, size: 2, bit: 7 }, "#000000");
      const [x, y] = [index % 13, Math.floor(index / 13)].map((at) => Math.floor(at / stride));
      const marked = [...values.keys()].filter((at) => values[at] > 0);
      expect(marked).toContain(y * columns + x);
      expect(marked.filter((at) => Math.hypot((at % columns) - x, Math.floor(at / columns) - y) > 1.5)).toEqual([]);
    }
  }
});

test("a road one cell wide stands out of its blocks", () => {
  const map = { width: 8, height: 8 };
  const costs = Float64Array.from({ length: 64 }, (_, index) => (index % 8 === 3 ? 0.5 : 1));
  expect([0, 4, 32, 36].map((first) => standingOut(map, costs, 1, 4, first))).toEqual([0.5, 1, 0.5, 1]);
});

test("no sample is narrower than a pixel", () => {
  for (const map of [
    { width: 512, height: 512 },
    { width: 4096, height: 3 },
  ])
    for (const ratio of [1, 1.25, 2])
      for (let side = 200; side < 900; side += 37) {
        const at = place(WHOLE_MAP, map, { width: side, height: side }, ratio);
        expect(windowOf(at, map).stride * at.scale).toBeGreaterThanOrEqual(1);
      }
});
