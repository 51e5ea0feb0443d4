import { supports, uses } from "../engine/methods";
import type { Cell, Method } from "../engine/types";
import { cellWord, isGraph } from "../graph/names";
import { briefNodeText, number } from "../kit/format";
import type { Run } from "../runs/runs";
import { setHighlighted } from "../ui/pointedCells";
import { detailOf } from "./marking";
import { MOST_LISTED } from "./PredictionPane";

const light = (cell: Cell | null) => (): void => setHighlighted(cell);

interface Props {
  run: Run;
  method: Method;
  /** Whether their values are hidden. */
  hide?: boolean;
  /** Takes a cell, and the step at which it was listed. */
  choose(cell: Cell, step: number): void;
}

/** The open cells in reading order, which says nothing of whose turn it is. */
export function OpenCells({ run, method, hide, choose }: Props) {
  const detail = run.frame.value && detailOf(run.frame.value);
  // From both ends, the list holds only the side whose turn it is.
  if (!detail || detail.open > MOST_LISTED || uses(method, "bidirectional"))
    return (
      <p class="hint">
        {hide ? `Choose a ${cellWord()} on the map.` : `Zoom in to see the figures in each ${cellWord()}.`}
      </p>
    );
  const step = run.target.value;
  const nodes = detail.next_up.toSorted(({ cell: a }, { cell: b }) => a[1] - b[1] || a[0] - b[0]);
  return (
    <fieldset class="section open-cells">
      <legend>{isGraph.value ? "Open nodes, in alphabetical order" : "Open cells, row by row"}</legend>
      {nodes.map(({ cell, heading, g, h }, place) => (
        // By place, so that the focus stays in the list when the cell that had it is expanded.
        <button
          key={place}
          type="button"
          onClick={() => {
            light(null)();
            choose(cell, step);
          }}
          onPointerEnter={light(cell)}
          onPointerLeave={light(null)}
        >
          <b>{briefNodeText({ cell, heading })}</b>{" "}
          {!hide && <span>{`g ${number(g)}${supports(method, "heuristic") ? `, h ${number(h)}` : ""}`}</span>}
        </button>
      ))}
    </fieldset>
  );
}
