import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cargoTarget = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const onWindows = process.platform === "win32";

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} parameters
 */
export function run(command, ...parameters) {
  // On Windows npm is a batch file, which takes a shell. It is only ever given plain words.
  const shell = onWindows && command === "npm";
  const [program, words] = shell ? [[command, ...parameters].join(" "), []] : [command, parameters];
  // Standard output is left to the caller: `npm pack --json` reads it while the package builds.
  const { status, error } = spawnSync(program, words, { cwd: root, stdio: ["inherit", 2, 2], shell });
  if (status === 0) return;
  console.error(`Failed: ${command} ${parameters.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/** The package of each tool that is not named after its own. */
const PACKAGES = new Map([
  ["biome", "@biomejs/biome"],
  ["playwright", "@playwright/test"],
  ["tsc", "typescript"],
  ["wasm-opt", "binaryen"],
]);

/**
 * The script behind an installed tool. `npx` takes a shell on Windows, which splits a path at its spaces.
 * @param {string} tool
 */
export function scriptOf(tool) {
  const folder = join(root, "node_modules", PACKAGES.get(tool) ?? tool);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[tool]);
}

/**
 * @param {string} tool
 * @param {string[]} parameters
 */
export const runTool = (tool, ...parameters) => run(process.execPath, scriptOf(tool), ...parameters);

/**
 * @param {string} program
 * @param {string} path
 * @returns {string | undefined} Where it is on that path.
 */
export function which(program, path = process.env.PATH ?? "") {
  const folders = path.split(delimiter);
  return folders.map((folder) => join(folder, onWindows ? `${program}.exe` : program)).find(isExecutable);
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
