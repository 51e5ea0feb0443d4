// A frame shows the end of a step. To show a line within it, what the later lines did is taken back.

import { sameCell, sameNode } from "../document/cells";
import type { Cell, Frame, Layer, Line, Node, Relaxation, SearchDetail, Window } from "../engine/types";
import type { LineName } from "./listings";
import type { SubStep } from "./subSteps";

/** Values of the search layer. */
const SHADES = { unseen: 0, closed: 1, open: 2 };

/** The line of code after which each kind of line on the map can be drawn. */
const DRAWN_AFTER: Partial<Record<Line["role"], LineName>> = {
  cut: "cross",
  route: "mutate",
  mutation: "mutate",
  invalid: "score",
};

function earlierNodes(nodes: Node[], undone: Relaxation[]): Node[] {
  return nodes.flatMap((node) => {
    const change = undone.find((each) => sameNode(each, node));
    // From both ends, a cell may show the other side's values, which this step left alone.
    if (!change || change.g !== node.g || !sameCell(change.from, node.parent)) return [node];
    return change.old_g === null
      ? []
      : [
          {
            ...node,
            g: change.old_g,
            priority: change.old_priority ?? node.priority,
            parent: change.old_parent,
            parent_heading: change.old_parent_heading,
            closed: change.was === "closed",
          },
        ];
  });
}

/** The same for nodes that each stand for a cell. With a turn penalty or in a tree search, another may have stood for it. */
const earlierCells = (nodes: Node[], undone: Relaxation[]): Node[] =>
  nodes.flatMap((node) => {
    const change = undone.find(({ cell, heading, path }) => (heading || path !== null) && sameCell(cell, node.cell));
    return change ? (change.cell_was ?? []) : earlierNodes([node], undone);
  });

function cellWas({ was, heading, path, cell_was: node }: Relaxation): Relaxation["was"] {
  if (!heading && path === null) return was;
  return node ? (node.closed ? "closed" : "open") : "unseen";
}

type Shading = [Cell, keyof typeof SHADES];

function reshaded(layer: Layer, { area, stride }: Window, changes: Shading[]): Layer {
  if (stride > 1 || (layer.kind !== "search" && layer.kind !== "flow")) return layer;
  const values = layer.values.slice();
  for (const [cell, was] of changes) {
    const [x, y] = [cell[0] - area.x, cell[1] - area.y];
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) continue;
    values[y * area.width + x] = SHADES[was];
  }
  return { ...layer, values };
}

/** A node that has its old priority back moves down the list. */
function earlierList(listed: Node[], undone: Relaxation[]): Node[] {
  const list = earlierNodes(listed, undone).filter(({ closed }) => !closed);
  return undone.some(({ fate }) => fate === "improved") ? list.sort((a, b) => a.priority - b.priority) : list;
}

function earlierSearch(frame: Frame, detail: SearchDetail, later: SubStep[]): Frame {
  const undone = later.flatMap(({ line, relaxation }) => (line === "take" && relaxation) || []);
  const { report, picture } = frame;
  const ended = report.status === "found";
  // From both ends, a cell that the other side reached first keeps that side's colour.
  const known = [...picture.notes, ...(detail.tree ?? []), ...detail.next_up];
  const shaded = undone.filter(({ cell }) =>
    known.every((node) => !sameCell(node.cell, cell) || node.backward === detail.current?.backward),
  );
  const shadings = shaded.map((change): Shading => [change.cell, cellWas(change)]).filter(([, was]) => was !== "open");
  const figures = {
    ...detail,
    ...(ended && { cost: null, moves: null, segments: null, nearest: null }),
    open: detail.open - undone.filter(({ was }) => was !== "open").length,
    open_cells:
      detail.open_cells &&
      detail.open_cells - undone.filter((change) => change.is_cheapest && cellWas(change) !== "open").length,
    reopened: detail.reopened && detail.reopened - undone.filter(({ was }) => was === "closed").length,
    next_up: earlierList(detail.next_up, undone),
    inspected: detail.inspected && (earlierCells([detail.inspected], undone)[0] ?? null),
    tree: detail.tree && earlierNodes(detail.tree, undone),
  };
  return {
    report: { ...report, status: ended ? "running" : report.status, detail: { ...figures, kind: "search" } },
    picture: {
      ...picture,
      layers: picture.layers.map((layer) => reshaded(layer, picture.window, shadings)),
      lines: picture.lines.filter(({ role }) => role !== "route" && role !== "nearest"),
      notes: earlierCells(picture.notes, undone),
    },
  };
}

/** The frame before beam search dropped the worst of a level. */
function beforeDrop({ report, picture }: Frame, detail: SearchDetail): [Frame, SearchDetail] {
  const { dropped, open, next_up, tree, inspected, story } = detail;
  const restored = (nodes: Node[]): Node[] =>
    [...nodes, ...dropped].sort(({ cell: a }, { cell: b }) => a[1] - b[1] || a[0] - b[0]);
  const shadings = dropped.map(({ cell }): Shading => [cell, "open"]);
  const layers = picture.layers.map((layer) => reshaded(layer, picture.window, shadings));
  return [
    { report, picture: { ...picture, layers, notes: picture.notes.length > 0 ? restored(picture.notes) : [] } },
    {
      ...detail,
      open: open + dropped.length,
      next_up: next_up.length === open ? [...next_up, ...dropped] : next_up,
      tree: tree && restored(tree),
      inspected: inspected ?? dropped.find(({ cell }) => sameCell(cell, story?.cell)) ?? null,
    },
  ];
}

/** The frame as it stood before the `later` lines of its step had run. */
export function rewound(frame: Frame, later: SubStep[]): Frame {
  const { detail } = frame.report;
  // A tour's parents are not drawn, so the child stays in sight.
  if (later.length === 0 || detail.kind === "tour") return frame;
  if (detail.kind === "search" && later.some(({ line }) => line === "drop"))
    return earlierSearch(...beforeDrop(frame, detail), later);
  if (detail.kind === "search") return earlierSearch(frame, detail, later);
  const lines = frame.picture.lines.filter(({ role }) => !later.some(({ line }) => line === DRAWN_AFTER[role]));
  return { ...frame, picture: { ...frame.picture, lines } };
}
