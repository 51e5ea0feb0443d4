import { ref } from "@vue/reactivity";
import { expect, test } from "vitest";
import { memoryInUse, World } from "../dist/index.js";

const blank = (side) => Array(side).fill(".".repeat(side));

test("a bad argument is named, and leaves the world whole", () => {
  const [world, sprite] = [new World({ rows: blank(4) }), { x: 1, y: 1 }];
  sprite.parent = { children: [sprite] };
  const throwing = (key, holder = {}) =>
    Object.defineProperty(holder, key, {
      enumerable: true,
      get() {
        throw new Error("from a getter");
      },
    });
  const find = (options) => () => world.findPath([0, 0], [3, 3], options);
  for (const [call, cause] of [
    [() => world.findPath(sprite, [3, 3]), "the start must be [x, y]"],
    [find({ blocked: [sprite] }), "each of blocked must be [x, y]"],
    [find({ blocked: null }), "blocked must be a list"],
    [find({ layers: [{ cells: null }] }), "cells must be a list"],
    [find({ layers: [{ values: null }] }), "values must be an array"],
    [find({ formula: sprite }), "formula"],
    [find({ layers: [throwing("cells")] }), "from a getter"],
    [find({ layers: [{ cells: [throwing(1, [[1, 1], 0])] }] }), "from a getter"],
    [find({ order: throwing(0, ["N"]) }), "from a getter"],
  ]) {
    expect(call).toThrow(cause);
    expect(find({})().cost).toBe(6);
  }
  world.free();
});

test("a world and its parts work inside Vue's ref()", () => {
  const world = ref(new World({ rows: blank(3) }));
  const crowd = world.value.crowd();
  const game = ref({
    crowd,
    unit: crowd.add([0, 0]),
    field: world.value.flowField([2, 2]),
    job: world.value.request([0, 0], [2, 2]),
    evolution: world.value.evolution([0, 0], [2, 2]),
    blocked: [[1, 0]],
  }).value;
  game.unit.goTo([1, 0]);
  game.crowd.step();
  world.value.update({ steps: 99 });
  expect([game.unit.cell, game.field.distance([0, 0]), game.job.result.cost, game.evolution.generation]).toEqual([
    [1, 0],
    4,
    4,
    0,
  ]);
  expect(world.value.findPath([0, 0], [2, 0], { blocked: game.blocked }).cost).toBe(4);
});

test("a world whose call ran out of memory can be freed, and its memory is used again", { timeout: 120_000 }, () => {
  // A turn penalty takes 100 bytes a cell, which is far more than a new world sets aside.
  const [worlds, rows] = [[], blank(2048)];
  const fill = () => {
    for (;;) {
      worlds.push(new World({ rows }));
      worlds.at(-1).findPath([0, 0], [1, 1], { turn_penalty: 1 });
    }
  };
  expect(fill).toThrow("out of memory");
  expect(() => worlds.at(-1).isWall([0, 0])).toThrow("free() it");
  const [count, taken] = [worlds.length, memoryInUse()];
  worlds.pop().free();
  worlds.pop().free();
  expect(fill).toThrow("out of memory");
  expect([worlds.length, memoryInUse()]).toEqual([count, taken]);
});
