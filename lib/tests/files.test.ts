import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesOf, open, problemsIn } from "../dist/files.js";
import { World } from "../dist/index.js";

const input = (name) => readFileSync(new URL(`../../tests/inputs/${name}`, import.meta.url));

test("a legend is text or an object, and unknown tokens are listed", () => {
  expect(() => open("P~v\n%%G")).toThrow('"%", "P", "~", "v"');
  for (const legend of ["%=wall,P=start,~=4,v=east", { "%": "wall", P: "start", "~": 4, v: "east" }]) {
    const { world, start, goal, tokens } = open("P~v\n%%G", { legend });
    expect([world.findPath(start, goal).cost, world.connected(goal, start)]).toEqual([6, false]);
    expect(tokens).toContainEqual({ name: "~", count: 1, meaning: 4 });
  }
});

test("a remark says how to overrule it", () => {
  const read = (overrule) => open(input("text/counting-row.csv"), { read_as: "costs", overrule });
  expect([read([]).world.height, read(["header"]).world.height]).toEqual([3, 4]);
  expect(read([]).remarks).toEqual([expect.stringContaining('(overrule: "header")')]);
});

test("a question names the option that answers it", () => {
  expect(() => open(input("ldtk/named-two.ldtk"))).toThrow("say which are walls with the option layers");
  expect(() => open(input("tiled/tiled_export.csv"))).toThrow(
    "the option read_as walls or the option overrule tiled-csv",
  );
  const { world, start, goal } = open(input("ldtk/named-two.ldtk"), { legend: { mud: 4 } });
  expect(world.findPath(start, goal).cost).toBe(17);
});

test("an option of the wrong type is named, and any view of bytes is read", () => {
  const wrong = {
    name: 3,
    read_as: "wall",
    legend: 1,
    overrule: "title",
    level: {},
    row_width: "2",
    cell_pixels: 1.5,
    cell_width: "1",
    wall_property: true,
    files: { a: 1 },
    layers: "a",
    wall_tiles: [-1],
    tile_costs: { 1: 2 },
    ros_yaml: [],
  };
  for (const [option, value] of Object.entries(wrong))
    expect(() => open("S.G", { [option]: value })).toThrow(new RegExp(`^${option}\\S* must be`));
  const { buffer } = new TextEncoder().encode("##S.#G##");
  for (const view of [new DataView(buffer, 2, 4), new Uint16Array(buffer, 2, 2), new Uint8Array(buffer, 2, 4)])
    expect(open(view).goal).toEqual([3, 0]);
});

test("a template is asked for by name, and a list of problems is read", () => {
  const map = input("tiled/template.tmx");
  expect(filesOf(map)).toEqual(["box.tx"]);
  expect(open(map, { files: { "box.tx": input("tiled/box.tx") } }).world.isWall([5, 3])).toBe(true);
  const { problems } = problemsIn(input("movingai/u.scen"), open(input("movingai/u.map")).map);
  expect(problems).toMatchObject([{ start: [0, 0], goal: [2, 0], length: 0 }]);
});

test("an edge is shut one way, and fields, labels and jobs follow it", () => {
  const world = new World({ rows: ["..."] });
  const [field, job] = [world.flowField([2, 0]), world.request([0, 0], [2, 0])];
  world.update({ steps: 1 });
  world.setEdge([1, 0], [2, 0], false);
  world.update({ steps: 99 });
  expect([world.connected([0, 0], [2, 0]), world.connected([2, 0], [0, 0])]).toEqual([false, true]);
  expect([field.distance([0, 0]), job.result.found]).toEqual([Infinity, false]);
  expect(() => world.route([2, 0], [0, 0], { algorithm: "jps" })).toThrow("cannot honour fences");
  expect(() => world.setEdge([0, 0], [2, 0], false)).toThrow("share no side");
  world.setEdge([1, 0], [2, 0], true);
  expect([field.distance([0, 0]), world.route([0, 0], [2, 0], { algorithm: "jps" }).cost]).toEqual([2, 2]);
  expect(new World({ rows: ["###", "..."], clearance: 1, clearance_weight: 2 }).costAt([1, 1])).toBe(3);
});
