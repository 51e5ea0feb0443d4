// Builds the wasm into lib/wasm, the npm library into lib/dist, and the static site into web/dist.
// With --quick the wasm is barely optimised, which is enough to try a change.
import { ensurePackages } from "./setup.js";
import { runTool } from "./shell.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm(process.argv.includes("--quick") ? "quick" : "web");
runTool("vite", "build", "lib", "--logLevel", "warn");
runTool("tsc", "--project", "lib");
runTool("vite", "build", "web", "--logLevel", "warn");
