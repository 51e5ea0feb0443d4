// The genetic algorithms in wasm, on 50 × 50 maps with 20% walls.
import { inWasm, quantile, rounded } from "./harness.js";

const runs = await inWasm(({ wasm }) =>
  Array.from({ length: 21 }, (_, seed) => {
    const stage = new wasm.Stage(wasm.generateMap({ generator: { seed }, right: { method: "paper" } }, 50, 50));
    const began = performance.now();
    stage.frame("right", 100, {}, Infinity);
    return performance.now() - began;
  }),
);
const seeking = await inWasm(({ wasm, memory }) =>
  ["paper", "modern", "hybrid"].map((method) => {
    const right = { method: /** @type {import("#wasm").Preset} */ (method), genetic: { generations: 1000 } };
    const stage = new wasm.Stage(wasm.generateMap({ right }, 50, 50));
    const time = (/** @type {number} */ generation) => {
      const began = performance.now();
      stage.frame("right", generation, {}, Infinity);
      return performance.now() - began;
    };
    const afresh = time(1000);
    const slowest = Math.max(...Array.from({ length: 200 }, (_, jump) => time((jump * 619) % 1001)));
    stage.free();
    return { method, afresh, slowest, megabytes: memory.buffer.byteLength / 2 ** 20 };
  }),
);
console.table(
  seeking.map(({ method, afresh, slowest, megabytes }) => ({
    "1,000 generations": method,
    "evolving them, ms": rounded(afresh),
    "slowest seek, ms": rounded(slowest),
    "× evolving afresh": rounded(afresh / slowest),
    "wasm memory, MB": rounded(megabytes),
  })),
);
console.table({
  "paper, 80 × 100": {
    "median, ms": rounded(quantile(runs, 0.5)),
    "slowest, ms": rounded(quantile(runs, 1)),
  },
});
