// How the main thread fares while large maps are played, scrubbed, panned and drawn on.
import { inPlayground, quantile, rounded, shared } from "./harness.js";

/** @typedef {{ name: string, ph: string, ts: number, dur?: number, tdur?: number, pid: number, tid: number, args: { name?: string } }} TraceEvent */

/** In CSS pixels: each map of Compare, in a window of 1366 × 768. */
const MAP_SIZE = ".map { width: 630px !important; height: 445px !important }";

const MAPS = ["example", "Aftershock", "TheFrozenSea"];

// The clock stops as the picture is handed over: the page then takes the painter's core, and that wait delays no frame.
const TIME_PAINTING = `self.times = []; self.paint ??= self.onmessage; self.handOver ??= self.postMessage;
  self.onmessage = (event) => { console.timeStamp(); self.began = performance.now(); paint(event); };
  self.postMessage = (...picture) => { times.push(performance.now() - began); handOver(...picture); }`;

/**
 * The main thread's tasks during an activity, from Chromium's own trace.
 * @param {import("./harness.js").Page} page
 * @param {() => Promise<unknown>} activity
 */
async function trace(page, activity) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const painters = page.workers().filter((worker) => worker.url().includes("render-worker"));
  if (painters.length === 0) throw new Error("no painter was found");
  await Promise.all(painters.map((painter) => painter.evaluate(TIME_PAINTING)));
  await activity();
  /** @type {number[][]} */
  const paints = await Promise.all(painters.map((painter) => painter.evaluate("times")));
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const named = (/** @type {string} */ name) => events.filter((event) => event.name === name);
  const [tasks, draws] = [named("RunTask"), named("FireAnimationFrame")];
  const shareThread = (/** @type {TraceEvent} */ a, /** @type {TraceEvent=} */ b) =>
    a.pid === b?.pid && a.tid === b.tid;
  const tasksWith = (/** @type {TraceEvent[]} */ inner) =>
    tasks.filter((task) =>
      inner.some((it) => shareThread(task, it) && it.ts >= task.ts && it.ts <= task.ts + (task.dur ?? 0)),
    );
  const milliseconds = (/** @type {TraceEvent[]} */ list) => list.map(({ dur = 0 }) => dur / 1000);
  // Time on a core leaves out the wait for one, and so says more on a busy machine.
  const onCore = (/** @type {TraceEvent[]} */ list) => list.map(({ tdur = 0 }) => tdur / 1000);
  const frames = tasksWith(draws);
  return {
    frames: frames.length,
    "paint median": rounded(quantile(paints.flat(), 0.5)),
    "paint p95": rounded(quantile(paints.flat(), 0.95)),
    "paint worst": rounded(quantile(paints.flat(), 1)),
    "paint p95, CPU": rounded(quantile(onCore(tasksWith(named("TimeStamp"))), 0.95)),
    "frame median": rounded(quantile(milliseconds(frames), 0.5)),
    "frame p95": rounded(quantile(milliseconds(frames), 0.95)),
    "frame worst": rounded(quantile(milliseconds(frames), 1)),
    "frame p95, CPU": rounded(quantile(onCore(frames), 0.95)),
    "longest task": rounded(quantile(milliseconds(tasks.filter((task) => shareThread(task, draws[0]))), 1)),
  };
}

await inPlayground(async (page) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.addStyleTag({ content: MAP_SIZE });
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
  await press("Reset");
  for (const map of MAPS) {
    rows[`${map}: open and play`] = await trace(page, async () => {
      if (map === "example") await press("Play");
      else await page.locator("input[type=file]").setInputFiles(shared(`data/movingai/${map}.map`));
      await page.waitForTimeout(map === "example" ? 10_000 : 6000);
    });
    await press("Finish");
    rows[`${map}: scrub`] = await trace(page, () => sweep(pane.getByRole("slider"), "left"));
    await press("Finish");
    rows[`${map}: draw`] = await trace(page, () => sweep(pane.locator("canvas"), "left"));
    for (let zooms = 0; zooms < 3; zooms++) await page.keyboard.press("+");
    rows[`${map}: pan`] = await trace(page, () => sweep(pane.locator("canvas"), "right"));
  }
  console.log("In milliseconds. The painter is a worker, and a frame is the main thread's.");
  console.table(rows);
  console.log("The worst of each map's four, as docs/performance.md has them:");
  for (const map of MAPS) {
    const own = Object.entries(rows).flatMap(([name, row]) => (name.startsWith(map) ? row : []));
    const columns = /** @type {const} */ (["paint median", "paint p95", "paint worst", "frame p95", "longest task"]);
    console.log(
      `| ${map} | ${columns.map((column) => Math.round(Math.max(...own.map((row) => row[column])))).join(" | ")} |`,
    );
  }
});
