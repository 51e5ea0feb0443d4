// What the benchmarks share: the built page, or the bare wasm module, in Chromium.
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { root } from "../scripts/shell.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ trilha: typeof import("#wasm"), solver: typeof import("#solver") }} Modules */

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
 * Calls a function in Chromium with a wasm module, its memory and some input.
 * @template {keyof Modules} Name
 * @template Input, Output
 * @param {Name} name
 * @param {(given: { wasm: Modules[Name], memory: WebAssembly.Memory, input: Input }) => Output} measure
 * @param {Input} input
 * @param {string} [prelude] A script to run first.
 * @returns {Promise<Output>}
 */
export async function inWasm(name, measure, input, prelude = "") {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    const page = await browser.newPage();
    // Isolation gives the clock its full resolution.
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    await page.route("**/*", (route) => {
      const file = route.request().url().split("/").at(-1);
      return route.fulfill(
        file ? { path: join(root, "lib/wasm", file) } : { headers, contentType: "text/html", body: "" },
      );
    });
    await page.goto("http://localhost/");
    await page.evaluate(prelude);
    return await page.evaluate(`import("./${name}.js").then(async (wasm) =>
      (${measure})({ wasm, memory: (await wasm.default()).memory, input: ${JSON.stringify(input)} }))`);
  } finally {
    await browser.close();
  }
}
