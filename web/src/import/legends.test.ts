import { expect, test, vi } from "vitest";
import { recallForUnknown, recallLegend, storeLegend } from "./legends";

const stored = new Map();
vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) });

const file = (meanings) => ({
  settings: [],
  tokens: Object.entries(meanings).map(([name, meaning]) => ({ name, meaning })),
});

test("a remembered legend fills in unknown tokens, and changes no other", () => {
  const swapped = Object.entries({ 0: "wall", 1: "open" });
  const [plain, other] = [file({ 0: "open", 1: "wall" }), file({ 0: "open", 1: "wall", 2: null })];
  storeLegend(plain, swapped);
  storeLegend(other, [...swapped, ["2", "4"]]);
  expect([recallForUnknown(plain), recallForUnknown(other)]).toEqual([[], [["2", "4"]]]);
  expect(recallLegend(plain)).toEqual(swapped);
});
