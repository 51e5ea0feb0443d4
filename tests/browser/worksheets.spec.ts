// A student's own trace, worksheets, and printing.
import { expect, test } from "./page";
import { loadWasm } from "./wasm";

const ROWS = [".....", ".##..", "....."];
const SETTINGS = { start: [0, 0], goal: [4, 2], left: { method: "astar" }, right: { method: "dijkstra" } };
/** Every open cell has f = 6, so any walk east and south is a legal order. This one goes south first. */
const SOUTH = ["0,0", "0,1", "0,2", "1,2", "2,2", "3,2", "4,2"];
const EAST = ["0,0", "1,0", "2,0", "3,0", "4,0", "4,1", "4,2"];

const dialog = (app) => app.page.getByRole("dialog");
const inDialog = (app, name) => dialog(app).getByRole("button", { name, exact: true });
const verdict = (app) => dialog(app).getByRole("status");

function drop(target, name, content) {
  return target.evaluate(
    (element, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

async function pagesPrinted(app, format) {
  const pdf = await app.page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a dropped trace plays to its first difference, and leaves the map and its history alone", async ({ app }) => {
  await app.open(ROWS, SETTINGS);
  const unedited = await app.link();
  await app.drag([3, 1]);
  const edited = await app.link();
  expect(edited).not.toBe(unedited);

  await drop(app.canvas(), "mine.txt", "0,0\n0,1\n2,2\n");
  await expect(verdict(app)).toContainText("The trace first differs at step 3.");
  await expect(verdict(app)).toContainText(/\(2, 2\) is not open.*The search expands \(0, 2\), at f = 2 \+ 4 = 6/);
  await expect(dialog(app).locator("figcaption")).toHaveText(["The trace expands (2, 2)", "A* expands (0, 2)"]);
  await expect(dialog(app).getByText("The trace's choice")).toHaveCount(2);
  await app.audit("a trace");
  await inDialog(app, "Back").click();
  await expect(verdict(app)).toContainText("At step 2, both expand (0, 1).");

  for (const [name, content] of [
    ["south.txt", SOUTH.join("\n")],
    ["east.txt", Buffer.from(`\ufeff${EAST.map((cell) => `(${cell})`).join("\r\n")}`, "utf16le")],
  ]) {
    await drop(dialog(app), name, content);
    await expect(dialog(app)).toHaveAccessibleName(`Trace: ${name}`);
    await expect(verdict(app)).toContainText("The whole trace is right: 7 expansions.");
  }
  await drop(dialog(app), "bad.txt", "0,0\n1,0\n2,oops\n");
  await expect(app.alert()).toContainText("bad.txt: line 3: write each cell as its x and y");
  await inDialog(app, "Close").click();
  expect(await app.link()).toBe(edited);
  await app.page.keyboard.press("Control+z");
  await expect.poll(() => app.link()).toBe(unedited);
});

test("a dropped map still opens, and a file that could be either is asked about", async ({ app }) => {
  await app.open(ROWS, SETTINGS);
  await app.paste(SOUTH.join("\n"));
  await inDialog(app, "Check it against Dijkstra (right)").click();
  await expect(verdict(app)).toContainText("The trace first differs at step 3.");
  await inDialog(app, "Close").click();
  await drop(app.canvas(), "pairs.csv", "1,0\n0,0\n0,0\n0,1\n");
  await inDialog(app, "Check it against A*").click();
  await expect(verdict(app)).toContainText("The trace first differs at step 1.");
  await app.hasSize("5 × 3");
  await inDialog(app, "Open it as a map instead").click();
  await app.hasSize("2 × 4");
  await drop(app.canvas(), "map.txt", "S.#...\n..#..G\n......\n");
  await app.hasSize("6 × 3");
  await expect(dialog(app)).toHaveCount(0);
});

test("a trace of a graph is chosen in the pane's options", async ({ app }) => {
  await app.visit();
  await app.example("Romania");
  await app.options();
  await app.page.getByText("Check your own program").click();
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Choose a trace…")]);
  await chooser.setFiles({ name: "nodes.txt", mimeType: "text/plain", buffer: Buffer.from("Arad\nSibiu\nFagaras\n") });
  await expect(verdict(app)).toContainText("Fagaras has f = 239 + 176 = 415, but another open node has f = 413.");
});

test("a worksheet prints the problem and its key, or a sheet for each student and then the keys", async ({ app }) => {
  await app.visit();
  await app.example("Romania");
  await app.menu("Export", "Worksheet");
  const printed = app.page.locator("#printout");
  await expect(verdict(app)).toHaveText("1 sheet, then 1 key.");
  // Russell and Norvig's own figures.
  await expect(printed.locator(".key-page td:nth-child(5)")).toHaveText(["366", "393", "413", "415", "417", "418"]);
  await expect(printed.locator(".problem-page tbody tr")).toHaveCount(10);
  await expect(printed.locator(".values")).toContainText("Arad 366");
  await app.audit("a worksheet");
  expect(await pagesPrinted(app, "A4")).toBe(2);

  await app.field("Student numbers").fill("Number\n1001\n1002\n01001\n\n1003\n");
  await app.field("Problem").selectOption("grid");
  await app.type("Expansions", "10 to 13");
  await expect(verdict(app)).toHaveText(
    '3 sheets, then 3 keys. "Number" is taken for a heading. 1 repeated number is left out.',
  );
  const owners = ["Student 1001", "Student 1002", "Student 1003"];
  await expect(printed.locator("header b")).toHaveText([...owners, ...owners]);
  await expect(printed.locator("article > header + p")).toHaveText(Array(3).fill(/takes 1[0-3] expansions/));
  expect(await pagesPrinted(app, "Letter")).toBe(6);

  await app.type("Expansions", "200 to 300");
  await expect(app.alert()).toContainText("These limits cannot be met for every student");
  await expect(app.button("Print…")).toBeDisabled();
  await expect(printed).toHaveCount(0);
});

test("in a lesson, each sheet is the problem that its student is given", async ({ app, other }) => {
  const draw = { width: 6, expansions: [9, 14], variant: 3 };
  const own = { text: "Work it.", map: { rows: ROWS }, settings: SETTINGS, draw };
  await loadWasm(other.page);
  const orders = await other.page.evaluate(
    (step) =>
      ["17", "18"].flatMap((student) => {
        const { rows } = wasm.worksheet(wasm.problemFor(step, wasm.stepScenario(step), student), "left");
        return rows.map(({ name }) => name);
      }),
    own,
  );
  await app.visit();
  await app.upload("week.json", JSON.stringify({ format: "trilha-lesson", version: 1, title: "Week 1", steps: [own] }));
  await expect(app.card("Lesson")).toContainText("Week 1");
  await app.menu("Export", "Worksheet");
  await app.field("Student numbers").fill("17\n18");
  await expect(verdict(app)).toHaveText("2 sheets, then 2 keys.");
  await expect(app.page.locator("#printout .key-page td:nth-child(2)")).toHaveText(orders);
});

test("a printed view has its maps and figures, and no controls", async ({ app }) => {
  await app.open(ROWS, SETTINGS);
  await app.options();
  expect(await pagesPrinted(app, "Letter")).toBe(1);
  await app.page.emulateMedia({ media: "print" });
  await expect(app.page.locator("button:visible, input:visible, select:visible")).toHaveText(["A*", "Dijkstra"]);
  for (const side of ["Left", "Right"]) {
    await expect(app.canvas(side)).toBeVisible();
    await expect(app.status(side)).toBeVisible();
    await expect(app.pane(side).getByRole("list", { name: "Legend" })).toBeVisible();
  }
});
