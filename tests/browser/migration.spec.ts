// The sample is the whole of the default store, as the release that last used it left it.
import { readFileSync } from "node:fs";
import { expect, inDefaultStore, Playground, test } from "./page";

const SAMPLE = JSON.parse(readFileSync("tests/formats/storage/keyval-store.json", "utf8"));
const CARDS = Object.values(SAMPLE).filter(({ id }) => id);
const TITLES = ["Pátio", "Week 1", "Gate"];
const FOREIGN = { cart: [1, 2], "trilha-blog": "another app's" };

const cardOf = (title) => CARDS.find((card) => card.title === title);
const linkOf = (title) => SAMPLE[`trilha.link.${cardOf(title).id}`];

/** Opens a tab of the same origin in which the playground is not running, and gives its way into the default store. */
async function oldTab(app) {
  const tab = await app.page.context().newPage();
  await tab.goto("icon.svg");
  await app.page.bringToFront();
  return (added) => tab.evaluate(inDefaultStore, added);
}

/** What a tab of that release writes for an edit of an entry. */
function edit(title, change) {
  const card = { ...cardOf(title), edited: Date.now(), ...change };
  return { [`trilha.card.${card.id}`]: card, [`trilha.link.${card.id}`]: linkOf(title), "trilha.latest": card.id };
}

async function exported(app) {
  await app.menu("Maps", "My maps");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Export all")]);
  await app.press("Close");
  return JSON.parse(readFileSync(await download.path(), "utf8")).maps;
}

test("work on a lesson, as its first format stored it, is continued", async ({ app, page }) => {
  const [link, copy] = ["lesson-1/homework.link", "storage/lesson-progress-1.json"].map((name) =>
    readFileSync(`tests/formats/${name}`, "utf8").trim(),
  );
  await page.goto("icon.svg");
  await page.evaluate(
    ([link, copy]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("trilha-lessons");
        opening.onupgradeneeded = () => opening.result.createObjectStore("progress").put(copy, [link, copy.id]);
        opening.onsuccess = () => resolve();
      }),
    [link, JSON.parse(copy)],
  );
  await app.visit(`#${link}`);
  await app.press("Continue it");
  await expect(app.field("Your answer")).toHaveValue("A, ");
  await app.press("Previous");
  await expect(app.field("Your answer")).toHaveValue("9");
  await expect(page.getByRole("main")).toContainText("it earned 0%");
});

test("My maps moves to its own database whole, once, and follows an old tab that still writes", async ({
  app,
  page,
}) => {
  const store = await oldTab(app);
  await store({ ...SAMPLE, ...FOREIGN });
  const second = new Playground(await page.context().newPage());
  await Promise.all([app.visit(), second.visit()]);
  await second.page.close();
  await expect(page).toHaveTitle("Pátio · Trilha");
  await expect(app.status()).toContainText("Expansion 2 of");
  const maps = await exported(app);
  expect(maps.map(({ title, edited }) => [title, Date.parse(edited)])).toEqual(
    TITLES.map((title) => [title, cardOf(title).edited]),
  );
  // The map on screen has had its link written again.
  expect(maps.slice(1).map(({ link }) => link)).toEqual(TITLES.slice(1).map(linkOf));
  expect((await app.saved()).map.rows).toEqual(["....", ".##.", "....", "#..."]);
  expect(await store()).toEqual(FOREIGN);

  // As if the move had been cut short before it deleted the originals. What was deleted since stays deleted.
  await app.menu("Maps", "My maps");
  await app.press("Delete Week 1");
  await expect(page.getByText("Deleted “Week 1”")).toBeVisible();
  await store(SAMPLE);
  await app.visit();
  await app.lists(["Pátio", "Gate"]);

  await store(edit("Gate", { title: "Gate, later", revision: 2 }));
  await app.lists(["Gate, later", "Pátio"]);
  await app.mapSettings();
  await app.field("Moves").selectOption("4");
  await app.lists(["Pátio", "Gate, later"]);
  for (const revision of [3, 4]) {
    await store(edit("Pátio", { title: `Old tab ${revision}`, revision }));
    await app.lists([`Old tab ${revision}`, "Pátio", "Gate, later"]);
  }

  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("keyval-store").onsuccess = resolve)));
  await app.visit();
  await app.lists(["Old tab 4", "Pátio", "Gate, later"]);
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual(["trilha"]);
});

test("maps that cannot be copied stay where they were, and are listed, opened and exported", async ({ app, page }) => {
  const store = await oldTab(app);
  await store(SAMPLE);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 4;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (room-- > 0 || location.search === "?roomy") return put.apply(this, parameters);
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.visit();
  await expect(page).toHaveTitle("Pátio · Trilha");
  expect((await exported(app)).map(({ link }) => link)).toEqual(TITLES.map(linkOf));
  expect(await store()).toEqual(SAMPLE);

  await app.visit("?roomy");
  await app.lists(TITLES);
  expect(await store()).toEqual({});
  await app.menu("Maps", "My maps");
  await app.press("Open Week 1");
  await expect(app.field("Step text")).toHaveValue("Watch the gate.");
});

test("what the first release stored becomes the first entry, once", async ({ app }) => {
  const stored = readFileSync("tests/formats/storage/trilha.work.txt", "utf8").trim();
  await app.visit(`#${stored}`);
  const [expected, store] = [await app.saved(), await oldTab(app)];
  for (const _ of ["moved", "moved before"]) {
    await store({ "trilha.work": stored });
    await app.visit();
    expect(await app.saved()).toEqual(expected);
    await app.lists([/./]);
    expect(await store()).toEqual({});
  }
});
