import { readdirSync, readFileSync } from "node:fs";
import { blank, expect, Playground, test } from "./page";

const FOLDER = "web/src/lessons/data";
const LESSONS = readdirSync(FOLDER).map((file) => ({
  name: file.replace(/^\d+-|\.json$/g, ""),
  ...JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
}));

/** The regions that each card has, and the label of each control. */
const CARDS = {
  "open-list": ["Open list and tree"],
  heuristic: ["The heuristic"],
  population: ["Ranking"],
  parents: ["Making", "Ranking"],
  charts: ["Charts"],
  front: ["Trade-offs"],
  race: ["Race"],
  elevation: ["Elevation"],
};
const CONTROLS = {
  weight: "Weight",
  formula: "h =",
  population: "Population",
  mutation: "Mutation",
  fitness: "Fitness",
  objective: "Against",
  profile: "Profile",
  seed: "Seed",
  without: "Switch off",
  "crossover-operator": "Crossover operator",
};
const PANES = { left: "Left", right: "Right" };

const lessonOf = (app) => app.page.getByRole("region", { name: "Lesson", exact: true });
const control = (app, name) => lessonOf(app).getByLabel(CONTROLS[name], { exact: true });
const outcome = (app) => app.card("Challenge").getByRole("status");
// Layout rounds to fractions of a pixel.
const inSight = (locator, ratio = 0.99) => expect(locator).toBeInViewport({ ratio });

/** Checks that a step's words, maps, cards and controls can all be seen with no scrolling. */
async function showsItsParts(app, { text, layout = {}, controls = {}, task }) {
  await inSight(lessonOf(app).getByText(text));
  if (task?.kind === "predict") return inSight(app.canvas("Prediction"));
  await expect(app.status(PANES[layout.only])).toContainText(/\d+ of [1-9]/);
  if (layout.only) await expect(app.page.getByRole("region", { name: /^(Left|Right) pane$/ })).toHaveCount(1);
  for (const map of await app.page.locator(".pane canvas").all()) await inSight(map);
  for (const name of Object.values(layout.cards ?? {}).flatMap((card) => (card ? CARDS[card] : []))) {
    // A list may run on past the foot of the frame, but a chart may not.
    await inSight(app.card(name), ["Ranking", "Open list and tree"].includes(name) ? 0.3 : 0.8);
    for (const chart of await app.card(name).locator(".chart").all()) await inSight(chart);
  }
  for (const name of Object.values(controls).flat()) await inSight(control(app, name));
  await expect(app.page.locator(".problem")).toHaveCount(0);
}

/** Tries the open cells in turn, as a student who guesses would, until no question is left. */
async function predict(app) {
  const card = app.page.getByRole("region", { name: "Prediction", exact: true });
  const [heading, verdict] = [card.getByRole("heading"), card.getByRole("status")];
  for (let tried = 0; !(await heading.textContent()).includes("Finished"); ) {
    await app.idle();
    const cell = card.locator(".open-cells button").nth(tried);
    const [question, name] = [await heading.textContent(), await cell.locator("b").textContent()];
    await cell.press("Enter");
    const hasMovedOn = async () => (await heading.textContent()) !== question;
    await expect
      .poll(async () => (await hasMovedOn()) || (await verdict.textContent()).startsWith(`Wrong. ${name}`))
      .toBe(true);
    tried = (await hasMovedOn()) ? 0 : tried + 1;
  }
  await expect(card).toContainText(/[1-9]\d* of \d+ right/);
  await app.press("See the whole run");
}

/** Does what the solution says, with the step's own tool and controls. */
async function solveByHand(app, { task, map, solution: { walls = [], settings } }) {
  const [side, { search, genetic } = {}] = [PANES[task.pane], settings?.[task.pane]];
  for (const [index, cell] of walls.entries()) {
    app.size = [map.rows[0].length, map.rows.length];
    await app.painted(side);
    await app.drag(cell, cell, side);
    await expect(outcome(app)).toContainText(`${index + 1} wall`);
  }
  const typed = {
    ...(search && { formula: search.formula }),
    ...(genetic && { population: genetic.population, mutation: genetic.mutation * 100 }),
  };
  for (const [name, value] of Object.entries(typed)) {
    await control(app, name).fill(String(value));
    await control(app, name).press("Enter");
  }
}

async function meetChallenge(app, step) {
  await expect(outcome(app)).toContainText("Not yet.");
  await expect(lessonOf(app)).not.toContainText(step.hint);
  await app.press("Hint");
  await inSight(lessonOf(app).getByText(step.hint));
  await app.press("Solution");
  await app.press("Apply the solution");
  await expect(outcome(app)).toContainText("Met.");
  await app.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(outcome(app)).toContainText("Not yet.");
  await app.press("Solution");
  await solveByHand(app, step);
  await expect(outcome(app)).toContainText("Met.");
}

