import { expect, test } from "vitest";
import { narrate } from "./narration";

const QUIET = {
  current: { cell: [1, 3], g: 1, h: 0 },
  opened: 0,
  improved: 0,
  passed: 0,
  open: 1,
  open_cells: null,
  pruned: [],
  dropped: [],
  relaxations: [],
};
const WAYPOINT = { number: 1, cell: [1, 3] };

const said = (method, detail, status = "running") => narrate(method, { status }, { ...QUIET, ...detail });

test("before the first step, it lists what is open", () => {
  expect(said("astar", { current: null })).toContain("only the start open");
  expect(said("bi-astar", { current: null, open: 2 })).toContain("only the start and the goal open");
  expect(said("bi-dijkstra", { current: null, open: 4 })).toContain("only the start and 3 goals open");
  expect(said("flow", { current: null, waypoint: WAYPOINT })).toContain("only waypoint 1 open");
});

test("with a turn penalty, it speaks of states and names their headings", () => {
  const current = { ...QUIET.current, heading: "S" };
  expect(said("astar", { current, open_cells: 3, opened: 2, tied: 5, ties: "newest" })).toMatch(
    /^Expanded \(1, 3\) heading south .* opened 2 states\. It tied with 5 other open states/,
  );
});

test("an early goal test, a dropped cell and each limit are said", () => {
  expect(said("bfs", { generated_goal: [2, 3] }, "found")).toContain("generated (2, 3), and the early goal test ends");
  expect(said("beam", { dropped: [{ cell: [0, 0] }] })).toContain("the beam has no room for (0, 0).");
  expect(said("beam", { limit: "beam" }, "gave-up")).toContain("the beam is empty, so it gives up");
  expect(said("dfs", { limit: "paths" }, "gave-up")).toContain("too large to keep");
  expect(said("astar", { tree_search: true, opened: 2, tied: 1, ties: "alphabetical" })).toContain(
    "opened 2 paths. It tied with 1 other open path, and a tie goes to the first in reading order.",
  );
});

test("arriving at a waypoint is said, and so is g starting again", () => {
  expect(said("astar", { waypoint: WAYPOINT, restarts: "waypoint" })).toContain("arrived at waypoint 1, so this leg");
  expect(said("astar", { waypoint: WAYPOINT })).toContain("might save a turn");
  expect(said("astar", { restarted: "waypoint", passed: 1, opened: 4 })).toMatch(
    /^A new leg begins at waypoint 1, and g starts again from 0\. .* opened 4 neighbours\.$/,
  );
  expect(said("astar", { waypoint: WAYPOINT }, "no-route")).toContain("no route to waypoint 1");
});

test("IDA* says when a round ends and begins", () => {
  expect(said("ida", { bound: 2, restarts: "round" })).toContain("this round is over");
  expect(said("ida", { bound: 4, restarted: "round" })).toContain("bound raised to 4");
});

test("from both ends, a tie is called a tie", () => {
  expect(said("bi-astar", { sides: [1, 1] })).toContain("each side had 1 open cell,");
  expect(said("bi-dijkstra", { sides: [3, 1] })).toContain("the goal's side had fewer open cells (1 against 3)");
  expect(said("bi-dijkstra", { sides: [3, 1] }, "no-route")).toContain("one side has nothing open");
});

test("the reason is the method's own, with the step's figures", () => {
  const current = { cell: [1, 3], g: 2, h: 3.5 };
  expect(said("astar", { current })).toContain("lower cost plus heuristic (2 + 3.5 = 5.5)");
  expect(said("ida", { current, bound: 6 })).toContain("bound of 6 (2 + 3.5 = 5.5)");
  expect(said("bi-dijkstra", { current, sides: [3, 1] })).toContain("(1 against 3), and this was its cheapest, at 2");
});

test("a tie, a pruned neighbour and a cheaper way to a closed cell are each said", () => {
  expect(said("astar", { tied: 2, ties: "oldest" })).toContain(
    "tied with 2 other open cells, and a tie goes to the oldest.",
  );
  expect(said("astar", { tied: 1, ties: "newest", picked: true })).toContain("this one was chosen by hand.");
  expect(said("astar", { tied: 0, ties: "newest" })).not.toContain("tie");
  expect(
    said("astar", {
      pruned: [
        [0, 2],
        [0, 4],
      ],
    }),
  ).toContain("Pruning hid (0, 2) and (0, 4),");
  const way = { cell: [2, 3], was: "closed" };
  expect(said("astar", { relaxations: [{ ...way, fate: "reopened" }] })).toContain(
    "(2, 3), closed before and now open",
  );
  expect(said("astar", { relaxations: [{ ...way, fate: "too-late" }] })).toContain(
    "(2, 3), but a closed cell stays closed",
  );
});
