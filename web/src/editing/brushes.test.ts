import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { initSync, readJson, Stage } from "#wasm";
import { ensureAgents } from "../document/agents";
import { changed, map, onScreen, settings } from "../document/document";
import { mapAt } from "../document/timeline";
import { stepHistory, switchTo } from "../document/undo";
import { runs } from "../runs/runs";
import { press, setTool } from "./tools";

vi.hoisted(() => vi.stubGlobal("location", { search: "" }));
initSync({ module: readFileSync(new URL("../../../lib/wasm/trilha_bg.wasm", import.meta.url)) });

function open(own, tick = 0, rows = Array(5).fill(".......")) {
  const all = { start: [2, 2], goal: [6, 2], ...own };
  const scenario = readJson(JSON.stringify({ format: "trilha", version: 1, map: { rows }, settings: all }));
  switchTo({ ...scenario, own: { edits: 0, entry: { revision: 0 } }, past: [], future: [] });
  runs.tactic.goTo(tick);
}

function drag(name, from, to = from) {
  setTool(name);
  const gesture = press(from, 0);
  gesture.move(to);
  gesture.end();
}

const undo = () => stepHistory("undo", () => {});
const column = (layer, x) => [0, 1, 2, 3, 4].map((y) => layer[7 * y + x]).join("");

test.each([
  ["Compare", {}, "11011"],
  ["Spread", { view: "tactics", tactics: { behaviour: "spread" } }, "11011"],
  ["Traffic", { view: "tactics", tactics: { behaviour: "traffic", traffic: { method: "origins" } } }, "11111"],
  ["Surround", { view: "tactics", tactics: { behaviour: "surround", agents: [[2, 1]] } }, "10111"],
  ["Crowd", { view: "tactics", goal: [2, 3], tactics: { behaviour: "crowd", agents: [[0, 0]] } }, "11111"],
])("in %s a wall spares only the markers on screen, and the scenario stays valid", (_, own, walls) => {
  open(own);
  const before = onScreen();
  drag("wall", [2, 0], [2, 4]);
  expect(column(map.value.walls, 2)).toBe(walls);
  expect(() => new Stage(onScreen()).free()).not.toThrow();
  undo();
  expect(onScreen()).toEqual(before);
});

test("a hidden waypoint and watcher move aside", () => {
  const hidden = { route: { waypoints: [[4, 1]] }, watch: { watchers: [{ cell: [4, 3] }] } };
  open({ ...hidden, view: "tactics", tactics: { behaviour: "spread" } });
  drag("wall", [4, 0], [4, 4]);
  const cells = [settings.value.route.waypoints[0], settings.value.watch.watchers[0].cell];
  expect([column(map.value.walls, 4), ...cells.map(([x]) => Math.abs(x - 4))]).toEqual(["11111", 1, 1]);
});

test.each(["chase", "crowd"])("once a %s has set off, a wall covers where its agents began", (behaviour) => {
  const walls = [0, 3].map((tick) => {
    open({ view: "tactics", tactics: { behaviour, agents: [[1, 1]] } }, tick);
    drag("wall", [1, 0], [1, 4]);
    return [map.value, mapAt(0, map.value, settings.value.tactics.chase)].map(({ walls }) => column(walls, 1));
  });
  expect(walls.flat()).toEqual(["10111", "10111", "11111", "00000"]);
  const surround = changed((draft) => {
    draft.tactics.behaviour = "surround";
    ensureAgents(draft, map.value);
  });
  expect(surround.tactics.agents[0][0]).not.toBe(1);
});

test("Erase removes the markers that it is dragged over, in one step, and leaves the ends", () => {
  const route = {
    waypoints: [
      [2, 0],
      [2, 1],
      [5, 0],
      [2, 3],
    ],
    goals: [[2, 4]],
  };
  open({ route });
  drag("erase", [2, 0], [2, 4]);
  expect(settings.value).toMatchObject({ start: [2, 2], route: { waypoints: [[5, 0]], goals: [] } });
  undo();
  expect(settings.value.route).toMatchObject(route);
});

test("a cost is not painted on a wall", () => {
  open({}, 0, [".......", "....#..", ".......", ".......", "......."]);
  drag("cost", [4, 0], [4, 4]);
  expect([column(map.value.costs, 4), column(map.value.walls, 4)]).toEqual(["51555", "01000"]);
});
