import { useSignal } from "@preact/signals";
import { EDGE_SOURCES } from "../canvas/picture";
import { settings } from "../document/document";
import type { EdgeSource, Pane, Report, TourDetail } from "../engine/types";
import { nameOf } from "../graph/names";
import { Legend } from "../kit/Legend";
import { cutsOf } from "../lab/crossing";
import { GenePager } from "../lab/GenePager";
import { choose } from "../lab/RankingCard";
import { faded } from "../render/color";
import { palette } from "../render/palette";
import { seek } from "../runs/playback";
import type { Run } from "../runs/runs";
import { setHighlighted } from "../ui/pointedCells";
import { shownIn, stagesOf } from "./stages";

const SHOWN = 12;

const tint = (source: EdgeSource | undefined): string | undefined => {
  const ink = EDGE_SOURCES.find((each) => each.source === source)?.ink;
  return ink && faded(palette.value[ink], 0.3);
};

interface StripProps {
  name: string;
  title: string;
  order: number[];
  first: number;
  cuts: number[];
  sources?: EdgeSource[];
  onClick(): void;
}

function Strip({ name, title, order, first, cuts, sources, onClick }: StripProps) {
  return (
    <div class="strip">
      <button type="button" class="link" title={title} onClick={onClick}>
        {name}
      </button>
      <ol aria-label={`Genes of ${name}`}>
        {order.slice(first, first + SHOWN).map((stop, offset) => {
          const [place, cell = null] = [first + offset, settings.value.tour.stops[stop]];
          return (
            <li
              key={place}
              class={cuts.includes(place) ? "gene cut" : "gene"}
              style={{ background: tint(sources?.[place]) }}
              onPointerEnter={() => setHighlighted(cell)}
              onPointerLeave={() => setHighlighted(null)}
            >
              <span class="name">{(cell && nameOf(cell)) ?? stop + 1}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

interface Props {
  run: Run;
  pane: Pane;
  report: Report;
  detail: TourDetail;
}

export function ParentsCard({ run, pane, report, detail }: Props) {
  const [shown, asked, { child }] = [shownIn(detail), useSignal(0), detail];
  if (!shown) return null;
  const [{ rank, origin }, order] = [shown, child?.order ?? detail.order];
  const first = Math.min(asked.value, Math.max(order.length - SHOWN, 0));
  const cuts = origin.kind === "child" && origin.cut?.until != null ? cutsOf(origin.cut) : [];
  const follow = (parent: number) => (): void => {
    seek(run, report.step - 1);
    choose(run, parent);
  };
  const keys = EDGE_SOURCES.filter(({ source }) => child?.sources.includes(source));
  const newest = detail.ranking.find((row) => row.origin.kind === "child");
  return (
    <section class="card tour-making" aria-label="Making">
      <header>
        <h2>
          How {rank ? `#${rank + 1}` : "the best"} was made <small>generation {report.step}</small>
        </h2>
        <GenePager first={first} shown={SHOWN} genes={order.length} goTo={(place) => (asked.value = place)} />
      </header>
      {origin.kind === "child" &&
        child?.parents.map(([own], place) => {
          const [name, parent = 0] = [`Parent ${"AB"[place]}`, origin.parents[place]];
          const title = `Follow #${parent + 1} back to generation ${report.step - 1}`;
          return (
            <Strip
              key={name}
              name={name}
              title={title}
              order={own}
              first={first}
              cuts={cuts}
              onClick={follow(parent)}
            />
          );
        })}
      <Strip
        name={`#${rank + 1}`}
        title="Draw it on the map"
        order={order}
        first={first}
        cuts={cuts}
        sources={child?.sources}
        onClick={() => choose(run, rank)}
      />
      {child && (
        <div class="sources">
          The edge into each stop:
          <Legend keys={keys.map(({ label, source }) => ({ label, color: tint(source) ?? "", look: "fill" }))} />
        </div>
      )}
      <ul class="stages" aria-label="What each operator did">
        {stagesOf(pane, report, detail).map(({ line, text }) => (
          <li key={line}>{text}</li>
        ))}
      </ul>
      {!child && newest && (
        <button type="button" class="link" onClick={() => choose(run, newest.rank)}>
          Show a child of this generation
        </button>
      )}
    </section>
  );
}
