import { Maximize2, Minimize2 } from "lucide-preact";
import { layout, presenting, showOnly } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";

export function MaximizeButton({ side }: { side: PaneSide }) {
  if (presenting.value) return null;
  const { only } = layout.value;
  const label = only ? "Show both panes" : "Fill the width";
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      onClick={() => showOnly(only ? undefined : side)}
    >
      {only ? <Minimize2 size={14} /> : <Maximize2 size={14} />}
    </button>
  );
}
