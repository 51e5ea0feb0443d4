import { settings } from "../document/document";
import { useThrottledFrame } from "../kit/throttledFrame";
import { palette } from "../render/palette";
import { type PaneSide, runs } from "../runs/runs";
import { BreedingCard } from "./BreedingCard";
import { RankingCard, TermsCard } from "./RankingCard";

/** Views of one generation, which all show the same frame of it. */
export function LabCards({ side, parts }: { side: PaneSide; parts: ("breeding" | "ranking" | "terms")[] }) {
  const run = runs[side];
  const report = useThrottledFrame(run)?.report;
  const [detail, pane] = [report?.detail, settings.value[side]];
  const { method, tradeoff } = pane;
  if (!report || !detail || !("lab" in detail) || !detail.lab) return null;
  const shared = { run, lab: detail.lab, generation: report.step, color: palette.value[method] };
  return (
    <>
      {parts.includes("breeding") && <BreedingCard {...shared} pane={pane} />}
      {parts.includes("ranking") && (
        <RankingCard
          {...shared}
          population={detail.kind === "genetic" ? detail.size : tradeoff.population}
          points={detail.kind === "tradeoff" ? detail.points : undefined}
          pane={pane}
        />
      )}
      {parts.includes("terms") && detail.kind === "genetic" && <TermsCard {...shared} />}
    </>
  );
}
