import { settings } from "../document/document";
import { METHODS, uses } from "../engine/methods";
import type { Cell } from "../engine/types";
import { isGraph } from "../graph/names";
import { count, number } from "../kit/format";
import { useThrottledFrame } from "../kit/throttledFrame";
import { type PaneSide, runs } from "../runs/runs";
import { setHighlighted } from "../ui/pointedCells";
import { admissibility, consistency, type Finding } from "./verdict";
import "./heuristic.css";

function Found({ holds, title, text, cell }: Finding & { cell: Cell | undefined }) {
  return (
    <li onPointerEnter={() => setHighlighted(cell ?? null)} onPointerLeave={() => setHighlighted(null)}>
      <b class={holds ? "holds" : "fails"}>{`${title}. `}</b>
      {text}
    </li>
  );
}

export function VerdictCard({ side }: { side: PaneSide }) {
  const [report, { route, [side]: pane }] = [useThrottledFrame(runs[side])?.report, settings.value];
  const check = report?.detail.kind === "search" && report.detail.admissibility;
  if (!report || !check) return null;
  const notes = [
    isGraph.value
      ? `The whole run expands ${count(report.length, "node")}.`
      : `The whole run expands ${count(report.length, "cell")}; with the built-in heuristic, ${number(check.usual_expanded)}.`,
    (route.waypoints.length > 0 || route.turn_penalty > 0) &&
      "The true cost is that of the way to the goal, without waypoints or the price of turns.",
    uses(pane.method, "any-angle") && "The true cost is that of moves on the grid, which an any-angle route can beat.",
  ];
  return (
    <section class="card verdict" aria-label={`The heuristic, ${side}`}>
      <h2>
        The heuristic <small>{`${METHODS[pane.method].name}, on this ${isGraph.value ? "graph" : "map"}`}</small>
      </h2>
      <ul>
        <Found {...admissibility(check)} cell={check.worst_cell?.cell} />
        <Found {...consistency(check)} cell={check.worst_move?.from} />
      </ul>
      <p>{notes.filter(Boolean).join(" ")}</p>
    </section>
  );
}
