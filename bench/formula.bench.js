// What a heuristic of one's own costs: each expansion against unpruned A*'s, and the wait for a verdict in the page.
import { readFileSync } from "node:fs";
import { inPackage, inPlayground, quantile, rounded, shared } from "./harness.js";

const MAPS = ["16room_000", "random512-10-0", "Aftershock"];
const FORMULAS = [
  "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)",
  "sqrt(dx^2 + dy^2)",
  "if((x + y) % 2 == 0, max(abs(x - gx), abs(y - gy)), floor(min(dx, dy) / 2))",
];

/** @type {Record<string, Record<string, number>>} */
const ratios = {};
for (const name of MAPS) {
  const lines = (/** @type {string} */ ending) =>
    readFileSync(shared(`data/movingai/${name}.${ending}`), "utf8")
      .trim()
      .split(/\s*\n/);
  const rows = lines("map")
    .slice(4)
    .map((row) => row.replace(/[^.GS]/g, "#").replace(/[GS]/g, "."));
  const problems = lines("map.scen")
    .filter((_, index) => index % 50 === 1)
    .map((line) => line.split(/\s+/).slice(-5).map(Number));
  const [usual = 0, ...own] = await inPackage(
    ({ World }, { rows, problems, formulas }) => {
      const world = new World({ rows, moves: 8 });
      const perExpansion = (/** @type {string | null} */ formula) => {
        const began = performance.now();
        const expanded = problems.reduce(
          (sum, [x = 0, y = 0, toX = 0, toY = 0]) =>
            sum + world.findPath([x, y], [toX, toY], { prune: false, formula }).expanded,
          0,
        );
        return (performance.now() - began) / expanded;
      };
      const rounds = Array.from({ length: 3 }, () => [null, ...formulas].map(perExpansion));
      return rounds.reduce((least, round) => least.map((time, index) => Math.min(time, round[index] ?? time)));
    },
    { rows, problems, formulas: FORMULAS },
    "0",
  );
  FORMULAS.forEach((formula, index) => {
    ratios[formula] = { ...ratios[formula], [name]: rounded((own[index] ?? 0) / usual) };
  });
}
console.log("Time for each expansion, as a multiple of unpruned A*'s");
console.table(ratios);

await inPlayground(async (page) => {
  await page.locator("input[type=file]").setInputFiles(shared("data/movingai/random512-10-0.map"));
  await page.getByRole("button", { name: "Finish" }).click();
  await page.getByText("By hand").first().click();
  const [field, verdict] = [page.getByLabel("h =").first(), page.getByRole("region", { name: "The heuristic, left" })];
  const waits = [];
  // The two kinds take turns, so that each verdict differs from the one before.
  for (let round = 0; round < 10; round++) {
    await field.fill(`${round % 2 ? 0.9 : 1.6} * sqrt(dx^2 + dy^2)`);
    const began = performance.now();
    await field.press("Enter");
    await verdict.getByText(round % 2 ? /^Admissible/ : /^Not admissible/).waitFor();
    waits.push(performance.now() - began);
  }
  console.log(
    `From Enter to a verdict at 512², ms: median ${rounded(quantile(waits, 0.5))}, most ${rounded(quantile(waits, 1))}`,
  );
});
