import { batch, type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { cursor, spoken } from "../canvas/cursor";
import { MapCanvas } from "../canvas/MapCanvas";
import { closedColor, reopenedKeys } from "../canvas/picture";
import { useRouteScene } from "../compare/ComparePane";
import { map } from "../document/document";
import { aspectOf } from "../document/geometry";
import { METHODS } from "../engine/methods";
import { probe } from "../engine/probe";
import type { Frame } from "../engine/types";
import { cellWord } from "../graph/names";
import { count } from "../kit/format";
import { Legend } from "../kit/RunPane";
import { faded } from "../render/color";
import { withGroundKeys } from "../render/legend";
import { mapPalette } from "../render/palette";
import { zoomBy } from "../render/placement";
import { type Key, outline } from "../render/scene";
import { newRun, type PaneSide, type Run } from "../runs/runs";
import { camera } from "../ui/camera";
import { showError } from "../ui/notices";
import { detailOf, type Standing } from "./marking";

/** With more open cells than this, the map alone shows them. */
export const MOST_LISTED = 120;

/** A formula's faults are another matter, and their marks would be taken for hints. */
function withoutVerdict({ report, picture }: Frame): Frame {
  const layers = picture.layers.filter(({ kind }) => kind !== "overestimates" && kind !== "inconsistent");
  return {
    report,
    picture: { ...picture, layers, lines: picture.lines.filter(({ role }) => role !== "inconsistent") },
  };
}

/** A run that the page's own playback knows nothing of, and that shows a standing. */
export function useStandingRun(side: PaneSide, standing: ReadonlySignal<Standing>): Run {
  const run = useMemo((): Run => {
    const own = newRun(side);
    own.refocus({ listed: MOST_LISTED });
    return own;
  }, [side]);
  useSignalEffect(() => {
    const [{ scenario, step }, wanted] = [standing.value, new AbortController()];
    run.setBusy(true);
    probe(scenario, side, step, run.focus.value, wanted.signal).then(
      (frame) =>
        batch(() => {
          run.goTo(step);
          run.receive({ frame: withoutVerdict(frame) });
          run.setBusy(false);
        }),
      (error) => wanted.signal.aborted || showError(error),
    );
    return () => wanted.abort();
  });
  return run;
}

export function PredictionPane(props: { run: Run; side: PaneSide; standing: ReadonlySignal<Standing> }) {
  const { run, side, standing } = props;
  const { method } = standing.value.scenario.settings[side];
  const inks = useComputed(() => ({ colors: mapPalette.value, own: mapPalette.value[method] }));
  const { scene: searched, animation } = useRouteScene(run, inks);
  const scene = useComputed(() => {
    const wrong = mapPalette.value.goal;
    const misses = standing.value.misses.map((cell) => ({ ...outline(cell, wrong), fill: faded(wrong, 0.15) }));
    return { ...searched.value, shapes: [...searched.value.shapes, ...misses] };
  });
  const stage = useRef<HTMLDivElement>(null);
  const cell = cursor.value && stage.current?.contains(cursor.value.canvas) ? cursor.value.cell : null;
  const { colors, own } = inks.value;
  const keys: Key[] = [
    { label: "Open", color: colors.open, look: "fill" },
    {
      label: run.frame.value && detailOf(run.frame.value).tree_search ? "Expanded" : "Closed",
      color: closedColor(own),
      look: "fill",
    },
    ...(run.frame.value && detailOf(run.frame.value).reopened !== null ? reopenedKeys(inks.value) : []),
    { label: "Last expanded", color: own, look: "fill" },
    { label: "Wrong answer", color: colors.goal, look: "ring" },
  ];
  return (
    <section class="card pane" aria-label="Prediction pane" aria-busy={run.busy.value}>
      <h2>
        {METHODS[method].name} <small>{`${count(standing.value.step, cellWord())} expanded so far`}</small>
      </h2>
      <div ref={stage} class="stage" style={{ "--shape": aspectOf(map.value) }}>
        <MapCanvas run={run} label={`Map: choose the next ${cellWord()}`} scene={scene} animation={animation} />
      </div>
      <p class={cell ? "cursor-card" : "unseen"}>
        <b aria-live="polite">{cell && spoken(cell)}</b>
        <span>{cell && " · Enter chooses it"}</span>
      </p>
      <footer>
        <Legend keys={withGroundKeys(keys)} />
        <button type="button" class="icon" aria-label="Zoom in" data-repeats onClick={() => zoomBy(1.5, map.peek())}>
          <ZoomIn size={17} />
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Zoom out"
          data-repeats
          disabled={camera.value.zoom <= 1}
          onClick={() => zoomBy(1 / 1.5, map.peek())}
        >
          <ZoomOut size={17} />
        </button>
      </footer>
    </section>
  );
}
