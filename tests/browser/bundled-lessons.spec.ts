import { blank, expect, Playground, test } from "./page";

test("each lesson plays through to a prediction or a challenge", async ({ app }) => {
  test.setTimeout(180_000);
  await app.visit("?lesson=breadth-first");
  const lesson = app.card("Lesson");
  const task = app.card("Prediction pane").or(app.card("Challenge").getByText("Not yet."));
  for (let number = 1; number <= 8; number++) {
    const last = number === 8 ? 6 : 5;
    for (let step = 1; step <= last; step++) {
      await expect(lesson.getByRole("heading")).toContainText(`${step} of ${last}`);
      if (step === last || (number === 7 && step === 4)) await expect(task).toBeVisible();
      else await expect(app.status()).toContainText(/\d+ of [1-9]/);
      await expect(app.page.locator(".problem")).toHaveCount(0);
      await app.press(step < last ? "Next" : number < 8 ? "Next lesson" : "Done");
    }
  }
  await expect(lesson).toHaveCount(0);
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
