import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { blank, COLORS, expect, Playground, test } from "./page";

test("the first view shows its frame at once, and loads at most 1.2 MB in gzip, all from its own host", async ({
  app,
  context,
  baseURL,
}) => {
  const fetched = new Set();
  context.on("request", (request) => fetched.add(request.url()));
  // Until the wasm comes, the page shows its frame.
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/*.lzma", (route) => released.then(() => route.continue()));
  await app.page.goto("");
  await expect(app.page.getByRole("heading", { name: "Trilha" })).toBeVisible();
  await expect(app.page.getByRole("status")).toHaveText("Loading…");
  release();
  await app.press("Finish");
  await app.idle();
  expect([...fetched].filter((url) => !url.startsWith(baseURL))).toEqual([]);
  expect([...fetched].some((url) => url.endsWith(".lzma"))).toBe(true);
  const files = [...fetched].map((url) => url.slice(baseURL.length) || "index.html");
  const bytes = [...files, "sw.js"].reduce((sum, file) => sum + gzipSync(readFileSync(`web/dist/${file}`)).length, 0);
  expect(bytes).toBeLessThanOrEqual(1_200_000);
});

async function host(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, stop };
}

// The browser logs each missing file as an error, so this does without `app`.
test("after a deployment under an open tab, a missing script, worker or wasm saves the work and offers a reload", async ({
  page,
}) => {
  const folder = test.info().outputPath("site");
  cpSync("web/dist", folder, { recursive: true });
  const [{ port, stop }, app] = [await host(folder), new Playground(page)];
  /** Gives some files new names, as a build does with those that changed. What it returns makes the next visit use them. */
  const deploy = (pattern) => {
    const assets = `${folder}/assets`;
    const changed = readdirSync(assets).filter((name) => pattern.test(name));
    expect(changed).not.toEqual([]);
    for (const name of changed) renameSync(`${assets}/${name}`, `${assets}/new-${name}`);
    const renamed = (text) => changed.reduce((all, name) => all.replaceAll(name, `new-${name}`), text);
    return () => {
      for (const script of readdirSync(assets).filter((name) => name.endsWith(".js")))
        writeFileSync(`${assets}/${script}`, renamed(readFileSync(`${assets}/${script}`, "utf8")));
    };
  };
  await app.visit(`http://localhost:${port}/`);
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2], right: { method: "astar" } });
  // The new page has fetched none of what opening the file needed.
  await app.link();
  await page.reload();
  const uses = [
    [/^pictures.*js$/, () => app.press("Export").then(() => app.press("Picture as SVG"))],
    [/^file-worker/, () => app.upload("a.txt", "S#\n.G")],
  ];
  for (const [x, [pattern, use]] of uses.entries()) {
    await app.painted();
    const finish = deploy(pattern);
    await app.drag([x, 0]);
    await use();
    await expect(page.getByText("there may be a new version, or no connection. Your work is saved.")).toBeVisible();
    finish();
    await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
    await app.shows([x, 0], COLORS.wall);
  }
  await app.lists(["test.json"]);
  stop();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the local server removes an earlier worker, installs none, and keeps My maps", async ({ app, page }) => {
    const { port, stop } = await host("web/dist");
    await app.visit(`http://localhost:${port}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open(["..#", "..."], { start: [0, 0], goal: [2, 1] });
    await app.drag([1, 0]);
    await app.lists(["test.json"]);
    await page.goto("about:blank");
    stop();

    const server = spawn(process.execPath, ["scripts/serve.js", "--port", port]);
    try {
      await once(server.stdout, "data");
      await page.goto(`http://localhost:${port}/`);
      await expect(page.locator("meta[name=trilha-local]")).toHaveCount(1);
      await app.lists(["test.json"]);
      const left = () => Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()]);
      expect(await page.evaluate(left)).toEqual([[], []]);
    } finally {
      server.kill();
    }
  });

  test("the site takes a new version without losing work, and then works with its host gone", async ({ app, page }) => {
    const folder = test.info().outputPath();
    cpSync("web/dist", `${folder}/sub/path`, { recursive: true });
    const { port, stop } = await host(folder);
    const home = `http://localhost:${port}/sub/path/`;
    const rewrite = (file, from, to) =>
      writeFileSync(`${folder}/sub/path/${file}`, readFileSync(`${folder}/sub/path/${file}`, "utf8").replace(from, to));
    const release = (name) => {
      rewrite("index.html", /<title>[^<]*/, `<title>${name}`);
      rewrite("sw.js", /(?<="index\.html",revision:")\w+/, name);
    };

    await app.visit(home);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open(["..#", "..."], { start: [0, 0], goal: [2, 1] });
    release("second");
    await page.reload();
    await expect(page).toHaveTitle("second");

    await app.press("Step");
    release("third");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await app.press("Reload");
    await expect(page).toHaveTitle("third");
    await app.shows([2, 0], COLORS.wall);

    stop();
    await app.visit(`${home}?lesson=terrain`);
    await expect(app.card("3D view").locator("canvas")).toBeVisible();
    await app.upload("a.txt", "S#\n.G");
    await app.hasSize("2 × 2");
  });
});

for (const [state, breakIt] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`${state} storage is reported, and the work stays and survives a reload`, async ({ app, page }) => {
    await page.addInitScript(breakIt);
    await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2] });
    await app.drag([3, 0]);
    await expect(app.alert()).toContainText("storage is full or blocked");
    await app.link();
    await page.reload();
    await app.shows([3, 0], COLORS.wall);
  });
}

test("a crashed worker is replaced, with the map, the step and the undo history kept", async ({ app, page }) => {
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2], position: { left: 2 } });
  await app.drag([3, 2]);
  await app.idle();
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.onmessage = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  }
  await app.press("Step");
  await expect(app.status()).toContainText("Expansion 3 of");
  await app.drag([3, 0]);
  await app.shows([3, 0], COLORS.wall);
  await app.press("Undo");
  await app.shows([3, 0], COLORS.ground);
  await app.shows([3, 2], COLORS.wall);
});
