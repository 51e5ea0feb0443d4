#!/usr/bin/env node
// Serves the built playground on this computer alone.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE =
  "Usage: trilha [--port N]\nServes the playground. For `trilha solve` and the rest, install trilha-cli with Cargo.";
const USUAL_PORT = 4173;

/**
 * @param {unknown} cause
 * @returns {never}
 */
function refuse(cause) {
  console.error(`${cause instanceof Error ? cause.message : cause}\n${USAGE}`);
  process.exit(2);
}

/** @param {string | undefined} wanted */
function serve(wanted) {
  const site = fileURLToPath(new URL("../web/dist", import.meta.url));
  const server = createServer(sirv(site, { dev: true, etag: true }));
  server.on("listening", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Trilha is at http://localhost:${port}/`);
  });
  let port = Number(wanted ?? USUAL_PORT);
  server.on("error", (error) => {
    if (wanted === undefined && "code" in error && error.code === "EADDRINUSE") server.listen(++port, "127.0.0.1");
    else refuse(error);
  });
  server.listen(port, "127.0.0.1");
}

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
  if (values.help) console.log(USAGE);
  else serve(values.port ?? process.env.PORT);
} catch (error) {
  refuse(error);
}
