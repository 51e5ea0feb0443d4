// A scene on a graph of named nodes, as shapes.
import { indexOf } from "../../document/cells";
import { cellOfNode, cornersOf, type Graph, type Point } from "../../document/geometry";
import type { Node } from "../../engine/types";
import { blend } from "../color";
import type { Placement } from "../placement";
import { nodeRadius, placeShapes } from "../projection";
import { circle, type Drawn, type Label, type Scene, type Stroke } from "../scene";
import { flattened, polygonsByColor } from "../tiles";
import { type GraphLayout, LETTER, layoutOf, type Segment } from "./layout";

/** Of more nodes in view than this, each is a dot with no rim; of more edges, each is a hairline. */
const MOST_DETAILED = 1500;

const written = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false, signDisplay: "negative" })
  .format;

const fixed = (pixels: number) => ({ cells: 0, least: pixels });

const linesOf = (segments: Segment[], color: string, pixels: number): Stroke => ({
  kind: "stroke",
  points: Float32Array.from(segments.flatMap(({ start, end }) => [...start, ...end])),
  pairs: true,
  color,
  width: fixed(pixels),
  hairline: segments.length > MOST_DETAILED,
});

/** The edges, their arrowheads and their costs, which stay the same from frame to frame. */
function edgeShapes({ segments, spots, radius, pixel, font, hasCosts }: GraphLayout, { colors }: Scene) {
  const [color, heads] = [blend(colors.muted, colors.card, 0.45), polygonsByColor(3)];
  const size = Math.min(0.9 * radius, 13 * pixel);
  for (const {
    oneWay,
    from,
    to,
    end,
    direction: [across, down],
  } of size > 3 * pixel ? segments : []) {
    const barb = (side: number): Point => [-across - side * down, -down + side * across];
    if (oneWay && from !== to) heads.add(colors.muted, ...end, [[0, 0], barb(0.42), barb(-0.42)], size);
  }
  const loops = segments
    .filter(({ from, to }) => from === to)
    .map(({ from }): Stroke => {
      const [x, y] = spots[from] ?? [0, 0];
      return { ...circle([x, y - 1.3 * radius], 0.8 * radius, color), dashed: false };
    });
  const costs = (hasCosts ? segments : []).map(
    ({ middle, cost }): Label => ({
      kind: "label",
      at: middle,
      text: String(cost),
      size: fixed(font),
      color: colors.muted,
      halo: colors.card,
    }),
  );
  const lines = linesOf(
    segments.filter(({ from, to }) => from !== to),
    color,
    radius > 6 * pixel ? 1.5 : 1,
  );
  return { colors, lines: [lines, ...loops], over: [...heads.all(), ...costs] };
}

const edgesByLayout = new WeakMap<GraphLayout, ReturnType<typeof edgeShapes>>();

/** The edges from each node's parent. A search backwards from the goal goes against a one-way edge. */
function treeShape(
  { segments, radius, pixel }: GraphLayout,
  { map }: Scene,
  reached: Map<number, Node>,
  color: string,
): Stroke {
  const isParent = (node: number, child: number): boolean => {
    const parent = reached.get(child)?.parent;
    return !!parent && indexOf(map, parent) === node;
  };
  const tree = (reached.size > 0 ? segments : []).filter(
    ({ from, to, oneWay, lanes }) => isParent(from, to) || (isParent(to, from) && (!oneWay || lanes === 1)),
  );
  return linesOf(tree, color, radius > 6 * pixel ? 3 : 2);
}

function nodeShapes(graph: Graph, { inView, spots, radius }: GraphLayout, { map, rasters, colors }: Scene): Drawn[] {
  const colorAt = flattened(rasters, colors.ground);
  const nodes = inView.map((node) => ({
    at: spots[node] ?? ([0, 0] as Point),
    fill: colorAt(...cellOfNode(map, node)),
  }));
  const disc = { kind: "disc", radius: nodeRadius(graph), stroke: blend(colors.muted, colors.card, 0.25) } as const;
  if (nodes.length <= MOST_DETAILED) return nodes.map((node) => ({ ...disc, ...node }));
  const [dots, outline] = [polygonsByColor(6), cornersOf("odd-r")];
  for (const { at, fill } of nodes) dots.add(fill, ...at, outline, 2 * radius);
  return dots.all();
}

