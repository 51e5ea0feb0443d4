// The core is the judge here: what is said and drawn of a line is held against its own frames.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { initSync, readJson, Stage } from "#wasm";
import { METHODS } from "../engine/methods";
import { listingOf } from "./listings";
import { rewound } from "./rewind";
import { subStepsOf } from "./subSteps";
import { layOutTree } from "./treeLayout";

initSync({ module: readFileSync(new URL("../../../lib/wasm/trilha_bg.wasm", import.meta.url)) });

const ROWS = ["........", "...#....", ".#.#.##.", "...#..#.", "........"];
const AREA = { x: 0, y: 0, width: 8, height: 5 };
const FOCUS = { window: { area: AREA, stride: 1 }, notes: AREA, tree: true, listed: 100 };

function run(left, more = {}, rows = ROWS, focus = FOCUS) {
  const settings = { start: [0, 2], goal: [5, 3], left, ...more };
  const scenario = readJson(JSON.stringify({ format: "trilha", version: 1, map: { rows }, settings }));
  const stage = new Stage(scenario);
  const frameAt = (step) => stage.frame("left", step, focus, Infinity);
  const frames = Array.from({ length: frameAt(0).report.length + 1 }, (_, step) => frameAt(step));
  return {
    frames,
    pane: scenario.settings.left,
    subSteps: frames.map(({ report }) => subStepsOf(left.method, report)),
  };
}

const SEARCHES = Object.keys(METHODS).filter((method) => METHODS[method].family === "search");
const DIAGONALS = { movement: { moves: 8, corners: "one-wall" }, start: [0, 0], goal: [7, 3] };
const REOPENING = {
  method: "astar",
  search: { formula: "if(x == 1, 4 * (y % 2), 0) + if(y == 3, 3, 0)", reopen: true },
};

describe.each([
  ...SEARCHES.map((method) => [method, { method, search: { prune: false } }]),
  ["astar that reopens", REOPENING],
  ["bfs that tests early", { method: "bfs", search: { goal_test: "early" } }],
  ["beam that tests early", { method: "beam", search: { goal_test: "early", beam_width: 2 } }],
])("%s", (_, left) => {
  test("every line that is lit is in its listing, whatever the ending", () => {
    const cutOff = ROWS.map((row) => `${row.slice(0, 3)}#${row.slice(4)}`);
    const runs = [run(left), run(left, { route: { waypoints: [[2, 0]] } }), run(left, {}, cutOff)];
    for (const { subSteps, pane } of runs) {
      const names = listingOf(pane, false).map(([name]) => name);
      expect(
        subSteps.flat().filter(({ line, text }) => !names.includes(line) || /undefined|NaN|null/.test(text)),
      ).toEqual([]);
    }
    expect(runs[2].subSteps.at(-1).at(-1).text).toMatch(/no route/);
    if (left.method === "flow" || left.method.startsWith("bi-")) return;
    const arrivals = runs[1].subSteps.flat().filter(({ text }) => / is (the goal|waypoint)/.test(text));
    expect(arrivals.map(({ cell }) => String(cell))).toEqual(["2,0", "5,3"]);
  });

  test("taken back to its pop, a step is the step before with one cell closed", () => {
    for (const { frames, subSteps } of [run(left), run(left, DIAGONALS)]) {
      frames.slice(1).forEach((frame, before) => {
        if (frame.report.detail.restarted) return;
        const { picture, report } = rewound(frame, subSteps[before + 1].slice(1));
        const [earlier, popped] = [frames[before], String(report.detail.current.cell)];
        const others = (nodes) => nodes.filter(({ cell }) => String(cell) !== popped);
        const shades = ({ layers }) => [...layers[0].values].filter((_, at) => `${at % 8},${at >> 3}` !== popped);
        const seen = (value) => (value > 2 ? value - 2 : value);
        expect(others(picture.notes)).toEqual(others(earlier.picture.notes));
        expect(shades(picture).map(seen)).toEqual(shades(earlier.picture).map(seen));
        expect(report.detail.open).toBe(earlier.report.detail.open - 1);
        if (report.detail.sides) return;
        const lists = [report.detail.next_up, others(earlier.report.detail.next_up)];
        // A frame does not say where among its equals a cell stood before it was improved.
        const [ours, theirs] = report.detail.improved
          ? lists.map((list) => [new Set(list), list.map(({ g, h }) => (g + h).toFixed(6))])
          : lists;
        expect(ours).toEqual(theirs);
      });
    }
  });
});

