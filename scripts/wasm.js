// Compiles the wasm modules, and writes them with their bindings to lib/wasm.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { cargoTarget, root, run, runTool } from "./shell.js";

/** Each module's name, and its crate. */
const MODULES = {
  trilha: "trilha-wasm",
  solver: "trilha-wasm-solver",
  files: "trilha-wasm-files",
};

/** Besides the compiled module, these decide what its bindings and optimised form are. */
const RECIPE = ["scripts/wasm.js", "package.json", "crates/bindgen/src/main.rs"].map((file) => join(root, file));

/** @param {"web" | "quick"} profile Cargo's: `quick` builds in seconds, and is larger and slower. */
export async function buildWasm(profile) {
  ensureWasmTarget();
  const packages = Object.values(MODULES).flatMap((crate) => ["--package", crate]);
  run("cargo", "build", "--locked", "--profile", profile, "--target", WASM_TARGET, ...packages);

  for (const [name, crate] of Object.entries(MODULES)) {
    const compiled = join(cargoTarget, WASM_TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
    const inputs = Buffer.concat([compiled, ...RECIPE].map((file) => readFileSync(file)));
    const digest = createHash("sha256").update(inputs).digest("hex");
    // Kept with Cargo's output, so that clones which share it optimise a module once.
    const kept = join(cargoTarget, "bound", profile, name);
    const [stamp, bound] = [`${kept}.built-from`, join(kept, `${name}_bg.wasm`)];
    if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
      rmSync(stamp, { force: true });
      const bindgen = ["run", "--locked", "--quiet", "--profile", "tool", "--package", "trilha-bindgen"];
      run("cargo", ...bindgen, compiled, kept, name);
      if (profile === "web") runTool("wasm-opt", "-Os", "--strip-debug", bound, "-o", bound);
      // A quarter smaller than a host's gzip would make it. The packages may have been installed since this module loaded.
      const { compress } = await import("lzma1");
      writeFileSync(join(kept, `${name}.lzma`), compress(readFileSync(bound), profile === "web" ? 6 : 1));
      writeFileSync(stamp, digest);
    }
    cpSync(kept, join(root, "lib/wasm"), { recursive: true });
  }

  // The package ships only the data types: the bindings after them need the DOM's types, and the newest ECMAScript's.
  const declarations = readFileSync(join(root, "lib/wasm/solver.d.ts"), "utf8");
  writeFileSync(join(root, "lib/wasm/types.d.ts"), declarations.slice(0, declarations.indexOf("\nexport class")));
  await writeCapabilities();
}

/** The core's table and limits as a module, so that the page has them before any worker has started. */
async function writeCapabilities() {
  const built = (/** @type {string} */ file) => join(root, "lib/wasm", file);
  const load = async (/** @type {string} */ name) => {
    const bindings = await import(pathToFileURL(built(`${name}.js`)).href);
    bindings.initSync({ module: readFileSync(built(`${name}_bg.wasm`)) });
    return bindings;
  };
  const [table, limits] = [JSON.stringify((await load("solver")).capabilities()), (await load("trilha")).limits()];
  writeFileSync(built("capabilities.js"), `export const CAPABILITIES = ${table};\nexport const LIMITS = ${limits};\n`);
  const types = `export const CAPABILITIES: import("./types.js").Capability[];\nexport const LIMITS: ${limits};\n`;
  writeFileSync(built("capabilities.d.ts"), types);
}

/** Wraps the wasm as the npm library, in lib/dist. */
export function buildLibrary() {
  runTool("vite", "build", "lib", "--logLevel", "warn");
  runTool("tsc", "--project", "lib");
}
