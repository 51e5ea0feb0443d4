import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cargoTarget = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const onWindows = process.platform === "win32";

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} parameters
 */
export function run(command, ...parameters) {
  // On Windows, npm and the tools that it installs are batch files.
  const shell = onWindows && (command === "npm" || command === "npx");
  // Standard output is left to the caller: `npm pack --json` reads it while the package builds.
  const { status, error } = spawnSync(command, parameters, { cwd: root, stdio: ["inherit", 2, 2], shell });
  if (status === 0) return;
  console.error(`Failed: ${command} ${parameters.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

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
