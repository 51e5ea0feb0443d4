import { settings } from "../document/document";
import { METHODS } from "../engine/methods";
import { useThrottledFrame } from "../kit/throttledFrame";
import { palette } from "../render/palette";
import { showsCode } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";
import { runs } from "../runs/runs";
import { BreedingCard } from "./BreedingCard";
import { HistoryCard } from "./HistoryCard";
import { RankingCard, TermsCard } from "./RankingCard";

function Inside({ side }: { side: PaneSide }) {
  const run = runs[side];
  const report = useThrottledFrame(run)?.report;
  const [detail, { method, tradeoff }] = [report?.detail, settings.value[side]];
  if (!report || !detail || !("lab" in detail) || !detail.lab) return null;
  const shared = { run, lab: detail.lab, generation: report.step, color: palette.value[method] };
  return (
    <>
      <BreedingCard {...shared} method={method} />
      <RankingCard
        {...shared}
        population={detail.kind === "genetic" ? detail.size : tradeoff.population}
        points={detail.kind === "tradeoff" ? detail.points : undefined}
        method={method}
      />
      {detail.kind === "genetic" && <TermsCard {...shared} />}
    </>
  );
}

export function LabCards({ side }: { side: PaneSide }) {
  if (METHODS[settings.value[side].method].family === "tradeoff") return <Inside side={side} />;
  return (
    <>
      {!showsCode.value && <HistoryCard side={side} />}
      <Inside side={side} />
      {/* The code is about one child, so that child's making comes first. */}
      {showsCode.value && <HistoryCard side={side} />}
    </>
  );
}
