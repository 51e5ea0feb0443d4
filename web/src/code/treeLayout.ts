import { sameNode } from "../document/cells";
import type { Node } from "../engine/types";

export interface Placed {
  node: Node;
  /** In widths of a node, and in moves from the root. */
  column: number;
  depth: number;
  parent: Placed | null;
}

/** Each leaf gets a column of its own, and a parent stands midway over its children. */
export function layOutTree(nodes: Node[]): Placed[] {
  const placed = new Map<Node, Placed>();
  const childrenOf = (node: Node | null): Node[] =>
    nodes.filter(({ parent, parent_heading: heading, parent_path: path }) =>
      parent ? sameNode({ cell: parent, heading, path }, node) : !node,
    );
  let leaves = 0;
  const place = (node: Node, parent: Placed | null): Placed[] => {
    if (placed.has(node)) return [];
    const own: Placed = { node, parent, column: 0, depth: parent ? parent.depth + 1 : 0 };
    placed.set(node, own);
    const children = childrenOf(node).flatMap((child) => place(child, own));
    own.column = children[0] ? (children[0].column + (children.at(-1)?.column ?? 0)) / 2 : leaves++;
    return [own];
  };
  // A node whose parent is not among them hangs from no root.
  for (const node of [...childrenOf(null), ...nodes]) place(node, null);
  return [...placed.values()];
}
