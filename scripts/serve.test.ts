import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";

/** Resolves once the port is busy, which it may be already. */
async function occupy(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening").catch(() => {});
  return server.address()?.port;
}

test("when the usual port is busy, another is taken and the message says where the maps are", async () => {
  await occupy(4173);
  const { PORT, ...env } = process.env;
  const server = spawn(process.execPath, ["scripts/serve.js"], { env });
  onTestFinished(() => void server.kill());
  const [first, second] = String((await once(server.stdout, "data"))[0]).split("\n");
  expect(Number(/localhost:(\d+)/.exec(first)[1])).toBeGreaterThan(4173);
  expect(second).toContain("the maps that you made at http://localhost:4173/ are still there");
});

test("a busy port that was asked for is refused in the same words", async () => {
  const port = await occupy(0);
  const { status, stderr } = spawnSync(process.execPath, ["scripts/serve.js", "--port", port], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is busy. A browser keeps My maps`)]);
});
