import { palette } from "../canvas/palette";
import { useSteady } from "../kit/steady";
import { settings } from "../state/document";
import { showsCode } from "../state/layout";
import { METHODS } from "../state/methods";
import type { PaneSide } from "../state/runs";
import { runs } from "../state/runs";
import { HistoryCard } from "./HistoryCard";
import { MakingCard } from "./MakingCard";
import { RankingCard, TermsCard } from "./RankingCard";

function Inside({ side }: { side: PaneSide }) {
  const run = runs[side];
  const report = useSteady(run)?.report;
  const [detail, { method, tradeoff }] = [report?.detail, settings.value[side]];
  if (!report || !detail || !("lab" in detail) || !detail.lab) return null;
  const shared = { run, lab: detail.lab, generation: report.step, color: palette.value[method] };
  return (
    <>
      <MakingCard {...shared} method={method} />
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
