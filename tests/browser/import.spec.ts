import { blank, cli, expect, shared, test } from "./page";

test("text from the clipboard opens as a map, and bad text leaves the map alone", async ({ app }) => {
  await app.visit();
  await app.paste("S.#\r\n..G\r\n");
  await app.hasSize("3 × 2");
  await app.paste("0\t0\n0\t0\t0\n");
  await expect(app.alert()).toContainText("line 2");
  expect(await app.saved()).toMatchObject({ map: { rows: ["..#", "..."] }, settings: { start: [0, 0], goal: [2, 1] } });
});

test("a matrix with two readings is previewed, and opens as chosen", async ({ app }) => {
  await app.open(blank(4, 4), {});
  await app.upload("field.csv", "1;2,5;0\n1;3;1\n");
  const dialog = app.page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("read the numbers as costs or heights");
  await expect(dialog).not.toContainText("--");
  await expect(app.button("Open this map")).toBeDisabled();
  await app.field("Read as").selectOption("costs");
  await expect(dialog.getByRole("status")).toHaveText("3 × 2 cells, 1 of them a wall.");
  await app.press("Open this map");
  await expect(dialog).toHaveCount(0);
  expect((await app.saved()).map).toEqual({
    rows: ["..#", "..."],
    costs: [
      [1, 2.5, 1],
      [1, 3, 1],
    ],
  });
});

test("a 0/1 matrix says how it was read, and can be read the other way", async ({ app }) => {
  await app.visit();
  await app.upload("maze.py", "maze = [[1, 1, 0], [0, 1, 1]]");
  await app.press("Read it another way");
  await app.field("Meaning of 1").selectOption("open");
  await expect(app.page.getByRole("dialog").getByRole("status")).toContainText("0 of them");
  await app.field("Meaning of 0").selectOption("wall");
  await expect(app.page.getByRole("dialog").getByRole("status")).toContainText("2 of them");
  await app.press("Open this map");
  expect((await app.saved()).map.rows).toEqual(["..#", "#.."]);

  // That legend is only offered to an unrelated file.
  await app.paste("[[0,1,0],[0,1,0],[0,0,0]]");
  await app.hasSize("3 × 3");
  await app.press("Read it another way");
  await expect(app.page.getByRole("dialog").getByRole("status")).toHaveText("3 × 3 cells, 2 of them walls.");
  await app.press("Use the last such file's legend");
  await expect(app.page.getByRole("dialog").getByRole("status")).toHaveText("3 × 3 cells, 7 of them walls.");
});

test("a Tiled map asks for its layers, and gives what the command line gives", async ({ app }) => {
  const file = shared("data/tiled/tiled_base64_zlib_infinite.tmx");
  await app.visit();
  await app.upload(file);
  await expect(app.button("Open this map")).toBeDisabled();
  await app.field("Ground").check();
  await expect(app.page.getByRole("dialog")).toContainText("64 × 48 cells, 1,041 of them walls.");
  await app.press("Open this map");
  await app.hasSize("64 × 48");
  expect(cli("solve", await app.link()).cost).toBe(cli("solve", file, "--layer", "Ground").cost);
});

test("a ROS map opens from its two files, with its unknown cells as walls", async ({ app }) => {
  await app.visit();
  await app.upload([shared("data/ros/map.yaml"), "tests/inputs/ros/m.pgm"]);
  await expect(app.alert()).toContainText("describes map.pgm");
  await app.upload([shared("data/ros/map.yaml"), shared("data/ros/map.pgm")]);
  await app.hasSize("384 × 384");
  expect((await app.saved()).map.rows.join("").replaceAll("#", "")).toHaveLength(7939);
});

test("a list of problems is stepped through against its published lengths", async ({ app }) => {
  const map = shared("data/movingai/den312d.map");
  await app.visit();
  await app.upload(`${map}.scen`);
  await expect(app.alert()).toContainText("open its map first");
  await app.upload([`${map}.scen`, map]);
  await app.type("Problem", "199");
  await app.press("Next");
  await expect(app.card("Problems")).toContainText("Published length 76.8701. The left pane matches it.");
  // Both presses come before the first has been carried out.
  await app.button("Next").evaluate((next) => [next.click(), next.click()]);
  await expect(app.field("Problem")).toHaveValue("202");
  // The run changes while a number is being typed.
  await app.field("Problem").fill("7");
  await app.button("Reset").evaluate((reset) => reset.click());
  await expect(app.card("Problems")).not.toContainText("The left pane");
  await expect(app.field("Problem")).toHaveValue("7");
});

test("a long paste into the field under Maps opens at once", async ({ app }) => {
  await app.visit();
  await app.press("Maps");
  await app.field("Paste a link or a map").evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    `S${".".repeat(198)}G\n${`${"#.".repeat(100)}\n`.repeat(149)}`,
  );
  await app.hasSize("200 × 150");
  await expect(app.button("Maps")).toHaveAttribute("aria-expanded", "false");
});

