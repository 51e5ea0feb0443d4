// Each method's share of the exact hypervolume, and its time, through the npm package in Chromium.
import { inPackage, quantile, rounded } from "./harness.js";

const MAPS = 30;
const METHODS = /** @type {const} */ (["exact", "nsga2", "seeded", "weighted"]);
// The maps are fresh each time, unless a seed is given.
const seed = Number(process.env.TRILHA_SEED ?? Date.now() % 1e9);

const trials = await inPackage(
  ({ World }, { seed, maps, methods }) => {
    const SIDE = 48;
    let state = seed;
    const below = (/** @type {number} */ limit) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    const draw = () => {
      const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill(0));
      for (let block = 0; block < 45; block++) {
        const [x, y, width, height] = [below(SIDE), below(SIDE), 1 + below(5), 1 + below(5)];
        for (const row of rows.slice(y, y + height)) row.fill(1, x, x + width);
      }
      /** @type {(x?: number) => [number, number]} */
      const open = (x) => {
        const [column, row] = [x ?? below(SIDE), below(SIDE)];
        return rows[row]?.[column] ? open(x) : [column, row];
      };
      const watchers = Array.from({ length: 7 }, () => ({ cell: open(), range: 12 }));
      return { world: new World({ rows }), start: open(0), goal: open(SIDE - 1), watchers };
    };
    const trials = [];
    while (trials.length < maps) {
      const { world, start, goal, watchers } = draw();
      const runs = methods.map((method) => {
        const began = performance.now();
        const { front } = world.pareto(start, goal, { method, watchers });
        return {
          milliseconds: performance.now() - began,
          front: front.map(({ cost, exposure }) => ({ cost, exposure })),
        };
      });
      // With one point or none there is nothing to trade.
      if ((runs[0]?.front.length ?? 0) > 1) trials.push(runs);
    }
    return trials;
  },
  { seed, maps: MAPS, methods: METHODS },
  "0",
);

/** @typedef {{ cost: number, exposure: number }[]} Points */

/** The area that a front dominates, up to 1.1 times the exact front's worst values. */
function hypervolume(/** @type {Points} */ front, /** @type {Points} */ exact) {
  const [mostCost, mostSeen] = [1.1 * (exact.at(-1)?.cost ?? 0), 1.1 * (exact[0]?.exposure ?? 0)];
  const inside = front.filter(({ cost, exposure }) => cost < mostCost && exposure < mostSeen);
  return inside.reduce(
    (area, { cost, exposure }, place) => area + ((inside[place + 1]?.cost ?? mostCost) - cost) * (mostSeen - exposure),
    0,
  );
}

const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);

console.log(`${MAPS} maps, from TRILHA_SEED=${seed}`);
console.table(
  METHODS.map((method, column) => {
    const pairs = trials.map((runs) => ({ own: runs[column]?.front ?? [], exact: runs[0]?.front ?? [] }));
    const shares = pairs.map(({ own, exact }) => (100 * hypervolume(own, exact)) / hypervolume(exact, exact));
    const matched = pairs.map(
      ({ own, exact }) =>
        exact.filter((point) => own.some((it) => JSON.stringify(it) === JSON.stringify(point))).length,
    );
    const times = trials.map((runs) => runs[column]?.milliseconds ?? 0);
    return {
      method,
      "mean share, %": Number((sum(shares) / MAPS).toFixed(1)),
      "least, %": rounded(quantile(shares, 0)),
      "exact points found": sum(matched),
      "median, ms": rounded(quantile(times, 0.5)),
      "slowest, ms": rounded(quantile(times, 1)),
    };
  }),
);
