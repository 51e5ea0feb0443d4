// Builds the wasm into lib/wasm, the npm library into lib/dist, and the static site into web/dist.
// With --quick the wasm is barely optimised, which is enough to try a change.
import { ensurePackages } from "./setup.js";
import { runTool } from "./shell.js";
import { buildLibrary, buildWasm } from "./wasm.js";

ensurePackages();
await buildWasm(process.argv.includes("--quick") ? "quick" : "web");
buildLibrary();
runTool("vite", "build", "web", "--logLevel", "warn");
runTool("vite", "build", "examples/stealth", "--logLevel", "warn");
