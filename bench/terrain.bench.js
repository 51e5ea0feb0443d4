// Opening the Mont Blanc heightmap in the page; then a sculpting dab in wasm, against preparing the whole map.
import { inPlayground, inWasm, quantile, rounded, shared } from "./harness.js";

await inPlayground(async (page) => {
  await page.getByRole("button", { name: "Terrain", exact: true }).click();
  await page.getByRole("button", { name: /^Map ?:/ }).click();
  const times = [];
  for (let round = 0; round < 5; round++) {
    // Another map must be up first, or the watch below would end on the last round's.
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open heightmap…" }).click();
    await (await choosing).setFiles(shared("data/heightmaps/heightmap_bowl.png"));
    await page.waitForFunction(
      () => ![...document.querySelectorAll("input")].some(({ value }) => value === "647 × 647"),
    );
    await page.waitForTimeout(4000);
    const watching = page.evaluate(async () => {
      await new Promise((resolve) => addEventListener("change", resolve, { once: true, capture: true }));
      const began = performance.now();
      const until = async (/** @type {() => unknown} */ done) => {
        while (!done()) await new Promise((resolve) => setTimeout(resolve, 5));
        return performance.now() - began;
      };
      const holds = (/** @type {string} */ value) =>
        [...document.querySelectorAll("input")].some((input) => input.value === value);
      const ground = await until(() => holds("647 × 647") && document.querySelector(".legend .scale"));
      return { ground, route: await until(() => document.querySelector("[role=status][aria-busy=false] .figure")) };
    });
    await page.locator("input[type=file]").setInputFiles(shared("data/heightmaps/alps-montblanc.png"));
    times.push(await watching);
  }
  const median = (/** @type {number[]} */ values) => rounded(quantile(values, 0.5));
  console.table({
    "647 × 647": {
      "to the ground, ms": median(times.map(({ ground }) => ground)),
      "to the route, ms": median(times.map(({ route }) => route)),
    },
  });
});

const dabs = await inWasm(({ wasm }) =>
  [256, 1024, 2048].map((side) => {
    const block = (/** @type {number} */ width) => ({
      width,
      height: width,
      walls: new Uint8Array(width * width),
      costs: null,
      levels: new Float64Array(width * width),
      white: 1,
      relief: 1,
    });
    const began = performance.now();
    const stage = new wasm.Stage({ map: block(side), settings: {} });
    const prepared = performance.now();
    for (let dab = 0; dab < 200; dab++) stage.edit(dab, dab, block(9));
    return { side, whole: prepared - began, dab: (performance.now() - prepared) / 200 };
  }),
);
console.table(
  dabs.map(({ side, whole, dab }) => ({
    side,
    "whole map, ms": rounded(whole),
    "9 × 9 dab, ms": rounded(dab),
    "× quicker": rounded(whole / dab),
  })),
);
