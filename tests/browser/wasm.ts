import { resolve } from "node:path";

/** Loads the bare wasm module into a blank page as `wasm`, with no playground round it. */
export async function loadWasm(page) {
  await page.route("**/bare/", (route) => route.fulfill({ contentType: "text/html", body: "<title>wasm</title>" }));
  await page.route("**/bare/*.*", (route) =>
    route.fulfill({ path: resolve("lib/wasm", route.request().url().split("/").at(-1)) }),
  );
  await page.goto("http://localhost/bare/");
  await page.evaluate(
    `import("./trilha.js").then(async (module) => { await module.default(); globalThis.wasm = module; })`,
  );
}
