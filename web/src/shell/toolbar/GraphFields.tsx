// The fields of the selected node or edge, in the toolbar's line.
import { batch } from "@preact/signals";
import { editsSelection, tool } from "../../editing/tools";
import { applyToGraph } from "../../graph/apply";
import { changeEdge, renameNode, setH } from "../../graph/edits";
import { setConnectsOneWay } from "../../graph/gestures";
import { type GraphEdge, type GraphNode, graph } from "../../graph/names";
import { followRename, selectedEdge, selectedNode, selectionKey } from "../../graph/selection";
import { NumberField, SelectField, TextField } from "../../kit/fields";
import "./graph-fields.css";

function NodeFields({ name, h }: GraphNode) {
  const rename = (text: string): void =>
    batch(() => {
      if (text.trim() === name) return;
      applyToGraph((scenario) => renameNode(scenario, name, text.trim()));
      if (selectedNode.peek() === undefined) followRename(text.trim());
    });
  const goal = graph.value?.h_goal;
  return (
    <div class="selection">
      <TextField label="Name" hint="What the node is called." value={name} set={rename} />
      <NumberField
        label={goal ? `h to ${goal}` : "h"}
        hint="A guess at the cost from here to the goal."
        placeholder="None"
        value={h}
        set={(value) => applyToGraph((scenario) => setH(scenario, name, value))}
      />
    </div>
  );
}

function EdgeFields({ from, to, cost, one_way, place }: GraphEdge & { place: number }) {
  const change = (changes: Partial<GraphEdge>): void =>
    applyToGraph((scenario) => changeEdge(scenario, place, changes));
  const directions = [
    ["both", `${from} ↔ ${to}`],
    ["forward", `${from} → ${to}`],
    ["back", `${to} → ${from}`],
  ] as const;
  return (
    <div class="selection">
      <NumberField
        label="Cost"
        hint="What the edge costs."
        value={cost}
        set={(value) => change({ cost: value ?? cost })}
      />
      <SelectField
        label="Direction"
        hint="Which way it can be taken."
        choices={directions}
        value={one_way ? "forward" : "both"}
        set={(way) => {
          change({ one_way: way !== "both", ...(way === "back" && { from: to, to: from }) });
          setConnectsOneWay(way !== "both");
        }}
      />
    </div>
  );
}

/** `null` while nothing is selected, or the tool in hand has no use for a selection. */
export function graphFields() {
  const [node, edge] = [selectedNode.value, selectedEdge.value];
  if (!editsSelection()) return null;
  if (edge) return <EdgeFields key={selectionKey.value} {...edge} />;
  if (!node) return null;
  return tool.value === "edge" ? (
    <p>{`Click the node that the edge from ${node.name} leads to.`}</p>
  ) : (
    <NodeFields key={selectionKey.value} {...node} />
  );
}