for (const { name, steps } of LESSONS) {
  test(`${name} shows what it talks about in an 800 × 560 embed, where its tasks can be done`, async ({
    app,
    page,
  }) => {
    test.setTimeout(180_000);
    await page.setViewportSize({ width: 800, height: 560 });
    await page.goto(`?lesson=${name}&embed`);
    for (const [index, step] of steps.entries()) {
      if (index > 0) await app.press("Next");
      await expect(lessonOf(app).getByRole("heading")).toContainText(`${index + 1} of ${steps.length}`);
      await showsItsParts(app, step);
      if (step.task?.kind === "predict") {
        await predict(app);
        await expect(app.status(PANES[step.task.pane])).toContainText(/Expansion ([1-9]\d*) of \1\./);
      } else if (step.task) await meetChallenge(app, step);
    }
  });
}

for (const { name, steps } of LESSONS.filter(({ name }) => ["genetic", "guards"].includes(name))) {
  test(`${name} shows what it talks about when presented at 1024 × 768`, async ({ app, page }) => {
    test.setTimeout(120_000);
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.visit(`?lesson=${name}`);
    await app.menu("Learn", /^Present/);
    for (const [index, step] of steps.entries()) {
      if (index > 0) await app.press("Next");
      await showsItsParts(app, step);
    }
  });
}

test("on a phone, the GA's lesson opens on the GA", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.visit("?lesson=genetic");
  await inSight(lessonOf(app));
  await inSight(app.pane("Right").getByLabel("Map: Genetic algorithm"));
  await expect(app.pane("Left")).toHaveCount(0);
});

test("a step keeps its panes and cards through a reload and Back, and each lesson leads to the next", async ({
  app,
  page,
}) => {
  await app.visit("?lesson=genetic#step=2");
  await expect(app.card("Charts")).toBeVisible();
  await app.link();
  await page.reload();
  await expect(app.card("Charts")).toBeVisible();
  await app.press("Next");
  await expect(app.pane("Left")).toBeVisible();
  await app.link();
  await page.goBack();
  await expect(app.card("Charts")).toBeVisible();
  await expect(app.pane("Left")).toHaveCount(0);

  await page.goto("about:blank");
  await app.visit("?lesson=admissible#step=5");
  await app.press("Next lesson");
  await expect(lessonOf(app)).toContainText("Sneak past the guards 1 of");
});

test("the lesson on heuristics shows what it says", async ({ app }) => {
  await app.visit("?lesson=heuristics");
  const figure = async (side, name) =>
    Number(new RegExp(`([\\d.,]+) ${name}`).exec(await app.status(side).textContent())[1].replace(",", ""));
  for (const step of [2, 3]) {
    await app.press("Next");
    await expect(app.card("Lesson")).toContainText(`${step} of 5`);
    await app.idle();
    expect(await figure("Right", "cost")).toBeGreaterThan(await figure("Left", "cost"));
    expect(await figure("Right", "expanded")).toBeLessThan(await figure("Left", "expanded"));
  }
});

test("a title and a note travel in the link and the embed, as text", async ({ app, other }) => {
  await app.open(blank(6, 4), { start: [0, 0], goal: [5, 3], position: { left: 3 } });
  const [title, note] = ['Week "3" <b>', "<img src=x onerror=alert(1)>\nSecond line"];
  await app.press("Share link");
  await app.field("Note").fill(note);
  await app.field("Title").fill(title);
  await expect(app.field("Embed snippet")).toHaveValue(/Week &quot;3&quot;/);
  await app.link();
  await app.press("Share link");
  const snippet = await app.field("Embed snippet").inputValue();

  await other.visit(await app.field("Link").inputValue());
  await expect(other.card("About this scenario")).toHaveText(title + note);
  // A page that names no icon makes the browser ask for /favicon.ico, and log its absence as an error.
  const body = `<link rel="icon" href="data:,">${snippet}`;
  await other.page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
  await other.page.goto("course");
  const embed = new Playground(other.page.frameLocator("iframe"));
  await expect(embed.status()).toContainText("Expansion 3 of");
  await embed.press("Step");
  await expect(embed.status()).toContainText("Expansion 4 of");
  await expect(embed.card("About this scenario")).toContainText(title);
  const [tab] = await Promise.all([
    other.page.context().waitForEvent("page"),
    embed.page.getByRole("link", { name: "Open in Trilha" }).click({ button: "middle" }),
  ]);
  await tab.bringToFront();
  await expect(new Playground(tab).status()).toContainText("Expansion 4 of");
  await expect(embed.button("Share link")).toHaveCount(0);
});

test("a lesson's steps keep their tools and undo histories apart, and a reload keeps the step", async ({
  app,
  page,
}) => {
  await app.visit("?lesson=tactics");
  for (const step of [2, 3, 4]) {
    await app.press("Next");
    await expect(app.card("Lesson")).toContainText(`${step} of 5`);
  }
  await expect(app.button("Steer")).toHaveAttribute("aria-pressed", "true");
  await app.press("Previous");
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Undo")).toBeDisabled();
  await app.link();
  await page.reload();
  await expect(app.card("Lesson")).toContainText("3 of 5");
});
