// What a press and a drag do on a graph.
import { clamp } from "../document/cells";
import { map, onScreen } from "../document/document";
import { edit } from "../document/edit";
import { centreOf, extentOf, holdExtent, type Point } from "../document/geometry";
import { type Gesture, UndoGroup } from "../document/undo";
import type { Cell } from "../engine/types";
import { notify, showError } from "../ui/notices";
import { createState } from "../util/createState";
import { applyToGraph } from "./apply";
import { addNode, connect, edgeBetween, eraseEdge, eraseNode, freeName, moveNode } from "./edits";
import { graph, hasCities, nodeAt } from "./names";
import { distance, distanceToSegment, sideOf } from "./plane";
import { clearSelection, selectEdge, selectedNode, selectNode } from "./selection";

export const GRAPH_TOOLS = ["move", "node", "edge", "erase"] as const;
export type GraphTool = (typeof GRAPH_TOOLS)[number];

/** Whether a new edge is one-way. It follows the last direction that was chosen for one. */
export const [connectsOneWay, setConnectsOneWay] = createState(false);
/** The edge that is being drawn, from a node to the pointer. */
const [looseEdge, setLooseEdge] = createState<[from: Point, to: Point] | null>(null);

export { looseEdge };

/** How near to an edge a press must be. */
const EDGE_REACH = 0.45;
/** A press on a node that moves less than this only selects it. */
const LEAST_DRAG = 0.2;

function attempt(act: () => void): void {
  try {
    act();
  } catch (error) {
    showError(error);
  }
}

/** The place of the edge under a point, or -1. */
function edgeAt(point: Point): number {
  const { nodes = [], edges = [] } = graph.peek() ?? {};
  const numbers = new Map(nodes.map(({ name }, number) => [name, number]));
  const gaps = edges.map(({ from, to }, place) => {
    const ends = [numbers.get(from) ?? 0, numbers.get(to) ?? 0].sort((a, b) => a - b);
    const [a, b] = ends.map((number) => nodes[number]?.position);
    // Of edges between the same two nodes, a later one is drawn further to the right.
    return a && b ? distanceToSegment(point, a, b) - 1e-9 * place * Math.sign(sideOf(point, a, b)) : Infinity;
  });
  const least = Math.min(...gaps);
  return least <= EDGE_REACH ? gaps.indexOf(least) : -1;
}

/** Acts on release, so that the first finger of a pinch changes nothing. */
const onRelease = (act: () => void): Gesture => ({ move() {}, end: () => attempt(act), cancel() {} });

function dragNode(name: string, centre: Point, pressed: Point): Gesture {
  const [step, extent] = [new UndoGroup(), extentOf(map.peek())];
  let last: Point | undefined;
  return {
    move(_, point) {
      if (!point || (!last && distance(point, pressed) <= LEAST_DRAG)) return;
      last = [
        clamp(centre[0] + point[0] - pressed[0], extent.x - extent.width / 2, extent.x + 1.5 * extent.width),
        clamp(centre[1] + point[1] - pressed[1], extent.y - extent.height / 2, extent.y + 1.5 * extent.height),
      ];
      const next = moveNode(onScreen(), name, last);
      if (next.map.graph) holdExtent(next.map.graph, extent);
      edit({ map: next.map, undo: step, onlyMoved: true });
    },
    end() {
      const to = last;
      if (to) applyToGraph((scenario) => moveNode(scenario, name, to), { undo: step });
      else selectNode(name);
    },
    cancel: step.cancel,
  };
}

/** An edge that is there already is selected, and not doubled. */
function join(from: string, to: string): void {
  const place = (): number => {
    const now = graph.peek();
    return now ? edgeBetween(now, from, to) : -1;
  };
  if (place() < 0) applyToGraph((scenario) => connect(scenario, from, to, connectsOneWay.peek()));
  selectEdge(place());
}

/** It ends where the drag does or, after a click, at the node that is clicked next. */
function drawEdge(first: string, centre: Point): Gesture {
  let last: string | undefined = first;
  return {
    move(cell, point) {
      last = nodeAt(map.peek(), cell)?.name;
      setLooseEdge([centre, point ?? centreOf(map.peek(), cell)]);
    },
    end() {
      setLooseEdge(null);
      const [from, to] = last === first ? [selectedNode.peek()?.name, first] : [first, last];
      if (!from) selectNode(first);
      else if (to && from !== to) attempt(() => join(from, to));
      else clearSelection();
    },
    cancel: () => setLooseEdge(null),
  };
}

function erase(name: string): void {
  const hadTable = graph.peek()?.h_goal === name;
  applyToGraph((scenario) => eraseNode(scenario, name));
  if (hadTable) notify(`The table of h was for ${name}, and went with it. Undo brings both back.`);
}

function add(point: Point): void {
  const now = graph.peek();
  if (!now) return;
  const name = freeName(now);
  applyToGraph((scenario) => addNode(scenario, name, point));
  selectNode(name);
}

/** Begins what a tool does at a point; `null` if it only pans. The keyboard gives no point. */
export function pressGraph(tool: GraphTool, cell: Cell, exact?: Point): Gesture | null {
  const [name, centre] = [nodeAt(map.peek(), cell)?.name, centreOf(map.peek(), cell)];
  // Cities stay where they are, and have no edges to choose.
  if (hasCities.peek()) return tool === "erase" && name !== undefined ? onRelease(() => erase(name)) : null;
  if (name !== undefined) {
    if (tool === "erase") return onRelease(() => erase(name));
    if (tool === "edge") return drawEdge(name, centre);
    if (tool === "node" && !exact) return onRelease(() => add([centre[0] + 1.5, centre[1] + 1.5]));
    return dragNode(name, centre, exact ?? centre);
  }
  if (!exact) return null;
  if (tool === "node") return onRelease(() => add(exact));
  const edge = edgeAt(exact);
  if (edge >= 0)
    return onRelease(() =>
      tool === "erase" ? applyToGraph((scenario) => eraseEdge(scenario, edge)) : selectEdge(edge),
    );
  clearSelection();
  return null;
}
