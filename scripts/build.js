// Builds the optimised wasm into lib/wasm, the npm library into lib/dist, and the static site into web/dist.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { cargoTarget, root, run } from "./shell.js";

/** Each module's name, and its crate. */
const MODULES = { trilha: "trilha-wasm", solver: "trilha-wasm-solver", files: "trilha-wasm-files" };

ensurePackages();
ensureWasmTarget();
const packages = Object.values(MODULES).flatMap((crate) => ["--package", crate]);
run("cargo", "build", "--locked", "--profile", "web", "--target", WASM_TARGET, ...packages);

for (const [name, crate] of Object.entries(MODULES)) {
  const compiled = join(cargoTarget, WASM_TARGET, "web", `${crate.replaceAll("-", "_")}.wasm`);
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  const [stamp, bound] = [join(root, `lib/wasm/.${name}-built-from`), `lib/wasm/${name}_bg.wasm`];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;
  const bindgen = ["run", "--locked", "--quiet", "--profile", "tool", "--package", "trilha-bindgen"];
  run("cargo", ...bindgen, compiled, "lib/wasm", name);
  run("npx", "wasm-opt", "-O2", "--strip-debug", bound, "-o", bound);
  writeFileSync(stamp, digest);
}

// The package ships only the data types: the bindings after them need the DOM's types, and the newest ECMAScript's.
const declarations = readFileSync(join(root, "lib/wasm/solver.d.ts"), "utf8");
writeFileSync(join(root, "lib/wasm/types.d.ts"), declarations.slice(0, declarations.indexOf("\nexport class")));

run("npx", "vite", "build", "lib", "--logLevel", "warn");
run("npx", "tsc", "--project", "lib");
run("npx", "vite", "build", "web", "--logLevel", "warn");
