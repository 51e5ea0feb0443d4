// Each gives the scenario after one change to its graph, or throws the reason why it cannot be made.
import { mapOfGraph } from "#wasm";
import { clamp, sameCell } from "../document/cells";
import type { Graph, Point } from "../document/geometry";
import { type Cell, complete, type Scenario } from "../engine/types";
import { checkSize, FARTHEST, laidOut, withoutPositions } from "./layout";
import { cellNamed, type GraphEdge, type GraphNode, nodeAt } from "./names";
import { rounded } from "./plane";

function graphOf({ map }: Scenario): Graph {
  if (!map.graph) throw new Error("this map is not a graph");
  return map.graph;
}

/** The graph, for a change that would alter the distances between cities. */
function freeGraphOf(scenario: Scenario): Graph {
  const graph = graphOf(scenario);
  if (graph.metric)
    throw new Error("the distances between these cities come from their file, and that would change them");
  return graph;
}

/** The core numbers the nodes afresh, so whatever the settings say of a node follows it by name. */
function withGraph({ map: old, settings }: Scenario, graph: Graph, renamed = (name: string) => name): Scenario {
  checkSize(graph);
  const hasTable = graph.nodes.some(({ h }) => h !== null);
  const map = complete(mapOfGraph({ ...graph, h_goal: hasTable ? graph.h_goal : null }));
  const carried = (cell: Cell): Cell | undefined => {
    const name = nodeAt(old, cell)?.name;
    return name === undefined ? undefined : cellNamed(map, renamed(name));
  };
  const draft = structuredClone(settings);
  for (const end of ["start", "goal"] as const) draft[end] = carried(draft[end]) ?? [0, 0];
  for (const list of ["waypoints", "goals"] as const)
    draft.route[list] = draft.route[list].map(carried).filter((cell) => cell !== undefined);
  draft.tour.stops = draft.tour.stops.map(carried).filter((cell) => cell !== undefined);
  // A pick keeps its turn, even if it names no node.
  for (const pane of [draft.left, draft.right]) pane.picks = pane.picks.map((cell) => carried(cell) ?? [-1, -1]);
  return { map, settings: draft };
}

const withNode = (graph: Graph, name: string, change: Partial<GraphNode>): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node) => (node.name === name ? { ...node, ...change } : node)),
});

/** The first of A to Z, then A2 to Z2 and so on, that no node has. */
export function freeName({ nodes }: Graph): string {
  const taken = new Set(nodes.map(({ name }) => name.toUpperCase()));
  for (let index = 0; ; index++) {
    const name = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);
    if (!taken.has(name)) return name;
  }
}

const allowed = (point: Point): Point => rounded(point.map((value) => clamp(value, -FARTHEST, FARTHEST)) as Point);

export function addNode(scenario: Scenario, name: string, point: Point): Scenario {
  const graph = freeGraphOf(scenario);
  return withGraph(scenario, { ...graph, nodes: [...graph.nodes, { name, h: null, position: allowed(point) }] });
}

/** Nothing else moves, and the core need not be asked, so it is quick enough for a drag. */
export const moveNode = (scenario: Scenario, name: string, point: Point): Scenario => ({
  ...scenario,
  map: { ...scenario.map, graph: withNode(freeGraphOf(scenario), name, { position: allowed(point) }) },
});

export function renameNode(scenario: Scenario, name: string, wanted: string): Scenario {
  const { nodes, edges, h_goal, metric } = graphOf(scenario);
  const renamed = (old: string): string => (old === name ? wanted : old);
  const graph = {
    nodes: nodes.map((node) => ({ ...node, name: renamed(node.name) })),
    edges: edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    h_goal: h_goal && renamed(h_goal),
    metric,
  };
  return withGraph(scenario, graph, renamed);
}

/** The first h begins a table for the present goal. */
export function setH(scenario: Scenario, name: string, h: number | null): Scenario {
  const graph = graphOf(scenario);
  const h_goal = graph.h_goal ?? nodeAt(scenario.map, scenario.settings.goal)?.name ?? null;
  return withGraph(scenario, { ...withNode(graph, name, { h }), h_goal });
}

/** Its edges go with it, and so does a table of h that is for it. */
export function eraseNode(scenario: Scenario, name: string): Scenario {
  const { nodes, edges, h_goal, metric } = graphOf(scenario);
  for (const end of ["start", "goal"] as const)
    if (sameCell(scenario.settings[end], cellNamed(scenario.map, name)))
      throw new Error(`the ${end} is at ${name}; move it to another node first`);
  const graph = {
    nodes: nodes.filter((node) => node.name !== name).map((node) => (h_goal === name ? { ...node, h: null } : node)),
    edges: edges.filter(({ from, to }) => from !== name && to !== name),
    h_goal,
    metric,
  };
  return withGraph(scenario, graph);
}

/** The place of the first edge that can be taken from one node to another, or -1. */
export const edgeBetween = ({ edges }: Graph, from: string, to: string): number =>
  edges.findIndex(
    (edge) => (edge.from === from && edge.to === to) || (!edge.one_way && edge.from === to && edge.to === from),
  );

/** Adds an edge of cost 1. Beside an edge that leads the other way, it is one-way too. */
export function connect(scenario: Scenario, from: string, to: string, oneWay: boolean): Scenario {
  const graph = freeGraphOf(scenario);
  const edge = { from, to, cost: 1, one_way: oneWay || edgeBetween(graph, to, from) >= 0 };
  return withGraph(scenario, { ...graph, edges: [...graph.edges, edge] });
}

export function changeEdge(scenario: Scenario, place: number, change: Partial<GraphEdge>): Scenario {
  const graph = freeGraphOf(scenario);
  const edges = graph.edges.map((edge, index) => (index === place ? { ...edge, ...change } : edge));
  return withGraph(scenario, { ...graph, edges });
}

export function eraseEdge(scenario: Scenario, place: number): Scenario {
  const graph = freeGraphOf(scenario);
  return withGraph(scenario, { ...graph, edges: graph.edges.toSpliced(place, 1) });
}

export const layOutAgain = (scenario: Scenario): Scenario =>
  laidOut(withGraph(scenario, withoutPositions(freeGraphOf(scenario))));

/** Takes the graph and the ends of `read`. A node that it gives no position stays where it was. */
export function replaceGraph(scenario: Scenario, read: Scenario): Scenario {
  const [old, graph] = [freeGraphOf(scenario), graphOf(read)];
  checkSize(graph);
  const before = new Map(old.nodes.map(({ name, position }) => [name, position]));
  const nodes = graph.nodes.map((node) => ({ ...node, position: node.position ?? before.get(node.name) ?? null }));
  const { map, settings } = withGraph(scenario, { ...graph, nodes });
  return laidOut({ map, settings: { ...settings, start: read.settings.start, goal: read.settings.goal } });
}
