// Installs the last commit in each way that the manual offers, outside this checkout, and uses what it installed.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureChromium, ensurePackages, ensureWasmTarget } from "./setup.js";
import { cargoTarget, root, which } from "./shell.js";

ensurePackages();
ensureWasmTarget();
ensureChromium();
const { chromium } = await import("@playwright/test");

const scratch = mkdtempSync(join(tmpdir(), "trilha-install-"));
const [clone, gitUrl] = [join(scratch, "clone"), pathToFileURL(join(scratch, "clone")).href];
const withRust = { ...process.env, CARGO_TARGET_DIR: join(cargoTarget, "install") };
const withoutRust = { ...process.env, PATH: pathWithoutRust() };

/** The examples in the manual are what is run, so they cannot go stale. */
const manual = readFileSync(join(root, "docs/library.md"), "utf8");
/** @param {string} language */
const examples = (language) =>
  Array.from(manual.matchAll(new RegExp(`^\`{3}${language}$(.+?)^\`{3}`, "gms")), ([, code = ""]) => code);

function pathWithoutRust() {
  const holdsRust = (/** @type {string} */ folder) => which("cargo", folder) && folder !== dirname(process.execPath);
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !holdsRust(folder))
    .join(delimiter);
}

/**
 * Makes a folder of files, and gives a way to run commands in it.
 * @param {string} name
 * @param {Record<string, string>} files
 * @param {NodeJS.ProcessEnv} env
 */
function project(name, files = {}, env = withRust) {
  const cwd = join(scratch, name);
  mkdirSync(cwd, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  /** @param {string} command */
  const run = (command) => execSync(command, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return { cwd, env, run };
}

/**
 * Starts a server from a project's own packages, and waits until its page shows some text.
 * @param {ReturnType<typeof project>} from
 * @param {string[]} command
 * @param {string} text
 */
async function expectPage({ cwd, env }, command, text) {
  const server = spawn(process.execPath, command, { cwd, env: { ...env, NO_COLOR: "1" } });
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    let address;
    while (!address) {
      const [output] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      address = /http:\/\/localhost:\d+/.exec(output)?.[0];
    }
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByText(text).first().waitFor();
  } finally {
    await browser.close();
    server.kill();
  }
}

/**
 * @param {string} name
 * @param {string} source
 * @param {NodeJS.ProcessEnv} env
 */
async function checkNpm(name, source, env) {
  const [loop = "", routes = "", opening = ""] = examples("ts");
  const files = {
    "package.json": JSON.stringify({ private: true, type: "module" }),
    "main.ts": routes,
    "loop.ts": loop,
    "opening.ts": opening,
    "index.html": `<script>console.log = (...all) => document.body.append(all.join(" "), "\\n")</script>
      <body><script type="module" src="main.ts"></script><script type="module" src="opening.ts"></script>`,
  };
  const game = project(name, files, env);
  const { vite, typescript } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).devDependencies;
  game.run(`npm install --allow-git=all "${source}" "vite@${vite}" "typescript@${typescript}"`);
  game.run("npx tsc --strict --module nodenext --outDir out main.ts loop.ts opening.ts");
  assert.match(game.run("node out/main.js"), /^true 7\n/);
  assert.match(game.run("node out/loop.js"), /^true arrived,arrived\n/);
  assert.match(game.run("node out/opening.js"), /^5 spread/);
  assert.match(game.run("npx trilha --help"), /Serves the playground/);
  await expectPage(game, ["node_modules/trilha/scripts/serve.js", "--port", "0"], "Generation");
  game.run("npx vite build");
  for (const mode of ["dev", "preview"]) await expectPage(game, ["node_modules/vite/bin/vite.js", mode], "5 spread");
}

/**
 * @param {string} name
 * @param {string} source
 */
function checkCli(name, source) {
  const home = project(name, { "map.txt": "S#G\n...\n" });
  home.run(`cargo install --quiet --locked --root . ${source}`);
  assert.equal(JSON.parse(home.run(`"${join(home.cwd, "bin/trilha")}" solve map.txt --json`)).cost, 4);
}

const CHECKS = {
  "npm-pack"() {
    const [{ filename }] = JSON.parse(project("clone").run("npm pack --json"));
    return checkNpm("from-tarball", join(clone, filename), withoutRust);
  },
  "npm-git": () => checkNpm("from-git", `git+${gitUrl}`, withRust),
  "cargo-path": () => checkCli("cli-from-path", `--path "${join(clone, "crates/cli")}"`),
  "cargo-git": () => checkCli("cli-from-git", `--git "${gitUrl}" trilha-cli`),
  "cargo-dependency"() {
    const game = project("crate", { "src/main.rs": examples("rust")[0] ?? "" });
    game.run("cargo init --quiet --name game --vcs none");
    game.run(`cargo add --quiet trilha-core --git "${gitUrl}"`);
    assert.match(game.run("cargo run --quiet"), /^Some\(7\.0\)/);
  },
  "cargo-package": () => project("clone").run("cargo package --quiet --locked --package trilha-core"),
};

try {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !(name in CHECKS));
  if (unknown) throw new Error(`there is no check "${unknown}"; expected ${Object.keys(CHECKS).join(", ")}`);
  project(".").run(`git clone --quiet "${root}" clone`);
  for (const [name, check] of Object.entries(CHECKS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await check();
    console.log(`${name}: works`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