/** A short name is in its node, with f, g and h beside it. A long one is beside it with g and h, and f is in the node. */
function wordsOf(
  graph: Graph,
  layout: GraphLayout,
  { map, colors, shapes, reached: run }: Scene,
  reached: Map<number, Node>,
): Label[] {
  const { inView, spots, radius, pixel, font, names, hasValues, captions } = layout;
  const { informed = true, hasTable = true } = run ?? {};
  const current = shapes.flatMap((shape) =>
    "role" in shape && shape.role === "current" ? indexOf(map, shape.at) : [],
  );
  return (names === "none" ? [] : inView).flatMap((node) => {
    const [{ name = "", h = null } = {}, known, at = [0, 0] as Point] = [
      graph.nodes[node],
      reached.get(node),
      spots[node],
    ];
    const f = known && informed ? written(known.g + known.h) : "";
    const estimate = known ? known.h : hasTable ? h : null;
    const values = [known && `g ${written(known.g)}`, informed && estimate !== null && `h ${written(estimate)}`];
    const inside = names === "inside" ? name : radius / pixel >= 10 ? f : "";
    const lines = [
      { text: names === "beside" ? name : f && `f ${f}`, bold: hasValues, size: font },
      { text: hasValues ? values.filter(Boolean).join(" · ") : "", bold: false, size: Math.max(font - 1.5, 10) },
    ].filter(({ text }) => text);
    const box = captions.get(node);
    const beside = (box ? lines : []).map(({ text, bold, size }, line): Label => {
      const { left, right, top, bottom } = box ?? { left: 0, right: 0, top: 0, bottom: 0 };
      // Words that do not fill their box keep to the side of it that the node is on.
      const within = (low: number, high: number, length: number, near: number): number =>
        length > high - low ? (low + high) / 2 : Math.min(Math.max(near, low + length / 2), high - length / 2);
      const pitch = 1.1 * font * pixel;
      const middle = within(top, bottom, lines.length * pitch, at[1]);
      return {
        kind: "label",
        at: [
          within(left, right, text.length * 0.9 * LETTER * size * pixel, at[0]),
          middle + (line - (lines.length - 1) / 2) * pitch,
        ],
        text,
        size: fixed(size),
        bold,
        color: colors.ink,
        halo: colors.card,
      };
    });
    if (!inside) return beside;
    const size = fixed(Math.max(Math.min(1.1 * radius, (1.65 * radius) / (LETTER * inside.length)) / pixel, 7));
    const color = current.includes(node) ? colors.card : colors.ink;
    return [...beside, { kind: "label", at, text: inside, size, bold: true, color }];
  });
}

/** From the bottom up: edges, the search tree, the scene's lines, nodes, the scene's marks, arrowheads and words. */
export function graphShapes(graph: Graph, scene: Scene, at: Placement): Drawn[] {
  const [layout, { map, colors }] = [layoutOf(graph, at), scene];
  const kept = edgesByLayout.get(layout);
  const edges = kept?.colors === colors ? kept : edgeShapes(layout, scene);
  edgesByLayout.set(layout, edges);
  const reached = new Map(scene.reached?.nodes.map((node) => [indexOf(map, node.cell), node]));
  const shapes = placeShapes(map, scene.shapes);
  const [lines, nodes] = [shapes.filter(({ kind }) => kind === "stroke"), nodeShapes(graph, layout, scene)];
  return [
    ...edges.lines,
    treeShape(layout, scene, reached, scene.reached?.color ?? colors.ink),
    // Dots lie so close that they would hide a route.
    ...(layout.inView.length > MOST_DETAILED ? [...nodes, ...lines] : [...lines, ...nodes]),
    ...shapes.filter(({ kind }) => kind !== "stroke"),
    ...edges.over,
    ...wordsOf(graph, layout, scene, reached),
  ];
}
