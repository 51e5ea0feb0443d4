// Each method for tours on TSPLIB's problems, through the npm package: its gap over the published optimum, and its time.
import { readFileSync } from "node:fs";
import { inPackage, quantile, rounded, shared } from "./harness.js";

const SEEDS = Number(process.env.BENCH_SEEDS ?? 10);
const OPTIMA = { berlin52: 7542, kroA100: 21282, ch150: 6528 };
/** @type {Record<string, import("../lib/src/index.js").Given<import("../lib/src/index.js").GraphTourOptions>>} */
const METHODS = {
  nearest: { method: "nearest" },
  "hill climbing": { method: "hill-climbing" },
  annealing: { method: "annealing" },
  "GA, mutation only": { replacement: "generational", crossover: 0 },
  "GA, PMX": { replacement: "generational", crossover_operator: "pmx" },
  "GA, order crossover": { replacement: "generational", crossover_operator: "order" },
  "GA, EAX": { replacement: "generational" },
  "GA, EAX against parent": {},
};

/** @param {string} name */
function citiesOf(name) {
  const lines = readFileSync(shared(`data/tsplib/${name}.tsp`), "utf8").matchAll(/^ *(\d+) +([\d.]+) +([\d.]+)/gm);
  return Array.from(lines, ([, name = "", x, y]) => ({
    name,
    position: /** @type {[number, number]} */ ([Number(x), Number(y)]),
  }));
}

for (const [name, optimum] of Object.entries(OPTIMA)) {
  const runs = await inPackage(
    ({ Graph }, { nodes, methods, seeds }) => {
      const graph = new Graph({ nodes, metric: "euc_2d" });
      return methods.map((options) =>
        Array.from({ length: seeds }, (_, seed) => {
          const began = performance.now();
          const { cost } = graph.tour("1", graph.nodes, { ...options, seed: seed + 1, evaluations: 100_000 });
          return { cost: cost ?? Number.NaN, time: performance.now() - began };
        }),
      );
    },
    { nodes: citiesOf(name), methods: Object.values(METHODS), seeds: SEEDS },
    "",
  );
  const median = (/** @type {{ time: number }[]} */ own) => quantile(times(own), 0.5);
  const times = (/** @type {{ time: number }[]} */ own) => own.map(({ time }) => time);
  console.table(
    runs.map((own, index) => ({
      [name]: Object.keys(METHODS)[index],
      "mean gap, %": (100 * (own.reduce((sum, { cost }) => sum + cost, 0) / SEEDS / optimum - 1)).toFixed(2),
      "median, ms": rounded(median(own)),
      "slowest, ms": rounded(quantile(times(own), 1)),
      "× annealing": rounded(median(own) / median(runs[2] ?? [])),
    })),
  );
}
