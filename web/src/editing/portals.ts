// The tool that joins two cells with a portal.
import { computed } from "@preact/signals";
import { isOpen, sameCell } from "../document/cells";
import { map } from "../document/document";
import { edit } from "../document/edit";
import { withPair } from "../document/portals";
import type { Gesture } from "../document/undo";
import type { Cell, MapData } from "../engine/types";
import { showError } from "../ui/notices";
import { createState } from "../util/createState";

export const [portalCost, setPortalCost] = createState(1);
export const [portalIsOneWay, setPortalIsOneWay] = createState(false);

const [begun, setBegun] = createState<{ from: Cell; to: Cell; on: MapData } | null>(null);

/** The portal that has only its first end yet, and where a drag has taken the other. Any edit of the map drops it. */
export const unfinishedPortal = computed(() => (begun.value?.on === map.value ? begun.value : null));

export const dropUnfinishedPortal = (): void => setBegun(null);

/** A drag joins its two ends. A click marks the first end, and the next click the second, or else takes it back. */
export function joinCells(first: Cell): Gesture {
  const [on, earlier] = [map.peek(), unfinishedPortal.peek()?.from];
  const from = earlier ?? first;
  let to = first;
  const move = (cell: Cell): void => {
    to = cell;
    if (isOpen(on, from)) setBegun({ from, to, on });
  };
  move(first);
  return {
    move,
    cancel: dropUnfinishedPortal,
    end() {
      if (!earlier && sameCell(from, to) && isOpen(on, from)) return;
      dropUnfinishedPortal();
      if (!isOpen(on, from) || !isOpen(on, to)) showError("a portal's ends must be open cells");
      else if (!sameCell(from, to)) {
        const cost = portalCost.peek();
        const portals = withPair(on.portals, { from, to, cost, back: portalIsOneWay.peek() ? undefined : cost });
        edit({ map: { ...on, portals }, undo: "step" });
      }
    },
  };
}
