import { writeFileSync } from "node:fs";
import { World } from "../../lib/dist/index.js";
import { cli, expect, test } from "./page";
import { loadWasm } from "./wasm";

const METHODS = {
  solve: ["astar", "dijkstra", "bfs", "greedy", "bi-astar", "bi-dijkstra", "flow"],
  evolve: ["paper", "modern", "hybrid", "plain", "hill-climbing", "annealing", "random-search"],
};

/** Runs to the end in wasm, on a generated map with awkward costs. */
function inWasm([method, seed]) {
  const pane = {
    method,
    search: { heuristic: seed % 2 ? "euclidean" : "auto" },
    genetic: {
      seed,
      generations: 40,
      fitness: seed === 3 ? "99 * arrived - 9 * distance - cost ^ 0.5 + clearance - turns / 3" : null,
      distance: seed % 2 ? "euclidean" : "city-block",
      cut: seed > 2 ? "random" : "moving",
    },
  };
  const generator = { layout: ["random", "caves", "rooms"][seed % 3], seed };
  const scenario = wasm.generateMap({ generator, movement: { moves: seed > 1 ? 8 : 4 }, left: pane }, 24, 18);
  scenario.map.costs = Float64Array.from(scenario.map.walls, (_, index) => 0.3 + ((index * 7) % 11) / 3);
  const stage = new wasm.Stage(scenario);
  const { report, picture } = stage.frame("left", 1e9, {}, 1e9);
  const route = report.status === "found" ? picture.lines.findLast(({ role }) => role === "route").cells : [];
  return { link: stage.link(scenario.settings), report, route: [...route] };
}

for (const [command, methods] of Object.entries(METHODS)) {
  test(`${command} gives the same bits natively and in wasm`, async ({ page }) => {
    await loadWasm(page);
    for (const method of methods) {
      for (const seed of [1, 2, 3, 4]) {
        const { link, report, route } = await page.evaluate(inWasm, [method, seed]);
        const native = cli(command, `#${link}`);
        expect(native.path.flat(), `${method}, seed ${seed}`).toEqual(route);
        if (command === "solve") expect([native.expanded, native.cost]).toEqual([report.step, report.detail.cost]);
        else expect(native.history).toEqual(report.detail.history);
      }
    }
  });
}

test("pareto gives the same fronts natively and in wasm", () => {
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
