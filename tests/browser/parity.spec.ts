import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { capabilities, World } from "../../lib/dist/index.js";
import { cli, expect, test } from "./page";
import { loadWasm } from "./wasm";

const NATIVE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/frame");

/** Runs a method to its end in wasm, on a generated map with even ground, awkward costs or terrain. */
function inWasm([{ name, family }, ground, seed]) {
  const genetic = {
    seed,
    generations: 30,
    fitness: seed === 3 ? "99 * arrived - 9 * distance - cost ^ 0.5 + clearance - turns / 3" : null,
    distance: seed % 2 ? "euclidean" : "city-block",
    cut: seed > 2 ? "random" : "moving",
  };
  const search = { heuristic: seed % 2 ? "euclidean" : "auto", max_steps: 20_000 };
  const tour = {
    seed,
    evaluations: 3000,
    crossover_operator: ["eax", "pmx", "order"][(seed - 1) % 3],
    mutation_operator: ["reverse", "insert", "swap"][(seed - 1) % 3],
    replacement: ["against-parent", "steady-state", "generational", "generational"][seed - 1],
    selection: [null, "rank", "roulette", "tournament"][seed - 1],
  };
  const left = { method: family === "tactic" ? "astar" : name, search, genetic, tour, tradeoff: { generations: 20 } };
  const generator = { layout: ["random", "caves", "rooms"][seed % 3], seed };
  let scenario = wasm.generateMap({ generator, movement: { moves: seed > 1 ? 8 : 4 }, left }, 24, 18);
  if (ground === "costs")
    scenario.map.costs = Float64Array.from(scenario.map.walls, (_, index) => 0.3 + ((index * 7) % 11) / 3);
  if (ground === "terrain") {
    scenario.settings.terrain.profiles.walker.max_slope = 90;
    scenario = wasm.generateTerrain(scenario);
  }
  const { map, settings } = scenario;
  const open = [...map.walls.keys()].filter((index) => !map.walls[index]).map((it) => [it % 24, Math.floor(it / 24)]);
  settings.watch.watchers = [{ cell: open[60], range: 6.5 }];
  if (family === "tour")
    settings.tour = { stops: new wasm.Stage(scenario).scatterStops(settings.start, 10, seed), to_goal: seed === 3 };
  if (family === "tactic") {
    // A pursuer beside the evader would end a chase before its first tick.
    const agents = open.filter(([x, y]) => Math.hypot(x - settings.goal[0], y - settings.goal[1]) > 3).slice(0, 6);
    Object.assign(settings.tactics, { behaviour: name, agents, threats: [{ cell: open[60], radius: 4.5 }] });
    settings.tactics.crowd.errands = [settings.goal, settings.start].map((to, half) => ({
      tick: 3 * half,
      units: [0, 1, 2].map((unit) => 3 * half + unit),
      to,
    }));
  }
  const [stage, side] = [new wasm.Stage(scenario), family === "tactic" ? "tactic" : "left"];
  const frame = stage.frame(side, 2 ** 32 - 1, {}, 1e9);
  const plain = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
  return { side, link: stage.link(settings), frame: JSON.stringify(frame, plain) };
}

for (const family of new Set(capabilities().map((method) => method.family))) {
  test(`every ${family} method gives the same frame natively and in wasm, bit for bit`, async ({ page }) => {
    await loadWasm(page);
    for (const method of capabilities().filter((it) => it.family === family)) {
      const isEvenOnly = method.refuses.some(({ feature }) => feature === "costs");
      for (const [place, ground] of ["costs", "terrain", "costs", "even"].entries()) {
        const { side, link, frame } = await page.evaluate(inWasm, [method, isEvenOnly ? "even" : ground, place + 1]);
        const native = JSON.parse(execFileSync(NATIVE, [side, link], { encoding: "utf8" }));
        for (const line of native.picture.lines) line.cells = line.cells.flat();
        if (family === "tour") expect(native.report.detail.order, method.name).toHaveLength(10);
        // A tour that is constructed, and not improved, is whole at step 0.
        if (family === "tour" && !method.honours.includes("evaluations")) expect(native.report.length).toBe(0);
        else expect(native.report.length, method.name).toBeGreaterThan(0);
        // By way of text on both sides, which writes -0 as 0.
        expect(JSON.parse(JSON.stringify(native)), `${method.name} on ${ground}`).toEqual(JSON.parse(frame));
      }
    }
  });
}

test("the command line and the npm library give the same fronts", () => {
  const row = (y) => Array.from({ length: 20 }, (_, x) => (x % 5 === 2 && y % 4 < 2 ? "#" : ".")).join("");
  const [rows, file] = [Array.from({ length: 14 }, (_, y) => row(y)), test.info().outputPath("map.json")];
  writeFileSync(file, JSON.stringify({ format: "trilha", version: 1, map: { rows } }));
  const watchers = [
    { cell: [10, 6], range: 6.5 },
    { cell: [13, 9], range: 9, facing: 200, angle: 100 },
  ];
  const flags = ["--from=0,7", "--to=19,7", "--watcher=10,6,6.5", "--watcher=13,9,9,200,100", "--moves=8"];
  for (const method of ["nsga2", "seeded", "exact", "weighted"]) {
    const { front } = new World({ rows, moves: 8 }).pareto([0, 7], [19, 7], { method, watchers });
    expect(front.length, method).toBeGreaterThan(2);
    expect(cli("pareto", file, `--method=${method}`, ...flags).front).toEqual(front);
  }
});
