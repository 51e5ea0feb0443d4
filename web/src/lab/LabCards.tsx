import { palette } from "../canvas/palette";
import type { Lab } from "../engine/types";
import { useSteady } from "../kit/steady";
import { settings } from "../state/document";
import { showsCode } from "../state/layout";
import type { PaneSide } from "../state/runs";
import { runs } from "../state/runs";
import { HistoryCard } from "./HistoryCard";
import { MakingCard } from "./MakingCard";
import { RankingCard, TermsCard } from "./RankingCard";

function Inside({ side }: { side: PaneSide }) {
  const run = runs[side];
  const report = useSteady(run)?.report;
  const lab: Lab | null = report?.detail.kind === "genetic" ? report.detail.lab : null;
  const { method, genetic } = settings.value[side];
  if (!lab || !report) return null;
  const shared = { run, lab, generation: report.step, color: palette.value[method] };
  return (
    <>
      <MakingCard {...shared} bits={method === "paper"} />
      <RankingCard {...shared} population={genetic.population} />
      <TermsCard {...shared} />
    </>
  );
}

export function LabCards({ side }: { side: PaneSide }) {
  return (
    <>
      {!showsCode.value && <HistoryCard side={side} />}
      <Inside side={side} />
      {/* The code is about one child, so that child's making comes first. */}
      {showsCode.value && <HistoryCard side={side} />}
    </>
  );
}
