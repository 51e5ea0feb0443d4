import { expect, test } from "vitest";
import "../engine/inThread";
import { mapAt, record } from "./timeline";

test("after any edits at any ticks, each tick shows what a copy of the map for every tick would", () => {
  const [CELLS, TICKS] = [4, 6];
  let seed = 1;
  const draw = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 20; round++) {
    const blank = () => ({ walls: new Uint8Array(CELLS), costs: new Float64Array(CELLS).fill(1) });
    const last = { width: CELLS, height: 1, ...blank() };
    const [copies, chase] = [Array.from({ length: TICKS }, blank), { wall_changes: [], ground_changes: [] }];
    for (let edit = 0; edit < 12; edit++) {
      const [tick, x, layer] = [draw(TICKS), draw(CELLS), draw(2) ? "walls" : "costs"];
      const [value, was] = [layer === "walls" ? draw(2) : 1 + draw(3), mapAt(tick, last, chase)[layer][x]];
      if (value === was) continue;
      last[layer][x] = value;
      record(chase, tick, [{ layer, cell: [x, 0], was, now: value }]);
      for (const copy of copies.slice(tick)) copy[layer][x] = value;
      copies.forEach((copy, shown) => {
        expect(mapAt(shown, last, chase)).toMatchObject(copy);
      });
    }
  }
});