test("unknown symbols lead to the legend, which is remembered for the next such file", async ({ app }) => {
  await app.visit();
  await app.upload("one.txt", "P~v\n%%G\n");
  const dialog = app.page.getByRole("dialog");
  await expect(dialog.getByRole("listitem").first()).toContainText("% × 2");
  await expect(dialog.getByRole("status")).toContainText('"%", "P", "~" and "v"');
  await expect(app.button("Open this map")).toBeDisabled();
  for (const [token, meaning] of Object.entries({ "%": "wall", P: "start", v: "east", "~": "cost" })) {
    await app.field(`Meaning of ${token}`).selectOption(meaning);
    await expect(app.field(`Meaning of ${token}`)).toHaveAttribute("aria-invalid", "false");
  }
  await app.type("Cost of ~", "4");
  await app.press("Open this map");
  await app.hasSize("3 × 2");
  expect(cli("solve", await app.link()).cost).toBe(6);

  await app.page.reload();
  await app.upload("two.txt", "P~~v\n%%%G\n");
  await expect(app.page.getByText("The legend that you chose")).toBeVisible();
  await app.press("Open this map");
  await app.hasSize("4 × 2");
  expect(cli("solve", await app.link()).cost).toBe(10);
});

test("what a file leaves open is asked beside its preview", async ({ app }) => {
  const status = app.page.getByRole("dialog").getByRole("status");
  await app.visit();
  await app.upload("tests/inputs/tiled/cave.csv");
  await expect(status).toHaveText("6 × 4 cells, 8 of them walls.");
  await app.press("Overrule");
  await expect(status).toHaveText("6 × 4 cells, 16 of them walls.");
  await app.press("Open this map");

  await app.upload("tests/inputs/tiled/tiled_export.csv");
  await expect(status).toContainText("say which");
  await app.field("Read as").selectOption("tiled");
  await expect(status).toHaveText("8 × 6 cells, 5 of them walls.");
  await app.press("Open this map");

  await app.upload("tests/inputs/ldtk/named-two.ldtk");
  await app.field("Walls").check();
  await expect(status).toContainText("2 of them walls");
  await app.field("Terrain").check();
  await app.field("Meaning of mud").selectOption("cost");
  await app.type("Cost of mud", "4");
  await app.press("Open this map");
  await app.hasSize("7 × 3");
  expect(cli("solve", await app.link()).cost).toBe(17);

  await app.upload("tests/inputs/editors/sheet.xlsx");
  await app.hasSize("6 × 4");
});

test("a lesson and an export of My maps open from UTF-16", async ({ app }) => {
  const wide = (file) => Buffer.from(`\ufeff${JSON.stringify(file)}`, "utf16le");
  await app.visit();
  const maps = [{ title: "Wide", link: await app.link() }];
  await app.upload("maps.json", wide({ format: "trilha-maps", version: 1, maps }));
  await expect(app.page.getByText(/1 map/)).toBeVisible();
  const steps = [{ text: "Saved by Notepad.", map: { rows: ["..."] } }];
  await app.upload("lesson.json", wide({ format: "trilha-lesson", version: 1, title: "Wide", steps }));
  await expect(app.page.getByText("Saved by Notepad.")).toBeVisible();
});

test("a template is named when it is missing, and read when it is chosen with its map", async ({ app }) => {
  const [map, template] = ["template.tmx", "box.tx"].map((name) => `tests/inputs/tiled/${name}`);
  await app.visit();
  await app.upload(map);
  await expect(app.alert()).toContainText('"box.tx" is missing');
  await app.upload([template, map]);
  await app.hasSize("8 × 6");
  expect((await app.saved()).map.rows[2]).toBe("..####..");
});

test("heights in metres are offered as heights, and ask for the width of a cell", async ({ app }) => {
  await app.visit();
  await app.upload("hill-heights.csv", "1000,1100,1250\n1050,1300,1400\n1200,1350,1500\n");
  const dialog = app.page.getByRole("dialog");
  await expect(dialog).toContainText("say how wide a cell is");
  await app.type("Cell width", "500");
  await expect(dialog).not.toContainText("say how wide a cell is");
  await app.press("Open this map");
  await expect(app.page.getByText("Moves changed from 4 to 8")).toBeVisible();
  await app.mapSettings();
  await expect(app.field("Relief")).toHaveValue("3");

  await app.showMoreSettings();
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Apply heights to this map…")]);
  await chooser.setFiles({ name: "ramp.csv", mimeType: "text/csv", buffer: Buffer.from("0,100,200\n".repeat(3)) });
  await dialog.getByLabel("Cell width").fill("400");
  await app.page.keyboard.press("Tab");
  await app.press("Open this map");
  await expect(app.field("Relief")).toHaveValue("0.5");
});
