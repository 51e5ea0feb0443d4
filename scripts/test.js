import { clashesUnder } from "./names.js";
import { ensureChromium, ensureFirefox } from "./setup.js";
import { root, run, runTool } from "./shell.js";

// Before the build, which such names break with a message that does not mention them.
const clashes = clashesUnder(root);
if (clashes.length > 0) {
  console.error(clashes.join("\n"));
  process.exit(1);
}
await import("./build.js");
ensureChromium();
ensureFirefox();
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings");
runTool("biome", "check", "--error-on-warnings");
runTool("tsc");
// This also builds the command line, which the browser tests compare the page with.
run("cargo", "test", "--locked", "--workspace", "--exclude", "trilha-wasm*", "--exclude", "trilha-bindgen");
runTool("vitest", "run", "web/src", "lib/tests", "scripts");
runTool("playwright", "test");
