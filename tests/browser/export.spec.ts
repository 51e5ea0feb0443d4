import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { scriptOf } from "../../scripts/shell.js";
import { blank, cli, expect, test } from "./page";

const ROWS = ["..#..", "..#..", "....."];
const ENDS = { start: [0, 0], goal: [4, 0] };
const text = async (app, item) => readFileSync(await app.download(item), "utf8");
const matrix = (csv) =>
  csv
    .trim()
    .split("\n")
    .map((row) => row.split(",").map(Number));

test("the map, routes and figures export as what is on screen", async ({ app }) => {
  await app.open(ROWS, { ...ENDS, right: { method: "flow" } });
  await app.press("Finish");
  for (const format of ["Moving AI", "Matrix", "CSV", "Tiled"]) {
    expect(
      cli("solve", await app.download(`Map as ${format}`), "--from", "0,0", "--to", "4,0", "--moves", "4").cost,
    ).toBe(8);
  }
  const [left] = JSON.parse(await text(app, "Routes as JSON")).panes;
  expect(left.routes[0].path).toEqual(cli("solve", await app.link()).path);
  expect(await text(app, "Routes as CSV")).toContain("left,route,0,8,4,0\n");
  expect(await text(app, "Figures as CSV")).toContain("left,cost,8\n");

  const flow = matrix(await text(app, "Flow field (Flow field) as CSV"));
  let [[x, y], moves] = [ENDS.start, 0];
  for (; flow[y][x] >= 0 && moves < 20; moves++)
    [x, y] = [x + [1, 0, -1, 0][flow[y][x]], y + [0, 1, 0, -1][flow[y][x]]];
  expect([x, y, moves]).toEqual([4, 0, 8]);
});

test("a map's export says what it leaves out, and Tiled keeps the ends", async ({ app, page }) => {
  await app.open(ROWS, { start: [1, 1], goal: [3, 1] });
  expect(cli("solve", await app.download("Map as Tiled"))).toEqual(cli("solve", await app.link()));
  await app.download("Map as Moving AI");
  await expect(page.locator(".notice")).toContainText("leaves out: start and goal; movement rules");
});

test("heights reopen on the same route, by either way of opening them", async ({ app, page }) => {
  await app.visit();
  await app.example("archer and walker");
  const [route, file] = [cli("solve", await app.link()), await app.download("Heights as PNG")];
  const asHeightmap = async () => {
    await app.mapSettings();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open heightmap…")]);
    await chooser.setFiles(file);
  };
  for (const reopen of [() => app.upload(file), asHeightmap]) {
    await app.open(ROWS, { ...ENDS, view: "terrain" });
    await reopen();
    await expect(page.getByRole("complementary", { name: "Tools" })).not.toContainText("5 × 3");
    expect(cli("solve", await app.link())).toEqual(route);
  }
});

test("a chase exports everyone's whole track", async ({ app }) => {
  const tactics = {
    behaviour: "chase",
    agents: [
      [0, 0],
      [0, 6],
    ],
  };
  await app.open(blank(9, 7), { view: "tactics", start: [0, 0], goal: [6, 3], tactics, position: { tactic: 1e9 } });
  const [{ routes }] = JSON.parse(await text(app, "Routes as JSON")).panes;
  const { paths, evader, ticks } = cli("chase", await app.link());
  const of = (wanted) => routes.filter(({ role }) => role === wanted).map(({ path }) => path);
  expect(ticks).toBeGreaterThan(3);
  expect([of("pursuer"), of("track")]).toEqual([paths, [evader]]);
});

test("a picture keeps the subtitles and the keys to costs and heights", async ({ app }) => {
  const slope = ROWS.map(() => [1, 1.1, 1.2, 1.3, 1.4]);
  const right = { method: "astar", search: { weight: 3 } };
  await app.open(ROWS, { ...ENDS, right }, { costs: slope, heights: { levels: slope } });
  await expect(app.pane()).toContainText("Low to high");
  const svg = await text(app, "Picture as SVG");
  for (const words of ["heuristic<", "heuristic × 3<", ">Cost 1.4<", ">Low to high<", ">Too steep<"])
    expect(svg).toContain(words);
});

test("opening another map stops a recording, and keeps that map's own step", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await app.open(blank(30, 30), { start: [0, 0], goal: [29, 29] });
  await app.press("Export");
  await app.press("Animation as GIF");
  await expect(app.button("Cancel")).toBeVisible();
  const settings = { ...ENDS, position: { left: 2 } };
  await app.upload("b.json", JSON.stringify({ format: "trilha", version: 1, map: { rows: ROWS }, settings }));
  await expect(page.locator(".notice")).toContainText("recording was stopped");
  await expect(app.status()).toContainText("Expansion 2 of");
  expect(downloads).toEqual([]);
});

test("a change of layout stops a recording", async ({ app, page }) => {
  await app.open(blank(30, 30), { start: [0, 0], goal: [29, 29] });
  await app.press("Export");
  await app.press("Animation as GIF");
  await expect(app.button("Cancel")).toBeVisible();
  await app.button("Fill the width").first().click();
  await expect(page.locator(".notice")).toContainText("recording was stopped");
});

