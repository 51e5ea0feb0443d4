import { useComputed } from "@preact/signals";
import { CellCard } from "../compare/CellCard";
import { useRouteScene } from "../compare/ComparePane";
import { ofSearch } from "../compare/summary";
import { map, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { setHex } from "../editing/shape";
import { CardLinks } from "../kit/CardLinks";
import { choicesOf } from "../kit/fields";
import type { Picks } from "../kit/Picker";
import { RunPane, type Summary } from "../kit/RunPane";
import { PROFILES } from "../kit/settings/profiles";
import { mapPalette, palette } from "../render/palette";
import { layout } from "../runs/paneLayout";
import { runs } from "../runs/runs";
import { behaviourPicks } from "../tactics/picks";
import { TacticPane, useTacticScene } from "../tactics/TacticPane";
import { showError } from "../ui/notices";
import { Crossings } from "./Crossings";
import { Ground3D } from "./Ground3D";
import { TerrainOptions } from "./TerrainSettings";

function picks(): Picks {
  const { terrain } = settings.value;
  const routes = choicesOf(PROFILES).map(([profile, title]) => ({
    title,
    hint: PROFILES[profile].hint,
    chosen: !terrain.tactic && terrain.profile === profile,
    choose: () => changeSettings((draft) => Object.assign(draft.terrain, { profile, tactic: false })),
  }));
  return { "One unit's route": routes, ...behaviourPicks() };
}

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
  const card = layout.value.cards?.left === "elevation" ? "elevation" : null;
  return (
    <div class={card ? "panes one" : "panes"}>
      {!card && <Ground3D {...drawn} />}
      <RunPane
        run={run}
        side="left"
        title={PROFILES[profile].name}
        picks={picks}
        subtitle="A* over the ground"
        color={palette.value[profile]}
        unit="Expansion"
        summary={summary}
        options={<TerrainOptions />}
        links={<CardLinks side="left" cards={["elevation"]} shown={card} />}
        card={card && <Crossings />}
        {...drawn}
      >
        <CellCard run={run} />
      </RunPane>
    </div>
  );
}

function Tactic() {
  return (
    <div class="panes">
      <Ground3D {...useTacticScene(runs.tactic)} />
      <TacticPane run={runs.tactic} picks={picks} options={<TerrainOptions />} />
    </div>
  );
}

function NeedsSquares() {
  return (
    <section class="card" aria-label="Terrain">
      <p>Terrain needs square cells, and this map has hexagons.</p>
      <div class="buttons">
        <button type="button" onClick={() => setHex(null).catch(showError)}>
          Use square cells
        </button>
      </div>
    </section>
  );
}

export function TerrainView() {
  if (map.value.hex) return <NeedsSquares />;
  return settings.value.terrain.tactic ? <Tactic /> : <Routes />;
}