test("with a turn penalty, states are named, and taking a step back restores states and cells", () => {
  const ends = { start: [0, 1], goal: [4, 1], route: { turn_penalty: 1 } };
  const { frames, subSteps } = run({ method: "astar" }, ends, [
    "...#....",
    "...#....",
    "........",
    "........",
    "........",
  ]);
  expect(subSteps[1].map(({ text }) => text.split(",", 2).join())).toContain("Neighbour (1, 1) heading east");
  frames.slice(1).forEach((frame, before) => {
    const [{ picture, report }, earlier] = [rewound(frame, subSteps[before + 1].slice(1)), frames[before]];
    const { current, tree, next_up, open, open_cells } = report.detail;
    const others = (nodes) => nodes.filter(({ cell }) => String(cell) !== String(current.cell));
    expect(others(picture.notes)).toEqual(others(earlier.picture.notes));
    expect(others(tree)).toEqual(others(earlier.report.detail.tree));
    expect([open, open_cells]).toEqual([next_up.length, picture.layers[0].values.filter((it) => it === 2).length]);
    expect(layOutTree(tree).filter(({ parent }) => !parent)).toHaveLength(1);
  });
});

test.each(["astar", "bfs", "dfs"])("%s as a tree search lists paths, and a step taken back restores them", (method) => {
  const search = { tree_search: true, max_steps: 12, goal_test: method === "bfs" ? "early" : "late" };
  const { frames, subSteps, pane } = run({ method, search });
  const names = listingOf(pane, false).map(([name]) => name);
  expect(names).not.toContain("skip");
  expect(names).toEqual(expect.arrayContaining(subSteps.flat().map(({ line }) => line)));
  frames.slice(1).forEach((frame, before) => {
    const [{ picture, report }, earlier] = [rewound(frame, subSteps[before + 1].slice(1)), frames[before]];
    const { current, tree, next_up } = report.detail;
    const others = (nodes) => nodes.filter(({ cell }) => String(cell) !== String(current.cell));
    expect(next_up).toEqual(earlier.report.detail.next_up.slice(1));
    expect(others(picture.notes)).toEqual(others(earlier.picture.notes));
    expect(others(tree)).toEqual(others(earlier.report.detail.tree));
  });
  const { tree } = frames.at(-1).report.detail;
  expect(new Set(tree.map(({ cell }) => String(cell))).size).toBeLessThan(tree.length);
  expect(layOutTree(tree).map(({ node, parent }) => (parent?.node.path ?? null) === node.parent_path)).toEqual(
    tree.map(() => true),
  );
});

test("the cases above do improve and reopen cells", () => {
  const fates = [run(REOPENING), run({ method: "astar", search: { prune: false } }, DIAGONALS)]
    .flatMap(({ subSteps }) => subSteps)
    .flatMap((subSteps) => subSteps.map(({ relaxation }) => relaxation?.fate));
  expect([...new Set(fates)]).toEqual(expect.arrayContaining(["improved", "reopened"]));
});

test("an expansion reads as a hand trace, and without a heuristic names no h", () => {
  const second = (method) =>
    run({ method, search: { order: ["E", "S", "W", "N"] } }, { start: [0, 0], goal: [2, 0] }, ["..."]).subSteps[2].map(
      ({ text }) => text,
    );
  expect(second("astar")).toEqual([
    "Take (1, 0), with g 1 + h 1 = f 2, and close it.",
    "(1, 0) is not the goal, so go on.",
    "Neighbour (2, 0), unseen: old g ∞, new g 2. It opens, with g 2 + h 0 = f 2.",
    "Neighbour (0, 0), closed: old g 0, new g 2. That is no cheaper, so skip it.",
  ]);
  expect(second("bfs").join(" ")).not.toMatch(/\b[hf] \d/);
});

test.each(["paper", "modern", "hybrid"])("a child of %s is selected, crossed, mutated and scored", (method) => {
  const { subSteps, frames, pane } = run({ method, genetic: { generations: 2, population: 20 } }, {}, ROWS, {
    ...FOCUS,
    individual: 19,
  });
  expect(subSteps[1].map(({ line }) => line)).toEqual(["select", "cross", "mutate", "score"]);
  expect(listingOf(pane, false).map(([name]) => name)).toEqual(
    expect.arrayContaining(subSteps.flat().map(({ line }) => line)),
  );
  const roles = (lit) => rewound(frames[1], subSteps[1].slice(lit + 1)).picture.lines.map(({ role }) => role);
  expect(roles(0)).toContain("parent");
  expect([0, 1, 2, 3].map((lit) => roles(lit).includes("route"))).toEqual([false, false, true, true]);
});

test("a method that has no wording gets the loop that all share", () => {
  METHODS.novel = { ...METHODS.astar };
  expect(listingOf({ method: "novel", search: {} }, false).map(([name]) => name)).toEqual(
    listingOf({ method: "astar", search: {} }, false).map(([name]) => name),
  );
  delete METHODS.novel;
});

test("a tree has each cell once, under its parent, and no two in one place", () => {
  for (const method of ["astar", "dfs", "bi-dijkstra", "flow"]) {
    const { tree } = run({ method }).frames.at(-1).report.detail;
    const placed = layOutTree(tree);
    expect(placed).toHaveLength(tree.length);
    for (const own of placed) {
      expect(own.parent?.node.cell ?? null).toEqual(own.node.parent);
      expect(placed.filter(({ depth, column }) => depth === own.depth && Math.abs(column - own.column) < 1)).toEqual([
        own,
      ]);
    }
  }
});