test("a tactic's layers export exactly, for every cell", async ({ app }) => {
  const tactics = { behaviour: "flee", threats: [{ cell: [6, 4], radius: 2 }] };
  await app.open(blank(12, 9), { view: "tactics", start: [4, 4], goal: [0, 0], tactics });
  const threat = matrix(await text(app, "Threat layer as CSV"));
  expect(threat[4].slice(3, 10)).toEqual([0, 64, 128, 192, 128, 64, 0]);
  const png = readFileSync(await app.download("Threat layer as PNG"));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([12, 9]);
});

test("pictures show the map, and a title stays text in them and in their names", async ({ app, page }) => {
  const title = '../<script>alert("x")</script> & \u0007 Aula';
  await app.open(ROWS, { ...ENDS, title, right: { method: "bfs" }, position: { left: 2 } });
  await expect(app.card("About this scenario")).toContainText("<script>");
  const path = await app.download("Picture as SVG");
  expect(basename(path)).toBe("script-alert-x-script-aula-picture.svg");
  const parsed = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [picture.querySelector("script, parsererror"), picture.querySelector("text").textContent];
    },
    readFileSync(path, "utf8"),
  );
  expect(parsed).toEqual([null, title.replace("\u0007", " ")]);

  const decode = async (item, type) =>
    page.evaluate(
      async ([bytes, type]) => {
        const decoder = new ImageDecoder({ data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)), type });
        const { image } = await decoder.decode();
        await decoder.completed;
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        const wall = context.getImageData(0.26 * image.displayWidth, 0.3 * image.displayHeight, 1, 1).data;
        image.close();
        return { frames: decoder.tracks.selectedTrack.frameCount, wallIsDark: wall[0] < 60 && wall[3] === 255 };
      },
      [readFileSync(await app.download(item), "base64"), type],
    );
  expect(await decode("Picture as PNG", "image/png")).toEqual({ frames: 1, wallIsDark: true });
  const steps = cli("solve", await app.link(), "--algo", "bfs").expanded;
  expect(await decode("Animation as GIF", "image/gif")).toEqual({ frames: steps + 1, wallIsDark: true });
  await expect(app.status()).toContainText("Expansion 2 of");
});

