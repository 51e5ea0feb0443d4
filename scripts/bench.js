// Usage: npm run bench [-- NAME...]. Each benchmark is a file in bench/ that prints its own table.
import "./build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./setup.js";
import { root, run } from "./shell.js";

ensureChromium();
const all = readdirSync(join(root, "bench")).flatMap((file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`There is no benchmark called ${name}. Choose from ${all.join(", ")}.`);
  console.log(`\n${name}`);
  run(process.execPath, `bench/${name}.bench.js`);
}
