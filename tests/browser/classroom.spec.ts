import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { blank, COLORS, expect, Playground, test } from "./page";

const TEXT = '<img src=x onerror=alert(1)> & "quotes"';

async function audit(app, place) {
  await app.idle();
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect.soft(found, place).toEqual([]);
}

const question = (app) => app.page.getByRole("region", { name: "Prediction", exact: true });
const outcome = (app) => app.card("Challenge").getByRole("status");

async function answer(app, cell, said) {
  await app.painted("Prediction");
  await app.drag(cell, cell, "Prediction");
  await expect(question(app).getByRole("status")).toContainText(said);
}

test("a lesson is written, kept, opened from its link in a fresh profile, and completed", async ({ app, other }) => {
  test.setTimeout(120_000);
  const rows = ["............", "............", "...#######..", ...blank(12, 2), "...#######..", ...blank(12, 2)];
  await app.open(rows, { start: [0, 4], goal: [11, 4], right: { method: "greedy" } });
  await app.press("Learn");
  await app.page.getByRole("button", { name: "Write a lesson" }).click();
  await app.field("Lesson title").fill("Week <3>");
  const add = async (number, text, task) => {
    await app.press("Add this frame as a step");
    await expect(app.button(`Step ${number}`)).toHaveAttribute("aria-pressed", "true");
    await app.field("Step text").fill(text);
    await app.field("Task").selectOption(task);
  };
  await add(1, "Estimate.", "formula");
  await app.type("Most cells", "12");
  await add(2, "Trap it.", "walls");
  await app.type("Most walls", "4");
  await app.press("Step");
  await add(3, "Predict.", "predict");
  await app.type("Cells to predict", "2");
  await audit(app, "the editor");
  await app.press("Move earlier");
  await app.press("Move earlier");
  await add(4, TEXT, "watch");
  await app.field("Lock the map").check();
  for (let moves = 0; moves < 3; moves++) await app.press("Move earlier");
  await app.press("Preview");
  await expect(app.card("Lesson")).toContainText("1 of 4");
  await app.press("Back to editing");
  const link = await app.link();
  await expect(app.page).toHaveURL(link);
  await app.page.reload();
  await expect(app.field("Step text")).toHaveValue(TEXT);
  await app.press("Close the editor");
  await app.menu("Maps", "My maps");
  await app.press("Open Week <3>");
  await expect(app.button("Step 4")).toBeVisible();
  await app.press("Share link");
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Save as a file")]);
  await app.page.keyboard.press("Escape");
  await app.upload(file.suggestedFilename(), readFileSync(await file.path()));
  await expect(app.card("Lesson")).toContainText(TEXT);

  await other.visit(link);
  other.size = [12, 8];
  await expect(other.card("Lesson")).toContainText(`Week <3> 1 of 4 · the map is locked${TEXT}`);
  await expect(other.button("Wall")).toHaveCount(0);
  await other.mapSettings();
  await other.press("Clear");
  await expect(other.alert()).toContainText("locks the map");
  await other.press("Next");

  await expect(question(other)).toContainText("question 1");
  await expect(other.page.getByRole("slider").or(other.button("Finish")).or(other.card("Race"))).toHaveCount(0);
  await answer(other, [0, 3], "(0, 3) has f = 1 + 12 = 13, but another open cell has f = 11.");
  await answer(other, [1, 4], "Right.");
  await audit(other, "a prediction");
  await other.link();
  await other.page.reload();
  await expect(question(other)).toContainText("question 2");
  await answer(other, [2, 4], "(2, 4) had");
  await expect(question(other)).toContainText("1 of 2 right at the first try.");
  await expect(question(other)).toContainText("practice, not a secure exam");
  await expect(other.field("Replay link")).toHaveValue(/#lesson1/);
  const replay = await other.field("Replay link").inputValue();
  await other.press("Next");

  const formula = other.card("Challenge").getByLabel("h =");
  await formula.fill("2 * (dx + dy)");
  await expect(outcome(other)).toContainText("not admissible");
  await formula.fill("dx + dy");
  await expect(outcome(other)).toContainText("Met.");
  await audit(other, "a challenge");
  await other.press("Next");

  await expect(outcome(other)).toContainText("0 walls drawn");
  await other.painted();
  await other.drag([11, 4], [11, 0]);
  await other.drag([1, 4]);
  await expect(outcome(other)).toContainText("You have moved the goal");
  await other.press("Restore the problem");
  await expect(outcome(other)).toContainText("1 wall drawn");
  await other.painted();
  await other.drag([2, 3]);
  await other.drag([4, 1]);
  await other.drag([8, 1]);
  await expect(outcome(other)).toContainText("Met.");
  await other.press("Done");

  await app.visit(replay);
  await app.press("Next answer");
  await expect(app.card("Replay").getByRole("status")).toContainText("Wrong. (0, 3)");
  await expect(app.card("Replay")).toContainText("1 of 2 right");
  await audit(app, "a replay");

  await app.paste(link.slice(0, link.lastIndexOf(".") - 20));
  await expect(app.alert()).toContainText("Step 4 of the lesson");
});

test("a teacher sets a step's panes, cards, controls, hint and solution", async ({ app, other }) => {
  test.setTimeout(120_000);
  await app.open(blank(7, 5), { start: [0, 2], goal: [6, 2], left: { search: { formula: "0" } } });
  await app.menu("Learn", "Write a lesson");
  await app.toggleCard("Open list");
  await app.press("Add this frame as a step");
  await app.field("Task").selectOption("formula");
  await app.type("Most cells", "7");
  await app.page.getByText("Panes, cards and controls").click();
  await expect(app.field("Panes")).toHaveValue("left");
  await expect(app.field("Card, left")).toHaveValue("open-list");
  await app.field("Controls to offer, left").getByLabel("Check h").click();
  await expect(app.field("Controls to offer, left").getByRole("checkbox", { checked: true })).toHaveCount(2);
  await audit(app, "the editor's panes");
  await app.field("Panes").selectOption("right");
  await expect(app.alert()).toContainText("task is in the left pane, which it hides");

  await app.page.getByText("Hint and solution").click();
  await app.field("Hint").fill(TEXT);
  await app.field("Solution").fill("Use Manhattan distance.");
  await app.options();
  const unsolved = app.page.getByText("The solution does not meet the challenge.");
  for (const [formula, warnings] of [
    ["dy", 1],
    ["dx + dy", 0],
  ]) {
    await app.type("h =", formula);
    await expect(app.pane()).toContainText(`h = ${formula}`);
    await app.press("Use my changes as the solution");
    await expect(unsolved).toHaveCount(warnings);
  }
  await audit(app, "the editor's solution");
  await app.pick("Greedy best-first");
  await app.press("Add this frame as a step");
  await expect(app.button("Step 2")).toBeVisible();
  await app.page.getByText("Panes, cards and controls").click();
  await app.field("Controls to offer, left").getByLabel("Ties").click();
  await app.pick("Breadth-first");
  await app.press("Use this frame instead");
  await expect(app.page.locator(".notice")).toContainText('the control "ties" does not apply to Breadth-first');

  await other.visit(await app.link());
  await expect(other.card("Open list and tree, left")).toBeVisible();
  await expect(other.pane("Right")).toHaveCount(0);
  await expect(other.card("Challenge").getByLabel("Check h")).toBeVisible();
  await other.press("Hint");
  await expect(other.card("Hint")).toHaveText(`Hint. ${TEXT}`);
  await other.press("Solution");
  await other.press("Apply the solution");
  await expect(outcome(other)).toContainText("Met.");
  await audit(other, "a solution");
});

test("a lesson of the last release shows both panes, whatever was on screen", async ({ app }) => {
  await app.visit();
  await app.toggleCard("Code");
  await app.upload("tests/formats/lesson-1/week.json");
  await expect(app.card("Lesson")).toContainText("1 of 5");
  for (const side of ["Left", "Right"]) await expect(app.pane(side)).toBeVisible();
});

test("any search pane can be predicted by keyboard, and is left as it was", async ({ app, page }) => {
  await app.open(blank(7, 5), { start: [0, 0], goal: [6, 4], position: { left: 1 } });
  await app.pane().getByRole("button", { name: "Predict" }).click();
  await expect(question(app)).toContainText("any is right");
  await app.painted("Prediction");
  for (const key of ["End", "Tab"]) await page.keyboard.press(key);
  await app.canvas("Prediction").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(question(app).getByRole("status")).toContainText("Right. (2, 0)");
  await app.press("Done");
  await expect(app.status()).toContainText("Expansion 1 of");
  await app.shows([6, 0], COLORS.ground);
});

const EXERCISES = (() => {
  const frame = { map: { rows: blank(7, 5) }, settings: { start: [0, 2], goal: [6, 2] } };
  const steps = [
    { ...frame, text: "Estimate.", task: { kind: "formula", most: 7 } },
    { ...frame, text: "Predict.", task: { kind: "predict", count: 4 } },
    { ...frame, text: "Trap A*.", task: { kind: "walls", most: 3 } },
  ];
  return JSON.stringify({ format: "trilha-lesson", version: 1, title: "Exercises", steps });
})();

async function turn(app, button, step) {
  await app.press(button);
  await expect(app.card("Lesson")).toContainText(`${step} of 3`);
}

test("a student's work survives turning the page, a clicker, the browser's Back and a reload", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.upload("lesson.json", EXERCISES);
  app.size = [7, 5];
  await app.card("Challenge").getByLabel("h =").fill("dx + dy");
  await expect(outcome(app)).toContainText("Met.");
  await turn(app, "Next", 2);
  await answer(app, [0, 2], "Right.");
  await turn(app, "Previous", 1);
  await expect(outcome(app)).toContainText("Met.");
  await expect(app.button("Undo")).toBeEnabled();

  await app.menu("Learn", /^Present/);
  await app.press("Lesson page");
  for (const [key, step] of [
    ["PageDown", 2],
    ["PageDown", 3],
    ["PageDown", 3],
    ["PageUp", 2],
  ]) {
    await page.keyboard.press(key);
    await expect(app.card("Lesson")).toContainText(`${step} of 3`);
  }
  await page.keyboard.press("Escape");
  await answer(app, [1, 2], "Right. (1, 2)");
  await app.press("Stop here");
  await expect(question(app)).toContainText("2 of 2 right");
  await app.link();
  await page.reload();
  await expect(question(app)).toContainText("2 of 2 right");
  await page.goBack();
  await expect(app.card("Challenge")).toContainText("cannot be met: A* always finds the cheapest route");
  // This entry of the history dates from before the second answer.
  await page.goBack();
  await expect(question(app)).toContainText("2 of 2 right");
  await app.press("See the whole run");
  await app.press("Back to the prediction");
  await app.press("Start again");
  await app.press("Undo");
  await expect(question(app)).toContainText("2 of 2 right");

  await turn(app, "Previous", 1);
  await expect(outcome(app)).toContainText("Met.");
  await app.press("Revert");
  await expect(outcome(app)).toContainText("no formula yet");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(outcome(app)).toContainText("Met.");

  await app.press("Close the lesson");
  await app.pane().getByRole("button", { name: "Predict" }).click();
  await app.press("Show me");
  await app.menu("Learn", /^Present/);
  await expect(app.button("Leave")).toBeVisible();
  await page.keyboard.press("PageDown");
  await app.press("Show me");
  await expect(question(app)).toContainText("question 3");
});

