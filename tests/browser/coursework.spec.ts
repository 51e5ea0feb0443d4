import { readFileSync, writeFileSync } from "node:fs";
import { blank, cli, expect, Playground, test, watchForErrors } from "./page";

const HOMEWORK = "tests/formats/lesson-1/homework.json";

const region = (app, name) => app.page.getByRole("region", { name, exact: true });
const question = (app) => region(app, "Question");
const dialog = (app) => app.page.getByRole("dialog");
const rowsOf = (table) =>
  table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function turn(app, button, step) {
  await app.press(button);
  await expect(region(app, "Lesson").getByRole("heading")).toContainText(`${step} of`);
  await app.idle();
}

async function reply(app, text, said) {
  await app.field("Your answer").fill(text);
  await app.press("Check");
  await expect(question(app)).toContainText(said);
}

async function giveNumber(app, number) {
  await app.type("Student number", number);
  await expect(region(app, "Lesson")).toContainText(`drawn for student number ${number}.`);
  await app.idle();
}

async function saved(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const lessonOf = (...steps) => {
  const frame = { text: "", map: { rows: blank(5, 3) }, settings: { start: [0, 1], goal: [4, 1] } };
  const all = steps.map((step) => ({ ...frame, ...step }));
  return JSON.stringify({ format: "trilha-lesson", version: 1, title: "Week 4", steps: all });
};

test("a lesson is written, done by three students, and marked alike in the page and the command line", async ({
  app,
  browser,
}) => {
  test.setTimeout(120_000);
  await app.open(blank(5, 3), { start: [0, 1], goal: [4, 1] });
  await app.menu("Learn", "Write a lesson");
  await app.field("Lesson title").fill("Week 4");
  const add = async (number, text, task) => {
    await app.press("Add this frame as a step");
    await expect(app.button(`Step ${number}`)).toHaveAttribute("aria-pressed", "true");
    await app.field("Step text").fill(text);
    await app.field("Task").selectOption(task);
  };
  await add(1, "Recall **that** $f = g + h$.", "value");
  await app.type("After expansions", "1");
  await app.type("Cell", "4, 0");
  await expect(app.alert()).toContainText("has not reached its cell");
  await app.type("Cell", "0, 0");
  await expect(app.card("Lesson editor")).toContainText("What is f for (0, 0)? A right answer: 6");
  await add(2, "Is it admissible?", "choice");
  await app.type("Option 3", "Only for `4` moves");
  await app.field("Right option").selectOption("3");
  await expect(app.field("Option 4")).toBeVisible();
  await add(3, "Your own graph.", "number");
  await app.page.getByText("A problem for each student").click();
  await app.field("Draw the map").click();
  await app.field("Kind of map").selectOption("graph");
  await app.type("Expansions", "50 to 60");
  await expect(app.alert()).toContainText("limits cannot be met");
  await app.type("Expansions", "4 to 7");
  await expect(app.field("Expansions")).toHaveAttribute("aria-invalid", "false");
  await app.type("Numbers to preview", "1001, 1002, 1003");
  await expect(app.page.locator("figcaption")).toHaveText([1, 2, 3].map((n) => new RegExp(`100${n}. A right answer`)));
  const costs = (await app.page.locator("figcaption").allTextContents()).map((text) => text.split(": ")[1]);
  expect(new Set(costs).size).toBeGreaterThan(1);
  await app.audit("the editor's drawn problems");
  await add(4, "Predict.", "predict");
  await app.type("Cells to predict", "2");
  await app.field("Hide the values").click();
  await expect(app.field("Hide the values")).toBeChecked();
  await add(5, "Estimate.", "formula");
  await expect(app.field("Most cells")).toBeVisible();
  const link = await app.link();

  const students = [
    { name: "Student One", value: "6", option: 2, cost: costs[0], formula: "dx + dy", marks: [1, 1, 1, 1, 1] },
    { name: "Student Two", value: "5", option: 0, cost: costs[1], misses: true, marks: [0, 0, 1, 0.5, 0] },
    { name: "=<b>Three</b>", value: "5", option: 2, cost: "1", formula: "9 * dx", marks: [0, 1, 0, 1, 0] },
  ];
  const handIns = [];
  for (const [index, { name, value, option, cost, formula, misses, marks }] of students.entries()) {
    const context = await browser.newContext();
    const own = new Playground(await context.newPage());
    const errors = watchForErrors(own.page);
    await own.visit(link);
    await expect(region(own, "Lesson").locator("strong, math")).toHaveText(["that", "f=g+h"]);
    await reply(own, value, value === "6" ? "Right." : "gave h in place of f");
    if (value !== "6") await reply(own, "6", "it earned 0%");
    await turn(own, "Next", 2);
    await own.page.getByRole("radio").nth(option).check();
    await own.press("Check");
    await expect(question(own)).toContainText("it earned");
    await turn(own, "Next", 3);
    await giveNumber(own, `100${index + 1}`);
    await reply(own, cost, "it earned");
    await turn(own, "Next", 4);
    await own.press("(0, 1)");
    await expect(own.page.locator(".open-cells button")).toHaveText(["(0, 0)", "(1, 1)", "(0, 2)"]);
    if (misses) await own.press("(0, 0)");
    await own.press("(1, 1)");
    await expect(region(own, "Prediction")).toContainText("Finished");
    await turn(own, "Next", 5);
    if (formula) {
      await own.card("Challenge").getByLabel("h =").fill(formula);
      await expect(own.card("Challenge").getByRole("status")).toContainText("admissible");
    }
    await own.press("Summary");
    await expect(dialog(own).locator("tbody td:last-child")).toHaveText(marks.map(String));
    await expect(dialog(own)).toContainText("homework, not a secure exam");
    await own.type("Name", name);
    handIns.push(index === 0 ? await saved(own, "Save as a file") : await own.field("Hand-in link").inputValue());
    if (index === 0) await own.audit("the summary");
    await context.close();
    expect(errors).toEqual([]);
  }

  // As Excel saves "Unicode text".
  const sheet = test.info().outputPath("form.txt");
  const rows = ["Time\tLink", ...[1, 2, 1].map((at) => `9:00\t${handIns[at]}`), `9:05\t${handIns[2].slice(0, -30)}`];
  writeFileSync(sheet, `\ufeff${rows.join("\r\n")}`, "utf16le");
  await app.upload([handIns[0], sheet]);
  await expect(dialog(app).getByRole("status")).toHaveText("“Week 4”: 3 hand-ins marked, and 2 not counted.");
  const expected = students.map(({ name, marks }, index) =>
    [name, 1001 + index, ...marks, marks.reduce((sum, mark) => sum + mark)].map(String),
  );
  expect(await rowsOf(app.field("Marks"))).toEqual(expected);
  await expect(app.card("Not counted").getByRole("listitem")).toHaveText([/line 4.*duplicate/, /line 5.*cut off/]);
  await expect(app.card("Commonest mistakes")).toContainText("Gave h in place of f (2 students)");
  await app.audit("the marks");

  const csv = test.info().outputPath("cli.csv");
  const marked = cli("mark", link, handIns[0], sheet, "--csv", csv);
  expect(marked.students.map(({ marks }) => marks.map(({ score }) => score))).toEqual(students.map((it) => it.marks));
  expect(readFileSync(await saved(app, "Save as CSV"), "utf8")).toBe(readFileSync(csv, "utf8"));

  const progress = () => app.page.evaluate(() => Object.keys(sessionStorage));
  const before = await progress();
  await app.press("Student Two");
  await expect(app.field("Attempts").getByRole("listitem")).toHaveText([/^5 — Wrong/, /^6 — Right/]);
  for (const said of ["Yes — Wrong", `A right answer: ${costs[1]}`, "1 of 2 right", "There is no formula yet"]) {
    await app.press("Next task");
    await expect(app.page.getByRole("main")).toContainText(said);
  }
  await app.press("Back to the marks");
  await expect(app.field("Marks")).toBeVisible();
  await app.press("Close");
  await expect(app.field("Lesson title")).toHaveValue("Week 4");
  expect(await progress()).toEqual(before);
  await app.lists(["Week 4"]);
});

test("a question hides the run, counts the first attempt that can be read, and survives a reload", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.upload(HOMEWORK);
  await expect(question(app)).toContainText("Only your first attempt counts");
  await expect(page.getByRole("slider").or(app.button("Finish")).or(app.pane())).toHaveCount(0);
  await reply(app, "ten", "not counted as an attempt");
  await reply(app, "9", "it earned 0%");
  await app.audit("a question");
  await turn(app, "Next", 2);
  await app.field("Your answer").fill("A, ");
  await app.link();
  await page.reload();
  await expect(app.field("Your answer")).toHaveValue("A, ");
  await turn(app, "Previous", 1);
  await app.press("Show the answer");
  await expect(question(app)).toContainText("A right answer: 10");
  await app.press("See the whole run");
  await expect(app.pane()).toBeVisible();
  await app.press("Back to the question");
  await expect(question(app)).toContainText("it earned 0%");
});

