// Builds the wasm into lib/wasm, the npm library into lib/dist, and the static site into web/dist.
// With --quick the wasm is barely optimised, which is enough to try a change.
import { ensurePackages } from "./setup.js";
import { run } from "./shell.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm(process.argv.includes("--quick") ? "quick" : "web");
run("npx", "vite", "build", "lib", "--logLevel", "warn");
run("npx", "tsc", "--project", "lib");
run("npx", "vite", "build", "web", "--logLevel", "warn");