test("copied code compiles, and gets the results of the command line", async ({ app, page, context }) => {
  test.setTimeout(240_000);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // Inside the package, where "trilha" names the package itself.
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const run = (command, ...parameters) => execFileSync(command, parameters, { cwd: folder, encoding: "utf8" });
  const messages = execFileSync(
    "cargo",
    // The selection that `npm test` has just built, so that nothing is compiled again.
    "test --no-run --locked --workspace --exclude trilha-wasm* --exclude trilha-bindgen --message-format json".split(
      " ",
    ),
    { encoding: "utf8", stdio: "pipe" },
  );
  const core = JSON.parse(/"[^"]*libtrilha_core[^"]*\.rlib"/.exec(messages)[0]);
  const dependencies = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/deps");
  const copied = async (language) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await app.press("Export");
    await app.press(`Copy as code as ${language}`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("trilha");
    return page.evaluate(() => navigator.clipboard.readText());
  };

  const costs = ROWS.map((_, y) => [1, 2.5, 1, 1 + y, 1]);
  const route = { waypoints: [[1, 2]], turn_penalty: 0.5 };
  const right = { method: "modern", genetic: { seed: 5, generations: 4, selection: "rank" } };
  const order = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
  const left = { search: { formula: "dx * (y % 2)", reopen: true, ties: "oldest", order } };
  const debugged = (cells) => `[${cells.map(([x, y]) => `Cell { x: ${x}, y: ${y} }`).join(", ")}]`;
  const build = async () => {
    writeFileSync(`${folder}/main.ts`, await copied("TypeScript"));
    writeFileSync(`${folder}/main.rs`, await copied("Rust"));
    run(
      process.execPath,
      scriptOf("tsc"),
      "--ignoreConfig",
      "--strict",
      "--module",
      "nodenext",
      "--rootDir",
      ".",
      "main.ts",
    );
    run("rustc", "--edition=2024", "--deny=warnings", "--extern", `trilha_core=${core}`, "-L", dependencies, "main.rs");
    return [run(process.execPath, "main.js"), run(join(folder, "main"))].map((output) => output.trim().split("\n"));
  };

  const choice = { position: { right: 1 }, chosen: { right: 7 } };
  await app.open(blank(9, 7), { start: [0, 0], goal: [8, 6], ...choice });
  const { path } = JSON.parse(await text(app, "Routes as JSON")).panes[1].routes.find(({ role }) => role === "route");
  expect(await text(app, "Picture as SVG")).toContain("Steps and cost are those of #8");
  const [inScript, inRust] = await build();
  expect([JSON.parse(inScript[1]).path, inRust[1]]).toEqual([path, debugged(path)]);

  const cases = [
    [["solve", "evolve"], () => app.open(ROWS, { ...ENDS, movement: { moves: 8 }, route, left, right }, { costs })],
    [["solve", "solve --algo dijkstra"], () => app.example("Hexagons")],
    [["solve", "solve --algo dijkstra"], () => app.example("Three floors")],
    [["flee"], () => app.example("Flee")],
    [["traffic"], () => app.example("Traffic: the ambush")],
    [["chase", "chase --strategy surround"], () => app.example("Chase")],
    [["solve", "solve --profile walker"], () => app.example("archer and walker")],
  ];
  for (const [commands, open] of cases) {
    await open();
    const link = await app.link();
    const [fromScript, fromRust] = await build();
    expect([fromScript.length, fromRust.length]).toEqual([commands.length, commands.length]);
    commands.forEach((command, line) => {
      const cells = (result) => result.path ?? result.evader ?? result.regions[0].cells;
      const expected = cells(cli(...command.split(" "), link));
      expect(expected.length).toBeGreaterThan(0);
      expect(cells(JSON.parse(fromScript[line]))).toEqual(expected);
      expect(fromRust[line]).toContain(debugged(expected));
    });
  }

  await app.example("Collect every gem");
  await app.press("Finish");
  await app.idle();
  const tours = JSON.parse(await text(app, "Routes as JSON")).panes.map(
    ({ routes }) => routes.find(({ role }) => role === "route").path,
  );
  const [toursInScript, toursInRust] = await build();
  expect(toursInScript.map((line) => JSON.parse(line).path)).toEqual(tours);
  for (const [line, cells] of tours.entries()) expect(toursInRust[line]).toContain(debugged(cells));

  /** Both programs must give each unit's cell on every tick as the page does. */
  const playsAsThePage = async (call) => {
    await app.press("Finish");
    await app.idle();
    const { panes } = JSON.parse(await text(app, "Routes as JSON"));
    const [fromScript, fromRust] = await build();
    expect(readFileSync(`${folder}/main.ts`, "utf8")).toContain(call);
    expect([fromScript.length, fromRust.length]).toEqual([panes.length, panes.length]);
    panes.forEach(({ routes, length, status }, line) => {
      const of = (wanted) => routes.filter(({ role }) => role === wanted).map(({ path }) => path);
      const [paths, [evader]] = [of("pursuer"), of("track")];
      expect(length).toBeGreaterThan(8);
      const chased = evader && { evader, captured: status === "found" };
      expect(JSON.parse(fromScript[line])).toMatchObject({ ticks: length, paths, ...chased });
      expect(fromRust[line]).toContain(`paths: [${paths.map(debugged).join(", ")}]`);
      if (evader) expect(fromRust[line]).toContain(`evader: ${debugged(evader)}`);
    });
  };
  const timed = {
    wall_changes: [
      { tick: 3, cell: [6, 4] },
      { tick: 6, cell: [8, 2], wall: false },
    ],
    ground_changes: [
      {
        tick: 2,
        costs: [
          [[4, 3], 1],
          [[5, 5], 1],
        ],
        edges: [[[7, 6], 0]],
      },
    ],
  };
  const ground = {
    costs: blank(14, 9).map((row, y) => [...row].map((_, x) => (["4,3", "5,5"].includes(`${x},${y}`) ? 3 : 1))),
    edges: Array(9).fill("0".repeat(14)).with(6, "00000001000000"),
  };
  const play = (tactics) =>
    app.open(
      blank(14, 9).with(4, "......#......."),
      { view: "tactics", start: [0, 0], goal: [10, 4], tactics },
      ground,
    );
  const agents = [
    [0, 3],
    [0, 5],
    [1, 0],
    [12, 7],
  ];
  const orders = [
    { tick: 4, heading: [0, -1] },
    { tick: 7, to: [13, 8] },
  ];
  const chase = { ...timed, orders, strategy: "direct", rival: "surround", evader_speed: 1.25, ticks: 40 };
  await play({ behaviour: "chase", agents: agents.slice(0, 3), chase, weights: { claims: { weight: 2 } } });
  await playsAsThePage("world.setWall([6, 4], true)");
  await app.example("guards on patrol");
  await playsAsThePage(".patrol(");
  const crowd = {
    units: [{ flies: true }, { speed: 1.5 }, { size: 2 }, { team: 1, speed: 0.5 }],
    errands: [
      { tick: 0, units: [0, 1], command: "chase", target: 3, within: 2 },
      { tick: 1, units: [2], to: [9, 6], corner: [7, 7], within: 2, sight: true },
      { tick: 5, units: [3], command: "flee", target: 0 },
      { tick: 14, units: [0, 1, 3], command: "stop" },
    ],
  };
  await play({ behaviour: "crowd", agents, chase: timed, crowd });
  await playsAsThePage("world.setEdge([7, 6], [8, 6], false)");
  // No loop can add two units to one cell. The call takes every option, those of a crowd too.
  await play({
    behaviour: "chase",
    agents: [
      [0, 3],
      [0, 3],
      [1, 0],
      [0, 8],
    ],
    chase,
    crowd,
  });
  await playsAsThePage("world.chase(");

  await app.example("Romania");
  const [byName, byNameInRust] = await build();
  const road = ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"];
  expect([JSON.parse(byName[0]).path, JSON.parse(byNameInRust[1])]).toEqual([road, road]);
});
