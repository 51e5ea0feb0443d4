import { useComputed } from "@preact/signals";
import { CellCard } from "../compare/CellCard";
import { useRouteScene } from "../compare/ComparePane";
import { ofSearch } from "../compare/summary";
import { map, settings } from "../document/document";
import { RunPane, type Summary } from "../kit/RunPane";
import { PROFILES } from "../kit/settings/profiles";
import { mapPalette } from "../render/palette";
import { runs } from "../runs/runs";
import { TacticPane, useTacticScene } from "../tactics/TacticPane";
import { Crossings } from "./Crossings";
import { Ground3D } from "./Ground3D";

function Routes() {
  const [run, { profile }] = [runs.terrain, settings.value.terrain];
  const inks = useComputed(() => ({ colors: mapPalette.value, own: mapPalette.value[settings.value.terrain.profile] }));
  const drawn = useRouteScene(run, inks);
  const summary = useComputed((): Summary => {
    const report = run.frame.value?.report;
    if (report?.detail.kind !== "terrain") return { keys: [], figures: [] };
    const { keys, figures, remark } = ofSearch(report, report.detail.search, inks.value);
    const routes = report.detail.crossings.map(({ profile }) => ({
      label: PROFILES[profile].name,
      color: mapPalette.value[profile],
      look: "line" as const,
    }));
    const flat = map.value.levels ? "" : "This map is flat. Sculpt it, generate terrain, or open a heightmap.";
    return {
      keys: [...keys.filter(({ look }) => look !== "line" && report.status !== "found"), ...routes],
      figures,
      remark: remark || flat,
    };
  });
  return (
    <>
      <div class="panes">
        <Ground3D {...drawn} />
        <RunPane
          run={run}
          name="Left pane"
          title={PROFILES[profile].name}
          subtitle="A* over the ground"
          color={inks.value.own}
          unit="Expansion"
          summary={summary}
          {...drawn}
        >
          <CellCard run={run} />
        </RunPane>
      </div>
      <Crossings />
    </>
  );
}

function Tactic() {
  return (
    <div class="panes">
      <Ground3D {...useTacticScene(runs.tactic)} />
      <TacticPane run={runs.tactic} />
    </div>
  );
}

export function TerrainView() {
  return settings.value.terrain.tactic ? <Tactic /> : <Routes />;
}
