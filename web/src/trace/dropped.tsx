// A file that was dropped on the page opens as a map or is checked as a trace. Where it could be either, the page asks.
import { onScreen, predicting, settings, view } from "../document/document";
import { isSearch, METHODS } from "../engine/methods";
import { reworded } from "../graph/names";
import { Dialog } from "../kit/Dialog";
import { closeOverlay, showOverlay } from "../kit/Overlay";
import { shownPanes } from "../kit/panes";
import { shownSides } from "../runs/paneLayout";
import { type PaneSide, runs } from "../runs/runs";
import { textOf } from "../storage/files";
import { showError } from "../ui/notices";
import { guessKind } from "./sniffing";
import { openTrace } from "./TraceDialog";

const HEAD_BYTES = 4000;

function Choice({ file, sides, openAsMap }: { file: File; sides: PaneSide[]; openAsMap(): void }) {
  return (
    <Dialog title="A trace or a map?" onClose={closeOverlay}>
      <p>
        {file.name} {reworded("could be a list of the cells that a program expanded, or a map.")}
        {sides.length === 0 && " To check a trace, drop it on a pane in Compare that holds a search."}
      </p>
      <div class="buttons">
        {sides.map((side) => (
          <button key={side} type="button" class="primary" onClick={() => openTrace({ file, side, openAsMap })}>
            {`Check it against ${METHODS[settings.value[side].method].name}${sides.length > 1 ? ` (${side})` : ""}`}
          </button>
        ))}
        <button type="button" onClick={openAsMap}>
          Open it as a map
        </button>
      </div>
    </Dialog>
  );
}

export async function sortDropped(file: File, target: EventTarget | null, openMap: () => Promise<void>): Promise<void> {
  const hasPanes = view.peek() === "compare" && !predicting.peek();
  const searches = hasPanes ? shownSides.peek().filter((side) => isSearch(settings.peek()[side].method)) : [];
  const column = target instanceof Element ? target.closest(".pane-column") : null;
  const under = searches.find((side) =>
    shownPanes().some(({ run, stage }) => run === runs[side] && column?.contains(stage)),
  );
  const head = await textOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  const guess = await guessKind(head, onScreen(), under ?? searches[0]);
  if (guess === "map") return openMap();
  const openAsMap = (): void => {
    closeOverlay();
    openMap().catch(showError);
  };
  // A corrected trace is dropped on the dialog that shows the last one.
  const shown = target instanceof Element && target.closest("dialog")?.querySelector<HTMLElement>("[data-side]");
  const side = under ?? searches.find((side) => shown && shown.dataset.side === side);
  if (guess === "trace" && side) openTrace({ file, side, openAsMap });
  else showOverlay(<Choice file={file} sides={side ? [side] : searches} openAsMap={openAsMap} />);
}
