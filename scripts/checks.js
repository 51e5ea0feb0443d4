// The checks that need no browser, which `npm run check` and `npm test` share.
import { clashesUnder } from "./names.js";
import { root, run, runTool, which } from "./shell.js";

/** Call it before the build, which such names break with a message that does not mention them. */
export function checkNames() {
  const clashes = clashesUnder(root);
  if (clashes.length === 0) return;
  console.error(clashes.join("\n"));
  process.exit(1);
}

export function lint() {
  run("cargo", "fmt", "--all", "--check");
  runTool("biome", "check", "--error-on-warnings");
  runTool("tsc");
  run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings");
  process.env.RUSTDOCFLAGS = "--deny warnings";
  const libraries = ["core", "playground", "formats"].flatMap((name) => ["--package", `trilha-${name}`]);
  run("cargo", "doc", "--locked", "--no-deps", ...libraries);
}

export function testUnits() {
  // This also builds the command line, which the browser tests compare the page with.
  const packages = ["--workspace", "--exclude", "trilha-wasm*", "--exclude", "trilha-bindgen"];
  run("cargo", "test", "--locked", ...packages, "--", ...(which("tmxrasterizer") ? ["--include-ignored"] : []));
  runTool("vitest", "run", "web/src", "lib/tests", "scripts");
}
