// Serves the page from its sources, and builds the wasm again whenever the Rust changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensurePackages } from "./setup.js";
import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

const { values } = parseArgs({ options: { port: { type: "string" }, "wasm-only": { type: "boolean" } } });
ensurePackages();
await buildWasm("quick");
if (values["wasm-only"]) process.exit();

// Imported late, because it may have only just been installed.
const { createServer } = await import("vite");
const server = await createServer({
  root: join(root, "web"),
  clearScreen: false,
  server: { port: Number(values.port ?? 5173) },
});
const crates = join(root, "crates");
let builds = Promise.resolve();
let queued = false;

async function rebuild() {
  queued = false;
  // In a process of its own, so that the server keeps answering and outlives a compile error.
  const build = spawn(process.execPath, [join(root, "scripts/dev.js"), "--wasm-only"], { stdio: "inherit" });
  const [status] = await once(build, "exit");
  if (status !== 0) return;
  server.moduleGraph.invalidateAll();
  server.ws.send({ type: "full-reload" });
}

server.watcher.add(crates).on("all", (event, file) => {
  // Adding the folder reports each of its files as new. A new module comes with a change to its parent.
  if (queued || event !== "change" || !file.startsWith(crates)) return;
  queued = true;
  builds = builds.then(rebuild);
});
await server.listen();
server.printUrls();
