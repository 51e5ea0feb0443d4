import { expect, test } from "vitest";
import { agentsAt, endOf, reroute, setOff } from "./walk";

const MOVES = { E: [1, 0], S: [0, 1], W: [-1, 0], N: [0, -1] };

function route(moves, color = "best") {
  const points = [0, 0];
  for (const move of moves) points.push(points.at(-2) + MOVES[move][0], points.at(-1) + MOVES[move][1]);
  return { points, color, follower: color !== "best" };
}

const shown = (walk, now, color = "best") => agentsAt(walk, now, "").shapes.filter(({ fill }) => fill === color);
const EAST = "E".repeat(20);

test("the best leads, each agent faces its way, and none is left at the end", () => {
  const walk = setOff([], [route(EAST, "other"), route("S".repeat(20), "south"), route(EAST)], 0);
  const [[best], [other], [south]] = ["best", "other", "south"].map((color) => shown(walk, 600, color));
  expect(best.at[0]).toBeGreaterThan(other.at[0]);
  expect(best.radius.cells).toBeGreaterThan(other.radius.cells);
  expect([best.heading, south.heading]).toEqual([0, Math.PI / 2]);
  expect(shown(walk, endOf(walk))[0].at).toEqual([20, 0]);
  expect(agentsAt(walk, Number.MAX_SAFE_INTEGER, "")).toEqual({ shapes: [], moving: false });
});

test("an agent changes over to a new route that passes where it is, and does not move in doing so", () => {
  const before = setOff([], [route(EAST)], 0);
  const after = reroute(before, [route(`SEEN${"E".repeat(10)}SS`)], 300);
  expect(shown(after, 300)).toHaveLength(1);
  expect(shown(after, 300)[0].at[0]).toBeCloseTo(shown(before, 300)[0].at[0]);
  expect(shown(after, endOf(after))[0].at).toEqual([expect.closeTo(12), expect.closeTo(2)]);
});

test("where the routes do not meet, a follower walks on, and the leader fades from one to the other", () => {
  const before = setOff([], [route(EAST, "other"), route(EAST)], 0);
  const after = reroute(before, [route(`S${EAST}`, "other"), route(`S${EAST}`)], 500);
  expect(agentsAt(after, 500, "")).toEqual(agentsAt(before, 500, ""));
  expect(shown(after, 800, "other")).toEqual(shown(before, 800, "other"));
  expect(shown(after, 800).map(({ at }) => at[1])).toEqual([1]);
});

test("a new walk lets the old one fade, and a route of one cell has no agent", () => {
  const before = setOff([], [route(EAST)], 0);
  const after = setOff(before, [route("")], 500);
  expect(shown(after, 500)).toEqual(shown(before, 500));
  expect(agentsAt(after, 800, "").moving).toBe(false);
});
