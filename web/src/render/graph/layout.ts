// What is in view of a graph, and where its lines and words go. It changes with the view, and not with the run.
import { type Graph, type Point, positionOf } from "../../document/geometry";
import type { Placement } from "../placement";
import { nodeRadius } from "../projection";
import { measure } from "../scene";
import { type Box, boxRound, hiddenOf, placeCaptions } from "./captions";

/** In CSS pixels between neighbouring nodes: the room that names need, then costs, then g and h beside a long name. */
const ROOM_FOR = { names: 30, costs: 55, values: 75 };
const [FEW_NODES, MOST_LABELLED] = [40, 400];
/** In CSS pixels: how far apart edges between the same two nodes run. */
const LANE = 11;
/** A letter's width, as a share of the font's size. A worker has the fonts, so the text cannot be measured here. */
export const LETTER = 0.64;

interface Link {
  from: number;
  to: number;
  cost: number;
  oneWay: boolean;
  /** Its place among the edges between the same two nodes, and how many those are. */
  lane: number;
  lanes: number;
}

/** An edge as it is drawn, from rim to rim, with the place of its cost. */
export interface Segment extends Link {
  start: Point;
  end: Point;
  direction: Point;
  middle: Point;
}

/** Lengths are in cell widths, and places are those of placed shapes. */
export interface GraphLayout {
  spots: Point[];
  inView: number[];
  segments: Segment[];
  radius: number;
  /** In CSS pixels. */
  font: number;
  /** One CSS pixel. */
  pixel: number;
  names: "inside" | "beside" | "none";
  hasCosts: boolean;
  hasValues: boolean;
  /** The room for the words beside each node. */
  captions: Map<number, Box>;
}

function linksOf({ nodes, edges, metric }: Graph): Link[] {
  // Every two cities are joined, and so many edges would hide the tour.
  if (metric) return [];
  const numbers = new Map(nodes.map(({ name }, node) => [name, node]));
  const counts = new Map<number, number>();
  const pairOf = (from: number, to: number): number => Math.min(from, to) * nodes.length + Math.max(from, to);
  const links = edges.map(({ cost, one_way: oneWay, ...ends }): Link => {
    const [from = 0, to = 0] = [numbers.get(ends.from), numbers.get(ends.to)];
    const lane = counts.get(pairOf(from, to)) ?? 0;
    counts.set(pairOf(from, to), lane + 1);
    return { from, to, cost, oneWay, lane, lanes: 1 };
  });
  for (const link of links) link.lanes = counts.get(pairOf(link.from, link.to)) ?? 1;
  return links;
}

/** What holds at any zoom. `spacing` is the side of the square that each node has to itself. */
function survey(graph: Graph) {
  const spots = graph.nodes.map((_, node) => positionOf(graph, node).map((value) => value - 0.5) as Point);
  const span = (axis: 0 | 1): number =>
    spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity) -
    spots.reduce((least, spot) => Math.min(least, spot[axis]), Infinity);
  const spacing = Math.sqrt(((span(0) + 3) * (span(1) + 3)) / spots.length);
  const longestName = graph.nodes.reduce((most, { name }) => Math.max(most, name.length), 0);
  return { spots, links: linksOf(graph), spacing, longestName, views: new Map<string, GraphLayout>() };
}

function segmentOf(link: Link, [x, y]: Point, [toX, toY]: Point, radius: number, pixel: number): Segment {
  const length = Math.hypot(toX - x, toY - y);
  const [across, down] = length > 0 ? [(toX - x) / length, (toY - y) / length] : [0, -1];
  const side = (link.lane - (link.lanes - 1) / 2) * (link.from < link.to ? 1 : -1);
  const aside = side * Math.min(LANE * pixel, (2 * radius) / link.lanes);
  const inset = Math.sqrt(radius * radius - aside * aside);
  const point = (ahead: number, off: number): Point => [
    x + across * ahead - down * off,
    y + down * ahead + across * off,
  ];
  // A cost stands clear of its line: above a single edge, and on the outer side of one among several.
  const outwards = Math.sign(side) || (across > 0 ? -1 : 1);
  const clearance = (8 + 3 * String(link.cost).length * Math.abs(down)) * pixel;
  // A loop stands on top of its node.
  const middle = length > 0 ? point(length / 2, aside + outwards * clearance) : point(2.1 * radius + 8 * pixel, 0);
  return { ...link, start: point(inset, aside), end: point(length - inset, aside), direction: [across, down], middle };
}

