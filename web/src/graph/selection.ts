// The node or the edge whose fields the toolbar shows.
import { computed } from "@preact/signals";
import { openDocument } from "../document/document";
import { createState } from "../util/createState";
import { type GraphEdge, graph } from "./names";

type Selection = { node: string } | { edge: number; ends: string };

const [selection, setSelection] = createState<(Selection & { serial: number; document: string }) | null>(null);

const endsOf = ({ from, to }: GraphEdge): string => JSON.stringify([from, to].sort());
const select = (chosen: Selection, serial = (selection.peek()?.serial ?? 0) + 1): void =>
  setSelection({ ...chosen, serial, document: openDocument.peek().id });
const current = () => (selection.value?.document === openDocument.value.id ? selection.value : null);

export const clearSelection = (): void => setSelection(null);
export const selectNode = (node: string): void => select({ node });

/** The node is the same one, so its fields keep the focus. */
export const followRename = (node: string): void => select({ node }, selection.peek()?.serial);
/** Tells one selection from the next, so that a refused value does not stay in the fields. */
export const selectionKey = computed(() => selection.value?.serial);

export function selectEdge(place: number): void {
  const edge = graph.peek()?.edges[place];
  if (edge) select({ edge: place, ends: endsOf(edge) });
}

/** Undo may take away what was selected, and nothing then is. */
export const selectedNode = computed(() => {
  const chosen = current();
  return chosen && "node" in chosen ? graph.value?.nodes.find(({ name }) => name === chosen.node) : undefined;
});

export const selectedEdge = computed(() => {
  const chosen = current();
  if (!chosen || !("edge" in chosen)) return undefined;
  const edge = graph.value?.edges[chosen.edge];
  return edge && endsOf(edge) === chosen.ends ? { ...edge, place: chosen.edge } : undefined;
});
