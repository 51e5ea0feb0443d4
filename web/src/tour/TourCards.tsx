import { settings } from "../document/document";
import { number } from "../kit/format";
import { useThrottledFrame } from "../kit/throttledFrame";
import { ChanceNote, chanceText, originText, RankingList } from "../lab/RankingCard";
import { type PaneSide, runs } from "../runs/runs";
import { ParentsCard } from "./ParentsCard";
import { TourCharts } from "./TourCharts";

/** Views of one generation, which both show the same frame of it. */
function Generation({ side, hasParents }: { side: PaneSide; hasParents: boolean }) {
  const [run, pane] = [runs[side], settings.value[side]];
  const report = useThrottledFrame(run)?.report;
  const detail = report?.detail;
  if (!report || detail?.kind !== "tour" || detail.ranking.length === 0 || detail.order.length === 0) return null;
  return (
    <>
      {hasParents && <ParentsCard run={run} pane={pane} report={report} detail={detail} />}
      <section class="card" aria-label="Ranking">
        <h2>
          Population <small>by cost; choose one to draw it</small>
        </h2>
        <RankingList
          run={run}
          rows={detail.ranking}
          shown={detail.chosen ?? 0}
          generation={report.step}
          population={detail.size}
        >
          {({ cost, chance, origin }) => (
            <>
              <span>{number(cost)}</span> <span>{chanceText(chance)}</span> <span>{originText(origin, pane)}</span>
            </>
          )}
        </RankingList>
        <ChanceNote pane={pane} />
      </section>
    </>
  );
}

export function TourCards({ side, card }: { side: PaneSide; card: "population" | "parents" | "charts" }) {
  return card === "charts" ? <TourCharts side={side} /> : <Generation side={side} hasParents={card === "parents"} />;
}
