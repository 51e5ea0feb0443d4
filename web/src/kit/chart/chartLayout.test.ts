import { expect, test } from "vitest";
import { distinctColor, fitLabels } from "./chartLayout";

const widthOf = (text) => 6 * text.length;

test("no label reaches the next, at any width", () => {
  const labels = Array(12).fill("100 × 100 × 80");
  for (let pitch = 2; pitch < 150; pitch++) {
    const shown = [...fitLabels(labels, pitch, widthOf).entries()].filter(([, label]) => label);
    const widest = Math.max(...shown[0][1].split("\n").map(widthOf));
    expect(widest).toBeLessThan(pitch * (shown[1]?.[0] ?? Infinity));
  }
  expect(fitLabels(labels, 22, widthOf)).toEqual(Array(12).fill("100\n100\n80"));
  expect(fitLabels(labels, 100, widthOf)).toEqual(labels);
});

test("no two series share a colour", () => {
  for (const total of [2, 9, 39])
    expect(new Set(Array.from({ length: total }, (_, index) => distinctColor(index, total, false))).size).toBe(total);
});
