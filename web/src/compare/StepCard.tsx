import { settings } from "../document/document";
import { METHODS, usesHeuristic } from "../engine/methods";
import type { Cell } from "../engine/types";
import { nodeText, number } from "../kit/format";
import { useThrottledFrame } from "../kit/throttledFrame";
import type { PaneSide } from "../runs/runs";
import { runs } from "../runs/runs";
import { setHighlighted } from "../ui/pointedCells";
import { searchOf } from "./CellCard";
import { narrate } from "./narration";

const LISTED = 4;

const light = (cell: Cell | null) => (): void => setHighlighted(cell);

export function StepCard({ side }: { side: PaneSide }) {
  const [frame, { method }] = [useThrottledFrame(runs[side]), settings.value[side]];
  const detail = searchOf(frame);
  const informed = usesHeuristic(method);
  return (
    <section class="card" aria-label={`This step, ${side}`}>
      <h2>
        This step{" "}
        <small>
          {METHODS[method].name}; zoom in to see {informed ? "g, h and f" : "g"} in each cell
        </small>
      </h2>
      <p class="narration">{frame && detail && narrate(method, frame.report, detail)}</p>
      <table>
        <thead>
          <tr>
            <th class="words">Next in the open list</th>
            <th title="Cost so far">g</th>
            {informed && <th title="Heuristic: a guess at the rest">h</th>}
            {informed && <th title="Their sum">f</th>}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: LISTED }, (_, place) => {
            const node = detail?.next_up[place];
            return (
              <tr key={place} onPointerEnter={light(node?.cell ?? null)} onPointerLeave={light(null)}>
                <td class="words">{node ? nodeText(node) : "–"}</td>
                {[node?.g, node?.h, node && node.g + node.h].slice(0, informed ? 3 : 1).map((value, column) => (
                  <td key={column}>{value === undefined ? "" : number(value)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
