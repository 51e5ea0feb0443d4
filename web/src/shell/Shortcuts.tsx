import { signal } from "@preact/signals";
import { GRAPH_TOOLS } from "../graph/gestures";
import { Dialog } from "../kit/Dialog";
import { TOOLS } from "./toolbar/toolLooks";

const showing = signal(false);

export function showShortcuts(): void {
  showing.value = true;
}

/** A graph has a few tools of its own, whose keys mean others on a grid. */
const toolKeys = (onGraph: boolean): [key: string, label: string][] =>
  Object.entries(TOOLS)
    .filter(([name]) => (name !== "erase" && GRAPH_TOOLS.some((own) => own === name)) === onGraph)
    .map(([, { key, label }]) => [key.toUpperCase(), label]);

const GROUPS: Record<string, [keys: string, action: string][]> = {
  Anywhere: [
    ["Space", "Play or pause"],
    ["→ ←", "Step, or go back; ten steps with Shift"],
    ["↑ ↓", "Faster or slower"],
    ["Home End", "Reset or finish"],
    ["+ −", "Zoom"],
    ["Ctrl+Z Ctrl+Y", "Undo or redo"],
    ["Ctrl+V", "Open a copied map or link"],
    ["?", "This sheet"],
  ],
  "On a map, reached with Tab": [
    ["Arrows", "Move the cursor; ten cells with Ctrl"],
    ["Enter", "Use the tool on that cell"],
    ["Shift+Arrows", "Draw a line, or drag what is there"],
    ["Esc", "Give the arrows back to the run"],
  ],
  "With the code shown": [["J K", "Next line, or the one before"]],
  Presenting: [
    ["PageDown PageUp", "Forward or back, as a clicker sends"],
    ["Esc", "Leave"],
  ],
  Tools: toolKeys(false),
  "Tools on a graph": toolKeys(true),
};

export function Shortcuts() {
  const close = (): void => {
    showing.value = false;
  };
  if (!showing.value) return null;
  return (
    <Dialog title="Keyboard shortcuts" onClose={close}>
      {Object.entries(GROUPS).map(([group, rows]) => (
        <section key={group} class={group.startsWith("Tools") ? "shortcuts dense" : "shortcuts"}>
          <h3>{group}</h3>
          <dl>
            {rows.map(([keys, action]) => (
              <div key={keys}>
                <dt>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
