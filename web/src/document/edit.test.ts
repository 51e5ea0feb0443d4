import { beforeEach, expect, test, vi } from "vitest";
import { changeSettings, redo, showView, undo } from "../editing/actions";
import { press, setTool } from "../editing/tools";
import { engine } from "../engine/client";
import { flush } from "../runs/sync";
import { notice } from "../ui/notices";
import { map, onScreen, openDocument, setLesson, settings } from "./document";
import { edit } from "./edit";
import { future, gesture, hold, past, switchTo, UndoGroup } from "./undo";

vi.hoisted(() => {
  vi.stubGlobal("location", { search: "" });
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
vi.mock("../engine/client", async () => ({ ...(await import("../engine/inThread")), Crash: class extends Error {} }));

const startAt = (cell) => (draft) => Object.assign(draft, { start: cell });
const stepsAndEdits = () => [past.value.length, openDocument.value.edits];

async function sendToCore() {
  flush();
  await new Promise((resolve) => setTimeout(resolve));
}

beforeEach(async () => {
  const file = { format: "trilha", version: 1, map: { rows: ["..#.", "...."] } };
  const scenario = await engine.call(
    "readJson",
    JSON.stringify({ ...file, settings: { start: [0, 0], goal: [3, 1] } }),
  );
  switchTo({ ...scenario, own: { edits: 0, keptEdits: 0, entry: { revision: 0 } }, past: [], future: [] });
  setLesson(null);
  await sendToCore();
});

test.each([
  ["step", [2, 2]],
  ["browsing", [2, 0]],
  ["typing", [0, 2]],
  ["none", [0, 0]],
  [new UndoGroup(), [1, 2]],
])("two edits under the policy %s leave these undo steps and edits to save: %j", (undo, expected) => {
  for (const x of [0, 1]) edit({ settings: startAt([x, 1]), undo });
  expect([settings.value.start, stepsAndEdits()]).toEqual([[1, 1], expected]);
});

test("the controls choose a policy by what changed", async () => {
  await changeSettings((draft) => Object.assign(draft, { title: "Mine" }));
  expect(stepsAndEdits()).toEqual([0, 1]);
  await changeSettings((draft) => draft.generator.seed++);
  expect(stepsAndEdits()).toEqual([1, 1]);
  showView("terrain");
  await changeSettings(() => {});
  expect(stepsAndEdits()).toEqual([1, 1]);
  await changeSettings(startAt([1, 1]));
  expect(stepsAndEdits()).toEqual([2, 2]);
  undo();
  expect(settings.value).toMatchObject({ start: [0, 0], title: "Mine" });
  redo();
  expect(settings.value.start).toEqual([1, 1]);
});

test("a cancelled group leaves no trace, and keeps what could be redone", () => {
  edit({ settings: startAt([1, 1]), undo: "step" });
  undo();
  const [before, counts, group] = [onScreen(), stepsAndEdits(), new UndoGroup()];
  edit({ settings: startAt([0, 1]), undo: group });
  edit({ map: { ...map.value, walls: new Uint8Array(8) }, undo: group });
  group.cancel();
  expect([onScreen(), stepsAndEdits(), future.value.length]).toEqual([before, counts, 1]);
});

test("any other edit ends the gesture in progress", () => {
  setTool("wall");
  const stroke = press([1, 0], 0);
  edit({ settings: startAt([0, 1]), undo: "step" });
  stroke.move([1, 1]);
  expect([map.value.walls.join(""), past.value.length]).toEqual(["01100000", 2]);
});

test("a lock holds the map and its ends under every policy, and nothing else", () => {
  setLesson({ step: 0, locked: true });
  const before = onScreen();
  for (const undo of ["step", "browsing", "typing", "none", new UndoGroup()])
    for (const change of [{ settings: startAt([1, 1]) }, { map: { ...map.value } }])
      expect(() => edit({ ...change, undo })).toThrow("locks the map");
  expect([onScreen(), stepsAndEdits()]).toEqual([before, [0, 0]]);
  edit({ settings: (draft) => Object.assign(draft.left, { method: "bfs" }), undo: "step" });
  expect(settings.value.left.method).toBe("bfs");
  edit({ map: { ...before.map }, settings: before.settings, undo: "step", restoresLesson: true });
  expect(onScreen()).toEqual(before);
});

test("a control hears of a refusal, and nothing changes", async () => {
  await expect(changeSettings(startAt([9, 9]))).rejects.toThrow(/start/);
  expect([settings.value.start, stepsAndEdits()]).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test("an edit that the core refuses is reverted, with the rest of its gesture, and the user is told why", async () => {
  const [before, group] = [onScreen(), new UndoGroup()];
  hold({ move() {}, end() {}, cancel: group.cancel });
  edit({ settings: startAt([1, 1]), undo: group });
  await sendToCore();
  expect(settings.value.start).toEqual([1, 1]);
  edit({ settings: startAt([9, 9]), undo: group });
  await sendToCore();
  expect([onScreen(), stepsAndEdits(), gesture.value]).toEqual([before, [0, 0], null]);
  expect(notice.value).toMatchObject({ problem: true, text: expect.stringMatching(/start/) });
});
