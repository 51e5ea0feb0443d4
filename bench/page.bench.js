// How the main thread fares while large maps are played, scrubbed, panned and drawn on.
import { inPlayground, quantile, rounded, shared } from "./harness.js";

/** @typedef {{ name: string, ph: string, ts: number, dur?: number, pid: number, tid: number, args: { name?: string } }} TraceEvent */

const MAPS = ["example", "Aftershock", "TheFrozenSea"];

// The clock stops as the picture is handed over: the page then takes the painter's core, and that wait delays no frame.
const TIME_PAINTING = `self.times = []; self.paint ??= self.onmessage; self.handOver ??= self.postMessage;
  self.onmessage = (event) => { self.began = performance.now(); paint(event); };
  self.postMessage = (...picture) => { times.push(performance.now() - began); handOver(...picture); }`;

/**
 * The main thread's tasks during an activity, from Chromium's own trace.
 * @param {import("./harness.js").Page} page
 * @param {() => Promise<unknown>} activity
 */
async function trace(page, activity) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const painters = page.workers().filter((worker) => worker.url().includes("paint"));
  await Promise.all(painters.map((painter) => painter.evaluate(TIME_PAINTING)));
  await activity();
  /** @type {number[][]} */
  const paints = await Promise.all(painters.map((painter) => painter.evaluate("times")));
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const draws = events.filter(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === draws[0]?.pid && tid === draws[0].tid,
  );
  const frames = tasks.filter(({ ts, dur = 0 }) => draws.some((draw) => draw.ts >= ts && draw.ts <= ts + dur));
  const milliseconds = (/** @type {TraceEvent[]} */ list) => list.map(({ dur = 0 }) => dur / 1000);
  return {
    frames: frames.length,
    "paint p95, ms": rounded(quantile(paints.flat(), 0.95)),
    "main-thread frame p95, ms": rounded(quantile(milliseconds(frames), 0.95)),
    "longest task, ms": rounded(quantile(milliseconds(tasks), 1)),
  };
}

await inPlayground(async (page) => {
  const pane = page.getByRole("region", { name: "Left pane" });
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  /** @param {import("@playwright/test").Locator} target @param {"left" | "right"} button */
  const sweep = async (target, button) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    await page.mouse.move(x + width * 0.1, y + height / 2);
    await page.mouse.down({ button });
    for (const share of [0.9, 0.1, 0.9])
      await page.mouse.move(x + width * share, y + height * (0.25 + share / 2), { steps: 40 });
    await page.mouse.up({ button });
  };
  /** @type {Record<string, Awaited<ReturnType<typeof trace>>>} */
  const rows = {};
  // The small opening example is the yardstick.
  for (const map of MAPS) {
    rows[`${map}: open and play`] = await trace(page, async () => {
      if (map === "example") await press("Play");
      else await page.locator("input[type=file]").setInputFiles(shared(`data/movingai/${map}.map`));
      await page.waitForTimeout(6000);
    });
    await press("Finish");
    rows[`${map}: scrub`] = await trace(page, () => sweep(pane.getByRole("slider"), "left"));
    await press("Finish");
    rows[`${map}: draw`] = await trace(page, () => sweep(pane.locator("canvas"), "left"));
    for (let zooms = 0; zooms < 3; zooms++) await press("Zoom in");
    rows[`${map}: pan`] = await trace(page, () => sweep(pane.locator("canvas"), "right"));
  }
  console.table(rows);
  console.log("The worst of each map's four, as docs/performance.md has them:");
  for (const map of MAPS) {
    const own = Object.entries(rows).flatMap(([name, row]) => (name.startsWith(map) ? row : []));
    const columns = /** @type {const} */ (["paint p95, ms", "main-thread frame p95, ms", "longest task, ms"]);
    console.log(
      `| ${map} | ${columns.map((column) => Math.round(Math.max(...own.map((row) => row[column])))).join(" | ")} |`,
    );
  }
});
