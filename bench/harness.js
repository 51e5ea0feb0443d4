// What the benchmarks share: the built page, its bare wasm module, or the npm package, in Chromium.
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { root } from "../scripts/shell.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {string} path */
export const shared = (path) => resolve(root, process.env.TRILHA_SHARED ?? "../shared", path);

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;

/** @param {number} value */
export const rounded = (value) => Number(value.toPrecision(3));

/** @param {(page: Page) => Promise<void>} measure */
export async function inPlayground(measure) {
  const server = await preview({ root: join(root, "web"), preview: { port: 4392 } });
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 930 }, serviceWorkers: "block" });
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.getByRole("button", { name: "Pause" }).click();
    await measure(page);
  } finally {
    await browser.close();
    await server.close();
  }
}

/**
 * Evaluates scripts in turn in a blank page that is served the files under lib/, and gives the last one's value.
 * @template Output
 * @param {string[]} scripts
 * @returns {Promise<Output>}
 */
async function inBlankPage(...scripts) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    const page = await browser.newPage();
    // Isolation gives the clock its full resolution.
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    await page.route("**/*", (route) => {
      const file = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill(file ? { path: join(root, "lib", file) } : { headers, contentType: "text/html", body: "" });
    });
    await page.goto("http://localhost/");
    for (const script of scripts.slice(0, -1)) await page.evaluate(script);
    return await page.evaluate(scripts.at(-1) ?? "");
  } finally {
    await browser.close();
  }
}

/**
 * Calls a function in Chromium with the page's wasm module and its memory.
 * @template Output
 * @param {(given: { wasm: typeof import("#wasm"), memory: WebAssembly.Memory }) => Output} measure
 * @returns {Promise<Output>}
 */
export const inWasm = (measure) =>
  inBlankPage(`import("./wasm/trilha.js").then(async (wasm) =>
    (${measure})({ wasm, memory: (await wasm.default()).memory }))`);

/**
 * Calls a function in Chromium with the npm package, as it is shipped, and some input.
 * @template Input, Output
 * @param {(trilha: typeof import("../lib/src/index.js"), input: Input) => Output} measure
 * @param {Input} input
 * @param {string} prelude A script to run first.
 * @returns {Promise<Output>}
 */
export const inPackage = (measure, input, prelude) =>
  inBlankPage(prelude, `import("./dist/index.js").then((trilha) => (${measure})(trilha, ${JSON.stringify(input)}))`);