function layOut(
  graph: Graph,
  { spots, links, spacing, longestName }: ReturnType<typeof survey>,
  at: Placement,
): GraphLayout {
  const [pixel, radius] = [at.ratio / at.scale, measure(nodeRadius(graph), at.scale, at.ratio) / at.scale];
  const [left, top] = [-at.left / at.scale - 0.5, -at.top / at.scale - 0.5];
  const view: Box = { left, top, right: left + at.width / at.scale, bottom: top + at.height / at.scale };
  const sides = spots.map(
    ([x, y]) =>
      Number(x < left - radius) |
      (Number(x > view.right + radius) << 1) |
      (Number(y < top - radius) << 2) |
      (Number(y > view.bottom + radius) << 3),
  );
  const inView = [...spots.keys()].filter((node) => sides[node] === 0);
  const spot = (node: number): Point => spots[node] ?? [0, 0];
  const segments = links
    .filter(({ from, to }) => !((sides[from] ?? 0) & (sides[to] ?? 0)))
    .map((link) => segmentOf(link, spot(link.from), spot(link.to), radius, pixel));

  const room = inView.length > MOST_LABELLED ? 0 : spacing / pixel;
  const font = Math.min(Math.max(room / 10, 10), 14);
  const fitsInside = radius / pixel >= 6 && longestName <= 3 && longestName * LETTER * 9 <= (2 * radius) / pixel;
  const isCrowded = inView.length > FEW_NODES && room < ROOM_FOR.names + 4 * Math.min(longestName - 1, 8);
  const names = room < ROOM_FOR.names || isCrowded ? "none" : fitsInside ? "inside" : "beside";
  const hasCosts = room >= ROOM_FOR.costs && segments.length <= 2 * MOST_LABELLED;
  const hasValues = !graph.metric && room >= (fitsInside ? ROOM_FOR.costs : ROOM_FOR.values);

  const sizeOf = (letters: number, lines: number): Point => [
    letters * LETTER * font * pixel,
    lines * 1.1 * font * pixel,
  ];
  const wanted = (names === "beside" || hasValues ? inView : []).map((node) => {
    const { name = "", h } = graph.nodes[node] ?? {};
    const values = hasValues ? 5 + 2 * Math.min(String(h ?? 10).length, 4) : 0;
    const size = sizeOf(Math.max(names === "beside" ? name.length : 0, values), hasValues ? 2 : 1);
    return { node, spot: spot(node), size };
  });
  const taken = (wanted.length > 0 ? inView : []).map((node) => boxRound(spot(node), [2 * radius, 2 * radius]));
  for (const segment of hasCosts ? segments : []) {
    const { start, end, middle, cost, lanes, from, to } = segment;
    const size = sizeOf(String(cost).length, 1);
    const hidden = (place: Point): number => hiddenOf(boxRound(place, size), taken, view);
    const opposite: Point = [start[0] + end[0] - middle[0], start[1] + end[1] - middle[1]];
    if (lanes === 1 && from !== to && hidden(opposite) < hidden(middle) - 1e-6) segment.middle = opposite;
    taken.push(boxRound(segment.middle, size));
  }
  const captions = placeCaptions(wanted, { taken, lines: segments, view, gap: 1.3 * radius + 3 * pixel });
  return { spots, inView, segments, radius, font, pixel, names, hasCosts, hasValues, captions };
}

const surveys = new WeakMap<Graph, ReturnType<typeof survey>>();
/** Two panes and an exported picture may each have a view of their own. */
const VIEWS_KEPT = 3;

export function layoutOf(graph: Graph, at: Placement): GraphLayout {
  const [known, key] = [surveys.get(graph) ?? survey(graph), JSON.stringify(at)];
  surveys.set(graph, known);
  const layout = known.views.get(key) ?? layOut(graph, known, at);
  known.views = new Map([...known.views.set(key, layout)].slice(-VIEWS_KEPT));
  return layout;
}
