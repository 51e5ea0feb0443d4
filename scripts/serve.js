#!/usr/bin/env node
// Serves the built playground on this computer alone.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE =
  "Usage: trilha [--port N]\nServes the playground. For `trilha solve` and the rest, install trilha-cli with Cargo.";
const USUAL_PORT = 4173;

// Other projects use this address too, and a service worker would show Trilha in their place. So the page is told
// to install none, and one that an earlier release installed is replaced by one that removes itself.
const LOCAL_MARK = '<meta name="trilha-local" content="" />';
const REMOVER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(remove()));
async function remove() {
  await caches.delete("workbox-precache-v2-" + registration.scope);
  await registration.unregister();
  for (const tab of await clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}
`;

/**
 * @param {string} site
 * @returns {import("node:http").RequestListener}
 */
function answerFrom(site) {
  const files = sirv(site, { dev: true, etag: true });
  return async (request, response) => {
    const [path] = (request.url ?? "/").split("?");
    /** @type {(type: string, text: string) => unknown} */
    const send = (type, text) =>
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-cache" }).end(text);
    if (path === "/sw.js") return send("text/javascript", REMOVER);
    const isPage = path === "/" || path === "/index.html" || path === "/index";
    const page = isPage && (await readFile(join(site, "index.html"), "utf8").catch(() => ""));
    return page ? send("text/html", page.replace("</head>", `${LOCAL_MARK}</head>`)) : files(request, response);
  };
}

/** @param {number} port */
const whereMapsAre = (port) =>
  `Port ${port} is busy. A browser keeps My maps apart for each port, so the maps that you made at http://localhost:${port}/ ` +
  "are still there, and show on no other. To reach them, stop the program that uses that port and start Trilha again.";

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
  const server = createServer(answerFrom(site));
  const first = Number(wanted ?? USUAL_PORT);
  let port = first;
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Trilha is at http://localhost:${address.port}/${port === first ? "" : `\n${whereMapsAre(first)}`}`);
  });
  server.on("error", (error) => {
    const busy = "code" in error && error.code === "EADDRINUSE";
    if (busy && wanted === undefined) server.listen(++port, "127.0.0.1");
    else refuse(busy ? whereMapsAre(first) : error);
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
