import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import {
  clearOfNotes,
  concernShapes,
  flowShapes,
  noteShapes,
  routeMarks,
  stopMarks,
  unreachedMark,
  watcherMarks,
} from "../canvas/annotations";
import { type Inks, rastersOf, shapesOf, travellersOf, treeColor } from "../canvas/picture";
import { useTravel } from "../canvas/travel";
import { indexOf } from "../document/cells";
import { map, settings } from "../document/document";
import { seeksGoal } from "../document/tours";
import { isBaseline, isTour, METHODS, mutationName, unitOf } from "../engine/methods";
import { ENCODINGS, operatorsIn, REPLACEMENTS, runsAs } from "../engine/operators";
import type { Frame, Pane, Settings } from "../engine/types";
import { graph } from "../graph/names";
import { CardLinks } from "../kit/CardLinks";
import { count } from "../kit/format";
import { RunPane } from "../kit/RunPane";
import { withProfile } from "../kit/settings/profiles";
import { hasPapersFitness, PAPER, PaperLink } from "../lab/PaperLink";
import { STARTERS } from "../lab/starters";
import { keepsElite } from "../lab/switchedOff";
import { mapPalette, type Palette, palette } from "../render/palette";
import { relief } from "../render/relief";
import type { Shape } from "../render/scene";
import { hasHeuristic, type PaneSide, type Run, runs } from "../runs/runs";
import { tourSubtitle } from "../tour/summary";
import { objectiveText } from "../tradeoff/objectives";
import { inspected } from "../ui/pointedCells";
import { CellCard } from "./CellCard";
import { PaneOptions } from "./CompareSettings";
import { heuristicText } from "./heuristicText";
import { MaximizeButton } from "./MaximizeButton";
import { methodPicks } from "./methodPicks";
import { cardsOf, PaneCard } from "./PaneCard";
import { PredictButton } from "./PredictButton";
import { StepSentence } from "./StepSentence";
import { summarise } from "./summary";

/** Those that differ from the preset's, since two panes may differ in nothing else. */
function chosenOperators(pane: Pane): (string | false)[] {
  const [own, { genetic }] = [operatorsIn(pane), pane];
  if (!own) return [];
  return [
    runsAs(pane) !== pane.method && ENCODINGS[own.encoding].toLowerCase(),
    genetic.selection === own.selection && `${own.selection} selection`,
    genetic.crossover_operator === own.crossover && `${own.crossover} crossover`,
    genetic.mutation_operator === own.mutation && `${own.mutation} mutation`,
    own.replacement !== "generational" && REPLACEMENTS[own.replacement].name.toLowerCase(),
  ];
}

export function subtitle(pane: Pane, all: Settings): string {
  const [method, { genetic, tradeoff }] = [runsAs(pane), pane];
  if (isTour(method)) return tourSubtitle(pane, all);
  if (METHODS[method].family === "tradeoff") return `cost against ${objectiveText(tradeoff.objective)}`;
  if (METHODS[method].family === "genetic") {
    const size = isBaseline(method)
      ? `${count(genetic.population, "try", "tries")} a step`
      : count(genetic.population, "route");
    const searches = mutationName(method) !== "Mutation" && !isBaseline(method);
    const without = !isBaseline(method) && (searches || genetic.without !== "local-search") && genetic.without;
    const parts = [
      ...chosenOperators(pane),
      searches && without !== "local-search" && "with local search",
      without === "selection" && keepsElite(pane)
        ? "random parents, elite kept"
        : without && `no ${without.replace("-", " ")}`,
    ];
    const starter = STARTERS.find(({ formula }) => formula === genetic.fitness);
    const fitness = starter ? `fitness "${starter.name}"` : genetic.fitness && "own fitness";
    const options = [...parts, size, `seed ${genetic.seed}`, fitness].filter(Boolean).join(", ");
    return hasPapersFitness(pane) ? `${PAPER}; ${options}` : options;
  }
  return heuristicText(pane, { map: map.value, settings: all });
}

/** The ends and, in Compare, the stops, with a ring round one that cannot be reached. */
function placeMarks({ side }: Run, frame: Frame | null, colors: Palette): Shape[] {
  const [all, detail] = [settings.value, frame?.report.detail];
  if (side !== "left" && side !== "right") return routeMarks(all, colors);
  const unreached = detail?.kind === "tour" && detail.unreached;
  return [
    ...stopMarks(map.value, all, colors),
    ...routeMarks(all, colors, seeksGoal(all[side].method, all)),
    ...(unreached ? [unreachedMark(map.value, unreached.cell, colors)] : []),
  ];
}

/** The scene of a run that finds one route from start to goal. */
export function useRouteScene(run: Run, inks: ReadonlySignal<Inks>) {
  useSignalEffect(() => run.refocus({ cell: inspected.value }));
  const frame = useComputed(() => run.shown.value?.frame ?? null);
  const rasters = useComputed(() => rastersOf(frame.value, inks.value));
  const scene = useComputed(() => {
    const colors = mapPalette.value;
    const shapes = [
      ...clearOfNotes(map.value, shapesOf(frame.value, map.value, inks.value), frame.value),
      ...flowShapes(map.value, frame.value, inks.value),
      ...concernShapes(run.shown.value?.cell ?? null, colors),
      ...(settings.value.view === "compare"
        ? clearOfNotes(map.value, watcherMarks(map.value, settings.value, colors), frame.value)
        : []),
      ...clearOfNotes(map.value, placeMarks(run, frame.value, colors), frame.value),
      ...noteShapes(map.value, frame.value, colors, hasHeuristic(run)),
    ];
    const { graph } = map.value;
    const reached = {
      nodes: frame.value?.picture.notes ?? [],
      informed: hasHeuristic(run),
      hasTable: graph?.h_goal === graph?.nodes[indexOf(map.value, settings.value.goal)]?.name,
      color: treeColor(inks.value.own),
    };
    return { map: map.value, relief: relief.value, colors, rasters: rasters.value, shapes, reached };
  });
  const travellers = useComputed(() => travellersOf(frame.value, map.value, inks.value));
  return { scene, animation: useTravel(run, travellers) };
}

export function ComparePane({ side }: { side: PaneSide }) {
  const run = runs[side];
  const inks = useComputed(() => ({ colors: mapPalette.value, own: mapPalette.value[settings.value[side].method] }));
  const summary = useComputed(() => {
    const frame = run.shown.value?.frame ?? null;
    const own = summarise(frame, settings.value[side], inks.value);
    const tree = { label: "Search tree", color: treeColor(inks.value.own), look: "line" } as const;
    return graph.value && frame?.picture.notes.length ? { ...own, keys: [...own.keys, tree] } : own;
  });
  const [pane, cards] = [settings.value[side], cardsOf(side)];
  return (
    <RunPane
      run={run}
      side={side}
      picks={() => methodPicks(side)}
      title={METHODS[pane.method].name}
      subtitle={withProfile(subtitle(pane, settings.value))}
      color={palette.value[pane.method]}
      unit={unitOf(pane.method)}
      {...useRouteScene(run, inks)}
      summary={summary}
      options={<PaneOptions side={side} />}
      buttons={<MaximizeButton side={side} />}
      links={
        <>
          <CardLinks side={side} {...cards} />
          <PredictButton side={side} />
          <PaperLink side={side} />
        </>
      }
      card={cards.shown && <PaneCard side={side} card={cards.shown} />}
    >
      {cards.shown !== "code" && <StepSentence side={side} />}
      <CellCard run={run} />
    </RunPane>
  );
}
