// What the browser tests share: a page that fails on any console error, and ways to use and read it.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

const sharedRoot = process.env.TRILHA_SHARED ?? "../shared";
const binary = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/trilha");

export function shared(path) {
  base.skip(!existsSync(sharedRoot), "the shared data is absent");
  return join(sharedRoot, path);
}

export function cli(...parameters) {
  try {
    return JSON.parse(
      execFileSync(binary, [...parameters, "--json"], { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" }),
    );
  } catch (error) {
    // Status 1 is an answer: there is no route.
    if (error.status === 1) return JSON.parse(error.stdout);
    throw error;
  }
}

export const COLORS = {
  ground: "#f1f3f8",
  wall: "#2b3245",
  astar: "#2f55dd",
  paper: "#dd6b00",
  start: "#0b8f68",
};

export const blank = (width, height) => Array(height).fill(".".repeat(width));

export class Playground {
  constructor(page) {
    this.page = page;
    this.size = [0, 0];
  }

  pane = (side = "Left") => this.page.getByRole("region", { name: `${side} pane` });
  status = (side) => this.pane(side).getByRole("status");
  canvas = (side) => this.pane(side).locator("canvas");
  sentence = (side) => this.pane(side).locator(".narration");
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  field = (label) => this.page.getByLabel(label, { exact: true });
  alert = () => this.page.getByRole("alert");
  card = (name) => this.page.getByRole("region", { name });
  idle = () => expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);

  async visit(address = "") {
    await this.page.goto(address);
    await expect(this.button("Share link")).toBeVisible();
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async menu(name, item) {
    await this.press(name);
    await this.page.locator(".panel").getByRole("button", { name: item }).click();
  }

  /** Takes a tool, from the toolbar or from its menu. */
  async tool(name) {
    const tool = this.page.getByRole("complementary", { name: "Tools" }).getByRole("button", { name, exact: true });
    if (!(await tool.isVisible())) await this.press("More tools");
    await tool.click();
  }

  /** Chooses an algorithm, a tactic or an experiment by way of a title. */
  async pick(title, within = this.pane()) {
    await within.getByRole("heading").getByRole("button").click();
    await within.locator(".panel strong").getByText(title, { exact: true }).click();
  }

  experiment = (title) => this.pick(title, this.card("Experiments"));

  async #expand(button) {
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  }

  options = (side) => this.#expand(this.pane(side).getByRole("button", { name: "Options" }));
  #mapButton = () => this.page.getByRole("button", { name: /^Map ?:/ });
  mapSettings = () => this.#expand(this.#mapButton());
  hasSize = (size) => expect(this.#mapButton()).toContainText(`: ${size},`);
  /** Opens a card by its link at the foot of a pane, or closes it. */
  toggleCard = (name, side) => this.pane(side).getByRole("button", { name, exact: true }).click();

  async setBrushSize(size) {
    await this.press("More tools");
    await this.field("Brush size").fill(size);
    await this.page.keyboard.press("Escape");
  }

  async showMoreSettings() {
    const folded = this.page.locator("details:not([open])").getByText("More settings");
    while (await folded.count()) await folded.first().click();
  }

  async example(title) {
    await this.menu("Maps", title);
    await expect(this.button("Maps")).toHaveAttribute("aria-expanded", "false");
    if (await this.button("Pause").isVisible()) await this.press("Pause");
  }

  upload(name, content) {
    const file = content === undefined ? name : { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** Checks the titles in My maps, from the newest. */
  async lists(titles) {
    await this.menu("Maps", "My maps");
    await expect(this.page.locator(".saved-maps li strong")).toHaveText(titles);
    await this.press("Close");
  }

  async open(rows, settings, more = {}) {
    if (this.page.url() === "about:blank") await this.visit();
    this.size = [rows[0].length, rows.length];
    const before = await this.link();
    await this.upload("test.json", JSON.stringify({ format: "trilha", version: 1, map: { rows, ...more }, settings }));
    await expect.poll(() => this.page.url()).not.toBe(before);
    await this.idle();
  }

  async link() {
    await this.press("Share link");
    const link = await this.field("Link").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** The scenario on screen, by way of its saved file. */
  saved = async () => JSON.parse(readFileSync(await this.download("Save scenario"), "utf8"));

  async download(item) {
    await this.press("Export");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.locator(".panel").getByRole("button", { name: item }).click(),
    ]);
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Where a cell is on screen, worked out afresh: the map is as large as fits, and centred. */
  async point([x, y], side, within = 0.5) {
    const box = await this.canvas(side).boundingBox();
    const scale = Math.min(box.width / this.size[0], box.height / this.size[1]);
    return [
      box.x + (box.width - scale * this.size[0]) / 2 + (x + within) * scale,
      box.y + (box.height - scale * this.size[1]) / 2 + (y + within) * scale,
    ];
  }

  async drag(from, to = from, side = undefined) {
    await this.painted(side);
    await this.page.mouse.move(...(await this.point(from, side)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(to, side)));
    await this.page.mouse.up();
  }

  async color(cell, side, within = 0.5) {
    return this.canvas(side).evaluate(
      (canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        const at = [((x - box.x) * canvas.width) / box.width, ((y - box.y) * canvas.height) / box.height];
        const pixel = canvas.getContext("2d").getImageData(...at, 1, 1).data;
        return `#${[...pixel.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      },
      await this.point(cell, side, within),
    );
  }

  /** A map cannot be aimed at until it has been painted at its present size. */
  painted = (side) =>
    expect
      .poll(() =>
        this.canvas(side).evaluate(({ width, height, clientWidth, clientHeight }) =>
          Math.hypot(width / devicePixelRatio - clientWidth, height / devicePixelRatio - clientHeight),
        ),
      )
      .toBeLessThan(2);

  shows = (cell, color, side) => expect.poll(() => this.color(cell, side), `the colour of ${cell}`).toBe(color);

  /** Fails on any violation that axe finds, and lets the test go on to find more. */
  async audit(place) {
    await this.idle();
    const axe = new AxeBuilder({ page: this.page }).options({ resultTypes: ["violations"] }).setLegacyMode();
    const { violations } = await axe.analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        place,
      )
      .toEqual([]);
  }

  picture = (side) => this.canvas(side).evaluate((canvas) => canvas.toDataURL());
}

/** Runs in the page. It adds to idb-keyval's default store, where earlier releases kept maps, and gives all that it holds. */
export const inDefaultStore = (added = {}) =>
  new Promise((resolve) => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    opening.onsuccess = () => {
      const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
      for (const [key, value] of Object.entries(added)) store.put(value, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      store.transaction.oncomplete = () => {
        opening.result.close();
        resolve(Object.fromEntries(keys.result.map((key, place) => [key, values.result[place]])));
      };
    };
  });

export function watchForErrors(page) {
  const errors = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} at ${message.location().url}`);
  });
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = watchForErrors(page);
    await use(new Playground(page));
    expect(errors).toEqual([]);
  },
  /** The page in a second browser, which shares nothing with the first. */
  other: async ({ browser, viewport }, use) => {
    const context = await browser.newContext({ viewport });
    const page = await context.newPage();
    const errors = watchForErrors(page);
    await use(new Playground(page));
    await context.close();
    expect(errors).toEqual([]);
  },
});