test("work outlasts its tab, and a new tab starts afresh until that work is chosen", async ({ app, page }) => {
  const steps = [{ task: { kind: "number", answer: 4 } }, { draw: {}, task: { kind: "predict", count: 3 } }];
  const newTab = async () => {
    const tab = new Playground(await page.context().newPage());
    await tab.visit();
    await tab.upload("lesson.json", lessonOf(...steps));
    await expect(question(tab)).toContainText("Only your first attempt counts");
    return tab;
  };
  const first = await newTab();
  await reply(first, "3", "it earned 0%");
  await turn(first, "Next", 2);
  await giveNumber(first, "17");
  await first.press("Show me");
  await expect(region(first, "Prediction")).toContainText("question 2");
  await first.link();
  // A reload goes on with the same work, and makes no second copy of it.
  await first.page.reload();
  await turn(first, "Previous", 1);
  await turn(first, "Next", 2);
  await first.press("Summary");
  await expect(dialog(first)).toContainText("your answers stay in this browser");
  await first.type("Name", "<b>One</b>");
  const handIn = await first.field("Hand-in link").inputValue();
  await first.page.close();

  const second = await newTab();
  const offer = second.page.locator(".earlier-work");
  await expect(offer).toContainText("earlier work on this lesson:<b>One</b>, number 17, 2 steps");
  await second.press("Delete it");
  await expect(offer).toHaveCount(0);
  await second.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await reply(second, "4", "it earned 100%");
  await turn(second, "Next", 2);
  await turn(second, "Previous", 1);
  await second.press("Continue it");
  await expect(region(second, "Prediction")).toContainText("question 2");
  await second.press("Summary");
  await second.press("Hand in");
  await expect(second.field("Hand-in link")).toHaveValue(handIn);
  await second.press("Close");
  await turn(second, "Previous", 1);
  await expect(question(second)).toContainText("it earned 0%");
  // The browser's Back comes to the visit before the switch, which now has the chosen work too.
  for (const step of [2, 2, 1]) {
    await second.page.goBack();
    await expect(region(second, "Lesson").getByRole("heading")).toContainText(`${step} of`);
    await second.link();
  }
  await expect(question(second)).toContainText("it earned 0%");

  await app.visit();
  await app.upload("lesson.json", lessonOf(...steps));
  await expect(app.field("Earlier work").getByRole("option")).toHaveText([/number 17, 2 steps/, /^1 step/]);
  await app.audit("the offer of earlier work");
  await app.field("Earlier work").selectOption({ index: 1 });
  await app.press("Continue it");
  await expect(question(app)).toContainText("it earned 100%");
});

