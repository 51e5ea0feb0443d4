import { Maximize2, Minimize2 } from "lucide-preact";
import { codeSide, presenting, setCodeSide, shownSides, toggleMaximized } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";

export function PaneButtons({ side }: { side: PaneSide }) {
  if (presenting.value) return null;
  const single = shownSides.value.length === 1;
  const label = single ? "Show both panes" : "Fill the width";
  return (
    <div class="pane-buttons">
      <button
        type="button"
        title="Pseudocode, line by line, beside the map"
        aria-pressed={codeSide.value === side}
        onClick={() => setCodeSide(codeSide.value ? null : side)}
      >
        Show code
      </button>
      <button type="button" class="icon" aria-label={label} title={label} onClick={() => toggleMaximized(side)}>
        {single ? <Minimize2 size={14} /> : <Maximize2 size={14} />}
      </button>
    </div>
  );
}
