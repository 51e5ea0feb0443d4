import { checkNames, lint, testUnits } from "./checks.js";
import { ensureChromium, ensureFirefox } from "./setup.js";
import { runTool } from "./shell.js";

checkNames();
await import("./build.js");
ensureChromium();
ensureFirefox();
lint();
testUnits();
runTool("playwright", "test");
