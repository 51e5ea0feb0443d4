import { useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isClear, rastersOf, shapesOf } from "../canvas/picture";
import { useTravel } from "../canvas/travel";
import { hasTimeline, isCrowd, map, settings } from "../document/document";
import { mapAt } from "../document/timeline";
import { marquee, selected } from "../editing/crowd";
import { BEHAVIOURS, uses } from "../engine/methods";
import { costRange, OBSTACLES } from "../kit/entry";
import { cellText, number, percent } from "../kit/format";
import type { Picks } from "../kit/Picker";
import { RunPane } from "../kit/RunPane";
import { withProfile } from "../kit/settings/profiles";
import { mapPalette, palette, reducedMotion, teamColor } from "../render/palette";
import { relief } from "../render/relief";
import { speed, TICKS_A_SECOND } from "../runs/playback";
import type { Run } from "../runs/runs";
import { hovered, inspected } from "../ui/pointedCells";
import { LAYERS, STRATEGIES } from "./behaviours";
import { detailOf, fixedShapes, frameShape } from "./marks";
import { summarise } from "./summary";
import { coneRasters, glide, looksOf, unitKeys } from "./units";

function CostCard({ run }: { run: Run }) {
  const detail = detailOf(run.frame.value);
  const entry = detail?.entry;
  if (!(hovered.value ?? inspected.value) || !detail || !entry || entry.obstacle === "wall") return null;
  const extras = detail.breakdown.filter(([, cost]) => cost > 0);
  const parts = extras.map(([layer, cost]) => ` + ${LAYERS[layer].name.toLowerCase()} ${number(cost)}`).join("");
  const surcharge = extras.reduce((sum, [, cost]) => sum + cost, 0);
  const costs = `costs ${costRange(entry, surcharge)}${parts && `: cell ${costRange(entry)}${parts}`}`;
  return (
    <p class="cell-card">
      <b>{cellText(entry.cell)}</b> {entry.obstacle ? OBSTACLES[entry.obstacle] : costs}
      {!entry.obstacle && detail.share !== null && `; on ${percent(detail.share)} of routes`}
    </p>
  );
}

/** The scene of a tactic's run, for any view that shows one. */
export function useTacticScene(run: Run) {
  const looks = useComputed(() => looksOf(settings.value, mapPalette.value));
  const inks = useComputed(() => ({
    colors: mapPalette.value,
    own: teamColor(detailOf(run.frame.value)?.agent ?? 0, mapPalette.value),
    team: true,
    agents: isCrowd(settings.value) ? looks.value : undefined,
  }));
  const scene = useComputed(() => {
    const [frame, colors] = [run.frame.value, mapPalette.value];
    const ground =
      hasTimeline.value && frame ? mapAt(frame.report.step, map.value, settings.value.tactics.chase) : map.value;
    const shapes = [...shapesOf(frame, ground, inks.value), ...fixedShapes(ground, frame, settings.value, colors)];
    if (marquee.value) shapes.push(frameShape(marquee.value, colors));
    const cones = frame ? coneRasters(detailOf(frame)?.units ?? [], frame.picture.window, colors) : [];
    return { map: ground, relief: relief.value, colors, rasters: [...rastersOf(frame, inks.value), ...cones], shapes };
  });
  const travellers = useComputed(() => {
    const routes = run.frame.value?.picture.lines.filter((line) => line.role === "route" && isClear(line, map.value));
    return routes?.map(({ cells, index }) => ({ points: cells, color: teamColor(index, mapPalette.value) })) ?? [];
  });
  const [travel, arrival] = [useTravel(run, travellers), useRef({ step: 0, since: 0 })];
  const animation = useComputed(() => {
    const frame = run.frame.value;
    if (!hasTimeline.value || !frame) return travel.value;
    const { step } = frame.report;
    if (step !== arrival.current.step)
      arrival.current = { step, since: step > arrival.current.step ? performance.now() : 0 };
    const milliseconds = reducedMotion.value ? 0 : 1000 / TICKS_A_SECOND / Math.max(speed.peek(), 0.25);
    return glide(detailOf(frame)?.units ?? [], {
      since: arrival.current.since,
      milliseconds,
      looks: looks.value,
      selected: isCrowd(settings.value) ? selected.value : [],
      colors: mapPalette.value,
    });
  });
  const summary = useComputed(() => {
    const own = summarise(run.frame.value, mapPalette.value, inks.value.own);
    return { ...own, keys: [...own.keys, ...unitKeys(settings.value, mapPalette.value)] };
  });
  return { scene, animation, summary };
}

export function TacticPane({ run, ...rest }: { run: Run; picks(): Picks; options: ComponentChildren }) {
  useSignalEffect(() => run.refocus({ cell: hovered.value ?? inspected.value }));
  const { behaviour, chase } = settings.value.tactics;
  const strategy = (run.side === "rival" && chase.rival) || chase.strategy;
  const evader =
    chase.orders.length > 0 ? "you" : chase.evader === "paper" ? "A-Constellation's evader" : "the cunning evader";
  return (
    <RunPane
      run={run}
      side={run.side === "rival" ? "right" : "left"}
      {...rest}
      title={behaviour === "chase" ? `${BEHAVIOURS.chase.name}: ${STRATEGIES[strategy]}` : BEHAVIOURS[behaviour].name}
      subtitle={withProfile(behaviour === "chase" ? `against ${evader}` : BEHAVIOURS[behaviour].hint)}
      color={palette.value.astar}
      unit={uses(behaviour, "ticks") ? "Tick" : "Expansion"}
      {...useTacticScene(run)}
    >
      <CostCard run={run} />
    </RunPane>
  );
}