test("an embedded lesson survives its host's reload, and opens in Trilha on the same frame", async ({
  app,
  page,
  other,
}) => {
  await app.visit();
  await app.upload("lesson.json", EXERCISES);
  await expect(app.card("Lesson")).toBeVisible();
  await app.press("Share link");
  const snippet = await app.field("Embed snippet").inputValue();
  await other.page.route("**/course", (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${snippet}` }),
  );
  await other.page.goto("course");
  const embed = new Playground(other.page.frameLocator("iframe"));
  await turn(embed, "Next", 2);
  await embed.press("Show me");
  await expect(question(embed)).toContainText("question 2");
  await turn(embed, "Next", 3);
  const opened = async () => {
    await page.goto("about:blank");
    await page.goto(await embed.page.getByRole("link", { name: "Open in Trilha" }).getAttribute("href"));
    await expect(app.card("Lesson")).toContainText("3 of 3");
    await app.idle();
    return app.status().textContent();
  };
  await embed.press("Reset");
  await embed.press("Step");
  await expect.poll(opened).toContain("Expansion 1 of");
  await other.page.reload();
  await expect(embed.card("Lesson")).toContainText("3 of 3");
  await expect(embed.status()).toContainText("Expansion 1 of");
  await turn(embed, "Previous", 2);
  await expect(question(embed)).toContainText("question 2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("an embedded lesson has its text and buttons, and is predicted by touch", async ({ app, page }) => {
    const body = `<link rel="icon" href="data:,"><iframe src="./?lesson=admissible&embed" width="100%" height="800">`;
    await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto("course");
    const embed = Object.assign(new Playground(page.frameLocator("iframe")), { size: [8, 3] });
    for (const step of [2, 3, 4]) {
      await embed.press("Next");
      await expect(embed.card("Lesson")).toContainText(`${step} of 5`);
    }
    await embed.painted("Prediction");
    await page.touchscreen.tap(...(await embed.point([1, 1], "Prediction")));
    await expect(question(embed).getByRole("status")).toContainText("(1, 1) is a wall.");
    await embed.press("Next");
    await embed.field("h =").fill("if(x < 7, dx + y + gy, dx + dy)");
    await expect(outcome(embed)).toContainText("Met.");
    await expect(app.button("Share link")).toHaveCount(0);
  });
});

test("the list of open cells is busy until it is the question's, and answers no later one", async ({ app, page }) => {
  await app.open(blank(5, 3), { start: [0, 1], goal: [4, 1] });
  await app.pane().getByRole("button", { name: "Predict" }).click();
  const cells = page.locator(".open-cells b");
  await expect(cells).toHaveText(["(0, 1)"]);
  // Both presses come before the first is marked. This resolves in the very render that shows the next question.
  const busy = await question(app).evaluate(
    (card) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (card.textContent.includes("question 2")) resolve(card.previousElementSibling.ariaBusy);
        }).observe(card, { subtree: true, childList: true, characterData: true });
        for (let presses = 0; presses < 2; presses++) card.querySelector(".open-cells button").click();
      }),
  );
  expect.soft(busy).toBe("true");
  await expect(cells).toHaveText(["(0, 0)", "(1, 1)", "(0, 2)"]);
  await app.press("Stop here");
  await expect(question(app)).toContainText("1 of 1 right at the first try");
});
