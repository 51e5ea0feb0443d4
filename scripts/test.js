import "./build.js";
import { ensureChromium, ensureFirefox } from "./setup.js";
import { run } from "./shell.js";

ensureChromium();
ensureFirefox();
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings");
run("npx", "biome", "check", "--error-on-warnings");
run("npx", "tsc");
// This also builds the command line, which the browser tests compare the page with.
run("cargo", "test", "--locked", "--workspace", "--exclude", "trilha-wasm*", "--exclude", "trilha-bindgen");
run("npx", "vitest", "run", "web/src", "lib/tests");
run("npx", "playwright", "test");
