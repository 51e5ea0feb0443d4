import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sameCell } from "../document/cells";
import type { Cell, SearchDetail } from "../engine/types";
import { isGraph } from "../graph/names";
import { briefNodeText, number } from "../kit/format";
import { presenting } from "../runs/paneLayout";
import type { Run } from "../runs/runs";
import { setHighlighted } from "../ui/pointedCells";

/** Only the rows near the view are drawn, and the core lists no further than the next few hundred. */
const [DRAWN, FETCHED] = [60, 200];
/** Enough to follow a step line by line. */
const FEW = 6;

interface Props {
  run: Run;
  detail: SearchDetail;
  concerned: Cell | null;
  informed: boolean;
}

export function OpenList({ run, detail: { next_up: listed, open, open_cells }, concerned, informed }: Props) {
  const [scrolled, height] = [useSignal(0), presenting.value ? 30 : 24];
  const first = Math.floor(scrolled.value / height);
  const wanted = FETCHED * Math.ceil((first + 2 * DRAWN) / FETCHED);
  useEffect(() => run.refocus({ listed: wanted }), [run, wanted]);
  useEffect(() => () => run.refocus({ listed: FEW }), [run]);
  // From both ends only one side is listed, so a list that stops short is the better measure.
  const whole = !run.busy.value && listed.length + DRAWN < (run.focus.value.listed ?? 0);
  const length = whole ? listed.length : Math.max(open, listed.length);
  const rows = listed.slice(first, first + DRAWN);
  const levels = listed.some(({ level }) => level !== null);
  const gap = (count: number) => count > 0 && <tr style={{ height: `${count * height}px` }} />;
  return (
    <section
      class="open-list"
      aria-label={`Open list, ${run.side}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      data-scrolls
      onScroll={({ currentTarget }) => (scrolled.value = currentTarget.scrollTop)}
    >
      <table style={{ "--row": `${height}px` }}>
        <thead>
          <tr>
            <th class="words">Place</th>
            <th class="words">{isGraph.value ? "Node" : open_cells === null ? "Cell" : "Cell, heading"}</th>
            <th class="words">From</th>
            {levels && <th>Level</th>}
            {(informed ? ["g", "h", "f"] : ["g"]).map((name) => (
              <th key={name} translate={false}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onPointerLeave={() => setHighlighted(null)}>
          {gap(Math.min(first, length))}
          {rows.map(({ cell, heading, parent, parent_heading, level, g, h }, offset) => (
            <tr
              key={first + offset}
              class={sameCell(cell, concerned) ? "concerned" : undefined}
              onPointerEnter={() => setHighlighted(cell)}
            >
              <td class="words">{number(first + offset + 1)}</td>
              <td class="words">{briefNodeText({ cell, heading })}</td>
              <td class="words">{parent ? briefNodeText({ cell: parent, heading: parent_heading }) : "–"}</td>
              {level !== null && <td>{number(level)}</td>}
              {(informed ? [g, h, g + h] : [g]).map((value, column) => (
                <td key={column}>{number(value)}</td>
              ))}
            </tr>
          ))}
          {gap(length - first - rows.length)}
        </tbody>
      </table>
    </section>
  );
}
