import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";

const DEFAULTS = readFileSync(new URL("../../../crates/formats/src/link/defaults-v1.json", import.meta.url), "utf8");

/** Stands for the worker. It notes each request, and a test answers those for frames when it chooses. */
class FakeWorker {
  static all = [];
  requests = [];
  unanswered = [];

  constructor() {
    FakeWorker.all.push(this);
  }

  /** The first message is the compiled module, and all the others are requests. */
  postMessage() {
    this.postMessage = this.receive;
  }

  receive(request) {
    this.requests.push(request);
    if (request.name === "frames") this.unanswered.push(request);
    else queueMicrotask(() => this.onmessage({ data: { id: request.id, value: undefined } }));
  }

  terminate() {}
}

const settle = () => new Promise((resolve) => setTimeout(resolve));
const worker = () => FakeWorker.all.at(-1);
const sent = () => worker().requests.splice(0);
const namesSent = () => sent().map(({ name }) => name);

async function answer(reply = ({ step }) => ({ frame: { report: { step } } })) {
  const { id, parameters } = worker().unanswered.shift();
  worker().onmessage({ data: { id, value: parameters[0].map(reply) } });
  await settle();
}

async function crash() {
  worker().onmessage({ data: { id: worker().unanswered.shift().id, error: "unreachable", crashed: true } });
  await settle();
}

const scenario = () => ({
  map: { width: 4, height: 3, walls: new Uint8Array(12), costs: null, levels: null },
  settings: JSON.parse(DEFAULTS),
});

let page = null;
let left = null;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal("Worker", FakeWorker);
  FakeWorker.all = [];
  page = { ...(await import("../document/document")), ...(await import("./runs")), ...(await import("./sync")) };
  left = page.runs.left;
  page.install(scenario());
  page.startSync();
  await settle();
});

test("the scenario is sent once, and nothing more while nothing changes", async () => {
  expect(left.busy.value).toBe(true);
  await answer();
  expect(namesSent()).toEqual(["load", "frames"]);
  expect([left.frame.value.report.step, left.busy.value, page.flush()]).toEqual([0, false, false]);
});

test("an edit sends only its block, and a setting only the settings", async () => {
  await answer();
  sent();
  const walls = new Uint8Array(12).fill(1, 6, 7);
  page.install(
    { ...page.onScreen(), map: { ...page.map.value, walls } },
    { area: { x: 2, y: 1, width: 1, height: 1 } },
  );
  await settle();
  const [edit, ...rest] = sent();
  expect(edit).toMatchObject({ name: "edit", parameters: [2, 1, { width: 1, height: 1, walls: Uint8Array.of(1) }] });
  expect(rest.map(({ name }) => name)).toEqual(["frames"]);
  await answer();
  page.install({ ...page.onScreen(), settings: page.changed((draft) => (draft.left.method = "bfs")) });
  await settle();
  expect(namesSent()).toEqual(["configure", "frames"]);
});

test("one request is in flight, and the next asks only for the latest step of the run that moved", async () => {
  for (const step of [1, 2, 3]) {
    left.goTo(step);
    await settle();
  }
  expect(worker().unanswered).toHaveLength(1);
  await answer();
  expect(left.busy.value).toBe(true);
  expect(worker().unanswered[0].parameters[0]).toMatchObject([{ side: "left", step: 3 }]);
  await answer();
  expect([left.frame.value.report.step, left.busy.value]).toEqual([3, false]);
});

test("unfinished work is asked for again, and a refusal is shown and is not", async () => {
  await answer(() => ({}));
  expect(worker().unanswered).toHaveLength(1);
  await answer(() => ({ error: "the goal is a wall" }));
  expect([left.frame.value, left.error.value, worker().unanswered]).toEqual([null, "The goal is a wall.", []]);
});

test("a frame of a map that has since been replaced is dropped", async () => {
  sent();
  page.install(scenario());
  await answer();
  expect([left.frame.value, namesSent()]).toEqual([null, ["load", "frames"]]);
});

test("a crash is retried once on a new worker, and a second waits for a change", async () => {
  await crash();
  expect([FakeWorker.all.length, namesSent(), left.error.value]).toEqual([2, ["load", "frames"], null]);
  await crash();
  expect(FakeWorker.all).toHaveLength(2);
  expect(left.error.value).toContain("your map is safe");
  left.goTo(1);
  await settle();
  await answer();
  expect([FakeWorker.all.length, left.error.value, left.frame.value.report.step]).toEqual([3, null, 1]);
});