test("an answer outlasts Revert and the browser's Back", async ({ app, page }) => {
  await app.visit();
  await app.upload("lesson.json", lessonOf({ task: { kind: "number", answer: 4 } }));
  await expect(question(app)).toBeVisible();
  app.size = [5, 3];
  await app.drag([2, 1]);
  await app.press("Revert");
  await expect(app.button("Revert")).toBeHidden();
  await reply(app, "3", "it earned 0%");
  await page.goBack();
  await expect(app.button("Revert")).toBeVisible();
  await expect(question(app)).toContainText("it earned 0%");
});

test("work stays with the number that drew its problem, in an embed too", async ({ app, other }) => {
  await app.visit();
  await app.upload("lesson.json", lessonOf({ text: "Go.", draw: {}, task: { kind: "order", count: 1 } }));
  await expect(app.field("Student number")).toBeVisible();
  await app.press("Share link");
  const body = `<link rel="icon" href="data:,">${await app.field("Embed snippet").inputValue()}`;
  await other.page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
  await other.page.goto("course");
  const embed = new Playground(other.page.frameLocator("iframe"));
  await giveNumber(embed, "17");
  await embed.canvas("Question").press("Tab");
  await embed.canvas("Question").press("Enter");
  await embed.press("Check");
  await expect(question(embed)).toContainText("it earned 100%");
  await embed.press("Correct the number");
  await giveNumber(embed, "71");
  await expect(question(embed)).toContainText("Only your first attempt counts");
  await embed.press("Summary");
  await expect(dialog(embed)).toContainText("There is no answer.");
  await expect(dialog(embed)).toContainText("drawn for number 17 is kept");
  await embed.field("Name").fill("Student One");
  await embed.type("Student number", "017");
  await expect(dialog(embed).locator("tfoot td")).toHaveText("1");
  const handIn = await embed.field("Hand-in link").inputValue();

  const lesson = await app.field("Link").inputValue();
  await other.visit(handIn);
  await expect(dialog(other)).toContainText("Student One, number 017, made a hand-in for “Week 4”");
  await expect(other.alert()).toHaveCount(0);
  await other.paste(lesson);
  await expect(other.field("Marks")).toBeVisible();
  expect(await rowsOf(other.field("Marks"))).toEqual([["Student One", "017", "1", "1"]]);
});

test("a lesson without Markdown shows as typed, and so does its copy until that is switched on", async ({ app }) => {
  await app.visit();
  await app.upload("lesson.json", lessonOf({ text: "**2** * $x$" }));
  await expect(region(app, "Lesson")).toContainText("**2** * $x$");
  await app.press("Edit a copy");
  await expect(app.field("Markdown")).not.toBeChecked();
  await app.field("Markdown").check();
  await app.press("Preview");
  await expect(region(app, "Lesson").locator("strong")).toHaveText("2");
});
