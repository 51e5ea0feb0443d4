// Installs what a fresh machine lacks. Each step does nothing when its tool is already there.
import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { onWindows, root, run, runTool, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export function ensurePackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const lock = statSync(join(root, "package-lock.json"), { throwIfNoEntry: false });
  if (installed && (!lock || installed.mtimeMs >= lock.mtimeMs)) return;
  console.error("Installing the npm packages");
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund");
}

export function ensureWasmTarget() {
  if (which("rustc")) {
    const options = ["--print", "target-libdir", "--target", WASM_TARGET];
    if (existsSync(execFileSync("rustc", options, { encoding: "utf8" }).trim())) return;
  }
  if (!which("micromamba")) {
    console.error(`Installing Rust's ${WASM_TARGET} target with rustup (get it at https://rustup.rs)`);
    run("rustup", "target", "add", WASM_TARGET);
    return;
  }
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "trilha", `rust-${CONDA_RUST}`);
  const home = onWindows ? join(prefix, "Library") : prefix;
  if (!existsSync(join(home, "lib/rustlib", WASM_TARGET))) {
    console.error(`Installing Rust ${CONDA_RUST} with the wasm target in ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages);
  }
  process.env.PATH = join(home, "bin") + delimiter + process.env.PATH;
}

/**
 * @param {string} name
 * @returns {boolean} Whether this machine could install the Debian package.
 */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  console.error(`Installing Debian's ${name}`);
  run("apt-get", "update", "--quiet");
  run("apt-get", "install", "--yes", "--quiet", name);
  return true;
}

/**
 * A browser on PATH or else where macOS and Windows install it, since they do not put it on PATH.
 * @param {{ names: string[], macOS: string[], windows: string[] }} places
 */
function findBrowser({ names, macOS, windows }) {
  const { env } = process;
  const [folders, files] = onWindows
    ? [[env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA], windows]
    : [["/Applications", join(homedir(), "Applications")], macOS];
  const installed = files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
  return names.map((name) => which(name)).find(Boolean) ?? installed.find((file) => existsSync(file));
}

const CHROMIUM = {
  // The shell builds no window for each test, which takes over a third off the suite's time.
  names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  macOS: ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
  windows: ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"],
};

const FIREFOX = {
  names: ["firefox-esr", "firefox"],
  macOS: ["Firefox.app/Contents/MacOS/firefox"],
  windows: ["Mozilla Firefox/firefox.exe"],
};

/** Leaves `CHROME_BIN` naming a browser, or unset where Playwright's own is to be used. */
export function ensureChromium() {
  const find = () => process.env.CHROME_BIN || findBrowser(CHROMIUM);
  const found = find() ?? (installFromDebian("chromium-headless-shell") ? find() : undefined);
  if (found) {
    process.env.CHROME_BIN = found;
    return;
  }
  console.error("Installing Playwright's Chromium");
  runTool("playwright", "install", "chromium");
}

/** Leaves `FIREFOX_BIN` naming a browser, or unset where none can be installed; its test is then skipped. */
export function ensureFirefox() {
  const find = () => process.env.FIREFOX_BIN || findBrowser(FIREFOX);
  const found = find() ?? (installFromDebian("firefox-esr") ? find() : undefined);
  if (found) process.env.FIREFOX_BIN = found;
}
