// The genetic algorithms in wasm, on 50 × 50 maps with 20% walls.
import { inWasm, quantile, rounded } from "./harness.js";

const PAPER_MILLISECONDS = 590;

const runs = await inWasm(
  ({ wasm }) =>
    Array.from({ length: 21 }, (_, seed) => {
      const stage = new wasm.Stage(wasm.generateMap({ generator: { seed }, right: { method: "paper" } }, 50, 50));
      const began = performance.now();
      stage.frame("right", 100, {}, Infinity);
      return performance.now() - began;
    }),
  null,
);
const median = quantile(runs, 0.5);
console.table({
  "paper, 80 × 100": {
    "median, ms": rounded(median),
    "slowest, ms": rounded(quantile(runs, 1)),
    "× the paper's published time": rounded(PAPER_MILLISECONDS / median),
  },
});
