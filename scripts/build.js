// Builds the optimised wasm into lib/wasm, and the static site into web/dist.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { cargoTarget, root, run } from "./shell.js";

ensurePackages();
ensureWasmTarget();
run("cargo", "build", "--locked", "--release", "--package", "trilha-wasm", "--target", WASM_TARGET);

const compiled = join(cargoTarget, WASM_TARGET, "release/trilha_wasm.wasm");
const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
const stamp = join(root, "lib/wasm/.built-from");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
  run("cargo", "run", "--locked", "--quiet", "--profile", "tool", "--package", "trilha-bindgen", compiled, "lib/wasm");
  run("npx", "wasm-opt", "-O2", "--strip-debug", "lib/wasm/trilha_bg.wasm", "-o", "lib/wasm/trilha_bg.wasm");
  writeFileSync(stamp, digest);
}
run("npx", "vite", "build", "web", "--logLevel", "warn");
