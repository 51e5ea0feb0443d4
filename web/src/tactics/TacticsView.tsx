import { layout } from "../runs/paneLayout";
import { activeRuns } from "../runs/runs";
import { behaviourPicks } from "./picks";
import { TacticPane } from "./TacticPane";
import { BehaviourSettings } from "./TacticsSettings";

export function TacticsView() {
  const runs = activeRuns.value;
  const only = layout.value.only && runs[layout.value.only === "left" ? 0 : 1];
  return (
    <div class="panes">
      {(only ? [only] : runs).map((run) => (
        <TacticPane key={run.side} run={run} picks={behaviourPicks} options={<BehaviourSettings />} />
      ))}
    </div>
  );
}
