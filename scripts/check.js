// The linters and unit tests, on a quick build and without a browser.
import { checkNames, lint, testUnits } from "./checks.js";
import { ensurePackages } from "./setup.js";
import { buildLibrary, buildWasm } from "./wasm.js";

checkNames();
ensurePackages();
// The page's types come from the wasm, and the library's tests run it.
await buildWasm("quick");
buildLibrary();
lint();
testUnits();
