// Places nodes with d3-force, whose only randomness is a generator with a fixed seed.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { clamp } from "../document/cells";
import type { Graph, Point } from "../document/geometry";
import { boundsOf, distanceToSegment, sideOf } from "./plane";

/** The length that an edge tends to, which leaves room for its cost and for its nodes' figures. */
export const SPACING = 3;
const TICKS = 200;
/** A graph with no more edges than this is laid out several times, and the clearest result is kept. */
const FEW_EDGES = 60;
const TRIES = 12;

type Link = [from: number, to: number];

/** Half of the room that a node and its name take. */
export const roomFor = (name: string): number => Math.min(Math.max(1, 0.12 * name.length), 3);

function linksOf({ nodes, edges }: Graph): Link[] {
  const numbers = new Map(nodes.map(({ name }, index) => [name, index]));
  const pairs = edges.map(
    ({ from, to }) => [numbers.get(from) ?? 0, numbers.get(to) ?? 0].sort((a, b) => a - b) as Link,
  );
  return [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [String(pair), pair])).values()];
}

/** A first guess, from how many edges part each node from four far ones: the ends across, and two others down. */
function sketch(size: number, links: Link[], start: number, goal: number): Point[] {
  const neighbours = Array.from({ length: size }, (): number[] => []);
  for (const [a, b] of links) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  const hopsFrom = (first: number): number[] => {
    const hops = new Map([[first, 0]]);
    for (const [node, count] of hops)
      for (const next of neighbours[node] ?? []) if (!hops.has(next)) hops.set(next, count + 1);
    const beyond = Math.max(...hops.values()) + 1;
    return neighbours.map((_, node) => hops.get(node) ?? beyond);
  };
  const farthest = (hops: number[]): number => hops.indexOf(Math.max(...hops));
  const [left, right] = [hopsFrom(start), hopsFrom(goal)];
  const top = hopsFrom(farthest(left.map((hops, node) => Math.min(hops, right[node] ?? 0))));
  const bottom = hopsFrom(farthest(top.map((hops, node) => Math.min(left[node] ?? 0, right[node] ?? 0) * hops)));
  const between = (a = 0, b = 0): number => (SPACING * (a - b)) / 2;
  return neighbours.map((_, node) => [between(left[node], right[node]), between(top[node], bottom[node])]);
}

/** Counts the edges that cross, and more heavily those that pass through a node. */
function clutter(points: Point[], links: Link[]): number {
  const lines = links.map((link) => link.map((node) => points[node]) as [Point, Point]);
  const parts = ([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean => sideOf(c, a, b) * sideOf(d, a, b) < 0;
  const faults = lines.map((line) => {
    const crossed = lines.filter((other) => parts(line, other) && parts(other, line));
    const grazed = points.filter((point) => !line.includes(point) && distanceToSegment(point, ...line) < 0.9);
    return crossed.length + 6 * grazed.length;
  });
  return faults.reduce((sum, count) => sum + count, 0);
}

/** Panes and names are both wider than they are tall, so a tall drawing is stretched to suit them. */
function widened(points: Point[]): Point[] {
  const [[left, top], [right, bottom]] = boundsOf(points);
  const stretch = clamp((1.5 * (bottom - top)) / (right - left || 1), 1, 1.8);
  return points.map(([x, y]) => [stretch * x, y]);
}

/** A position for each node. One that has a position keeps it; if none has, the start is left of the goal. */
export function settle(graph: Graph, start: number, goal: number): Point[] {
  const links = linksOf(graph);
  const given = graph.nodes.flatMap(({ position }) => (position ? [position] : []));
  const mean = (axis: 0 | 1): number => given.reduce((sum, point) => sum + point[axis], 0) / given.length;
  const guesses = given.length > 0 ? [] : sketch(graph.nodes.length, links, start, goal);
  const attempt = (number: number): Point[] => {
    const bodies = graph.nodes.map(({ name, position }, index) => {
      const [x, y] = guesses[index] ?? [mean(0), mean(1)];
      // Nodes with the same guess must start apart, and each attempt scatters them further.
      const [angle, reach] = [2.4 * (index + 1) * (number + 1), 0.5 + 0.4 * number];
      const pull = given.length === 0 && (index === start || index === goal) ? 0.3 : 0.02;
      const first = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
      return { ...first, fx: position?.[0], fy: position?.[1], room: roomFor(name), home: [x, y] as Point, pull };
    });
    type Body = (typeof bodies)[number];
    const springs = forceLink(links.map(([source, target]) => ({ source, target })));
    const simulation = forceSimulation(bodies)
      .stop()
      .alphaDecay(1 - 0.001 ** (1 / TICKS))
      .force("edges", springs.distance(0.85 * SPACING))
      .force(
        "charge",
        forceManyBody()
          .strength(-1.5)
          .distanceMax(4 * SPACING),
      )
      .force(
        "across",
        forceX<Body>(({ home }) => home[0]).strength(({ pull }) => pull),
      )
      .force(
        "down",
        forceY<Body>(({ home, pull }) => (pull > 0.1 ? 0 : home[1])).strength(({ pull }) => Math.max(pull, 0.04)),
      )
      .force("room", forceCollide<Body>(({ room }) => room + 0.1).iterations(2));
    // The other forces have died away by the last ticks, which only part the nodes that still touch.
    simulation.tick(TICKS + 30);
    const points = bodies.map(({ x, y }): Point => [x, y]);
    return given.length > 0 ? points : widened(points);
  };
  if (links.length > FEW_EDGES || graph.nodes.length > FEW_EDGES) return attempt(0);
  const attempts = Array.from({ length: TRIES }, (_, number) => attempt(number));
  const scores = attempts.map((points) => clutter(points, links));
  return attempts[scores.indexOf(Math.min(...scores))] ?? [];
}
