// One tick of a chase in wasm, with 32 pursuers on 128 × 128 maps with 20% walls; then a layer's update, natively.
import { run } from "../scripts/shell.js";
import { inWasm, quantile, rounded } from "./harness.js";

const results = await inWasm(({ wasm }) =>
  /** @type {const} */ (["direct", "spread", "surround"]).map((strategy) => {
    const times = [1, 2, 3].flatMap((seed) => {
      const { map, settings } = wasm.generateMap({ generator: { seed } }, 128, 128);
      // The evader starts in the far corner, so the first routes are as long as any.
      // The pursuers take the 32 open cells that a flood from the start reaches first.
      const agents = [settings.start ?? /** @type {[number, number]} */ ([0, 0])];
      for (const [x, y] of agents) {
        for (const [column, row] of /** @type {const} */ ([
          [x + 1, y],
          [x, y + 1],
          [x - 1, y],
          [x, y - 1],
        ])) {
          const open = column >= 0 && column < 128 && map.walls[row * 128 + column] === 0;
          if (open && agents.length < 32 && !agents.some((cell) => cell[0] === column && cell[1] === row))
            agents.push([column, row]);
        }
      }
      const stage = new wasm.Stage({
        map,
        settings: { ...settings, tactics: { behaviour: "chase", agents, chase: { strategy } } },
      });
      const ticks = [];
      // With no time to spend, each call plays exactly one tick.
      for (let began = performance.now(); !stage.frame("tactic", 0, {}, 0); began = performance.now())
        ticks.push(performance.now() - began);
      return ticks;
    });
    return { strategy, times };
  }),
);
const direct = quantile(results[0]?.times ?? [], 0.5);
console.table(
  results.map(({ strategy, times }) => ({
    strategy,
    "median tick, ms": rounded(quantile(times, 0.5)),
    "p99, ms": rounded(quantile(times, 0.99)),
    "× direct": rounded(quantile(times, 0.5) / direct),
  })),
);
run("cargo", "bench", "--quiet", "--package", "trilha-core", "--bench", "layers");
