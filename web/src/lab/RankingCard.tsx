import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBaseline } from "../engine/methods";
import { operatorsIn, wasElite } from "../engine/operators";
import type { Lab, Origin, Pane, Ranked } from "../engine/types";
import { count, number } from "../kit/format";
import { moveWithinList } from "../kit/roving";
import { pause } from "../runs/playback";
import { alongFront, type Run } from "../runs/runs";

export interface LabProps {
  run: Run;
  lab: Lab;
  generation: number;
  color: string;
}

export function choose(run: Run, individual: number | null): void {
  const detail = run.frame.peek()?.report.detail;
  const along_front = detail?.kind === "tradeoff" && individual !== null ? alongFront(detail.front, individual) : null;
  pause();
  run.refocus({ individual, along_front, first_gene: null });
}

/** With two objectives: its point, and how it stands among the others. */
function Standing({ standing, point }: { standing: Ranked["standing"]; point?: [number, number] }) {
  if (!standing || !point) return <span>does not arrive</span>;
  const crowding = Number.isFinite(standing.crowding) ? number(standing.crowding) : "∞";
  return (
    <>
      <span>{point.map((value) => number(value, 1)).join(" / ")}</span> <span>rank {standing.front + 1}</span>{" "}
      <span>crowding {crowding}</span>
    </>
  );
}

export function originText(origin: Origin, pane: Pane): string {
  if (isBaseline(pane.method)) return origin.kind === "elite" ? "kept" : "new";
  if (origin.kind === "founder") return "founder";
  if (origin.kind === "elite") return wasElite(pane, origin.parent) ? "elite" : "survivor";
  return origin.cut ? `#${origin.parents[0] + 1} × #${origin.parents[1] + 1}` : `copy of #${origin.parents[0] + 1}`;
}

/** A large population's chances are all small, so they keep two significant digits. */
export const chanceText = new Intl.NumberFormat("en", {
  style: "percent",
  maximumSignificantDigits: 2,
  maximumFractionDigits: 3,
  roundingPriority: "lessPrecision",
}).format;

export function ChanceNote({ pane }: { pane: Pane }) {
  const role = operatorsIn(pane)?.replacement === "against-parent" ? "mate. Every one is a first parent" : "parent";
  return <p class="remark">The percentage is its chance of selection, in one draw of a {role}.</p>;
}

/** Keeps the chosen row in sight within its list. `scrollIntoView` would move the page from under the pointer too. */
function useChosenInSight(rank: number, generation: number) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
    if (!list.current || !row) return;
    const box = list.current.getBoundingClientRect();
    if (row.bottom < box.top + row.height / 2 || row.top > box.bottom - row.height / 2)
      list.current.scrollTop += (row.top + row.bottom - box.top - box.bottom) / 2;
  }, [rank, generation]);
  return list;
}

interface ListProps<Row> {
  run: Run;
  /** One page of the ranking, which holds the rank that is `shown`. */
  rows: Row[];
  shown: number;
  generation: number;
  population: number;
  children(row: Row): ComponentChildren;
}

export function RankingList<Row extends { rank: number }>({
  run,
  rows,
  shown,
  generation,
  population,
  children,
}: ListProps<Row>) {
  const asked = run.chosen.value;
  // A smaller population may no longer hold that rank.
  const individual = asked === null ? null : Math.min(asked, population - 1);
  const [first = 0, last = 0] = [rows[0]?.rank, rows.at(-1)?.rank];
  const list = useChosenInSight(shown, generation);
  const page = (rank: number, label: string) => (
    <button type="button" class="link" onClick={() => choose(run, rank)}>
      {label}
    </button>
  );
  return (
    <div
      ref={list}
      class="ranking"
      role="toolbar"
      aria-label="Individuals"
      aria-orientation="vertical"
      onKeyDown={moveWithinList}
    >
      {first > 0 && page(first - 1, "Fitter ones")}
      {rows.map((row) => (
        <button
          key={row.rank}
          type="button"
          tabIndex={row.rank === shown ? 0 : -1}
          aria-pressed={individual === row.rank}
          onClick={() => choose(run, individual === row.rank ? null : row.rank)}
        >
          <b>#{row.rank + 1}</b> {children(row)}
        </button>
      ))}
      {last + 1 < population && page(last + 1, "Less fit ones")}
    </div>
  );
}

interface RankingProps extends LabProps {
  pane: Pane;
  population: number;
  /** By rank, where there are two objectives. */
  points?: [number, number][];
}

export function RankingCard({ run, lab, generation, pane, population, points }: RankingProps) {
  const { visits = false } = run.focus.value;
  return (
    <section class="card" aria-label="Ranking">
      <header>
        <h2>
          Population <small>{points ? "best first" : "by fitness"}; choose one to draw it</small>
        </h2>
        <label class="switch">
          <input type="checkbox" checked={visits} onChange={() => run.refocus({ visits: !visits })} /> Heat map
        </label>
      </header>
      <RankingList run={run} rows={lab.ranking} shown={lab.chosen.rank} generation={generation} population={population}>
        {({ rank, fitness, arrived, origin, standing, chance }) =>
          points ? (
            <Standing standing={standing} point={points[rank]} />
          ) : (
            <>
              <span>{number(fitness, Math.abs(fitness) < 1000 ? 2 : 0)}</span> <span>{arrived ? "arrives" : ""}</span>{" "}
              {chance !== null && (
                <>
                  <span>{chanceText(chance)}</span>{" "}
                </>
              )}
              <span>{originText(origin, pane)}</span>
            </>
          )
        }
      </RankingList>
      {!points && lab.chosen.chance !== null && <ChanceNote pane={pane} />}
    </section>
  );
}

export function TermsCard({ lab: { chosen, terms, genes, invalid }, color }: LabProps) {
  const largest = Math.max(...terms.map(({ value }) => Math.abs(value)), 1e-9);
  return (
    <section class="card" aria-label="Fitness terms">
      <h2>
        Why #{chosen.rank + 1} scores {number(chosen.fitness)}
        <small>
          {count(genes, "gene")}, {number(invalid)} invalid
        </small>
      </h2>
      <dl class="terms">
        {terms.map(({ label, value }) => (
          <div
            key={label}
            style={{
              "--share": `${(100 * Math.abs(value)) / largest}%`,
              "--key": value < 0 ? "var(--problem)" : color,
            }}
          >
            <dt>{label}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
