import { Maximize2, Minimize2 } from "lucide-preact";
import { alone, coded, presenting, shownSides } from "../state/layout";
import type { PaneSide } from "../state/runs";

export function PaneButtons({ side }: { side: PaneSide }) {
  if (presenting.value) return null;
  const single = shownSides.value.length === 1;
  const label = single ? "Show both panes" : "Fill the width";
  const resize = (): void => {
    [alone.value, coded.value] = [single ? null : side, null];
  };
  return (
    <div class="pane-buttons">
      <button
        type="button"
        title="Pseudocode, line by line, beside the map"
        aria-pressed={coded.value === side}
        onClick={() => (coded.value = coded.value ? null : side)}
      >
        Show code
      </button>
      <button type="button" class="icon" aria-label={label} title={label} onClick={resize}>
        {single ? <Minimize2 size={14} /> : <Maximize2 size={14} />}
      </button>
    </div>
  );
}
