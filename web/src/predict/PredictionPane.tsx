import { batch, computed, type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { cursor, spoken } from "../canvas/cursor";
import { MapCanvas } from "../canvas/MapCanvas";
import { closedColor, reopenedKeys } from "../canvas/picture";
import { isNumbered } from "../canvas/rulers";
import { subtitle, useRouteScene } from "../compare/ComparePane";
import { map } from "../document/document";
import { aspectOf } from "../document/geometry";
import { seeksGoal } from "../document/tours";
import { isSearch, METHODS } from "../engine/methods";
import { probe } from "../engine/probe";
import type { Cell, Frame, Scenario } from "../engine/types";
import { cellWord } from "../graph/names";
import { cellText, count } from "../kit/format";
import { MapLegend } from "../kit/Legend";
import { faded } from "../render/color";
import { mapPalette } from "../render/palette";
import { zoomBy } from "../render/placement";
import { type Key, outline } from "../render/scene";
import { newRun, type PaneSide, type Run } from "../runs/runs";
import { camera } from "../ui/camera";
import { showError } from "../ui/notices";
import { hovered } from "../ui/pointedCells";
import type { Standing } from "./marking";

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

/** A graph keeps its costs and its table of h, which are the map's own. */
export const withoutValues = (frame: Frame): Frame => ({ ...frame, picture: { ...frame.picture, notes: [] } });

/** As much of a standing as a map shows. */
type Shown = ReadonlySignal<Pick<Standing, "scenario" | "step" | "misses">>;

/** A run that the page's own playback knows nothing of, and that shows a standing, less what `trim` takes out. */
export function useStandingRun(side: PaneSide, standing: Shown, trim = (frame: Frame): Frame => frame): Run {
  const received = useSignal<Shown["value"] | null>(null);
  const run = useMemo((): Run => {
    // Derived, since an effect runs a frame after the new standing has been rendered.
    const own = { ...newRun(side), busy: computed(() => received.value !== standing.value) };
    own.refocus({ listed: MOST_LISTED });
    return own;
  }, [side]);
  useSignalEffect(() => {
    const [asked, wanted] = [standing.value, new AbortController()];
    probe(asked.scenario, side, asked.step, run.focus.value, wanted.signal).then(
      (frame) =>
        batch(() => {
          run.goTo(asked.step);
          run.receive({ frame: trim(withoutVerdict(frame)) });
          received.value = asked;
        }),
      (error) => wanted.signal.aborted || showError(error),
    );
    return () => wanted.abort();
  });
  return run;
}

/** What it takes to work the values out by hand. */
function rulesOf({ map, settings }: Scenario, side: PaneSide): string[] {
  const { moves, corners, diagonal } = settings.movement;
  const squares = moves === 4 ? "4 moves" : `8 moves, a diagonal ${diagonal ?? "√2"} long, ${CORNERS[corners]}`;
  return [subtitle(settings[side], settings), map.graph ? "" : map.hex ? "6 moves" : squares];
}

const CORNERS = { never: "no cutting corners", "one-wall": "cutting past one wall", always: "cutting any corner" };

interface Props {
  run: Run;
  side: PaneSide;
  standing: Shown;
  /** Whether the run's values are hidden. */
  hide?: boolean;
  /** For a typed question: the cell that it is about, and whether choosing a cell adds it to the answer. */
  question?: { cell?: Cell; takesCells: boolean };
}

export function PredictionPane({ run, side, standing, hide, question }: Props) {
  const { scenario, step } = standing.value;
  const { method } = scenario.settings[side];
  const inks = useComputed(() => ({ colors: mapPalette.value, own: mapPalette.value[method] }));
  const { scene: searched, animation } = useRouteScene(run, inks);
  const scene = useComputed(() => {
    const wrong = mapPalette.value.goal;
    const misses = standing.value.misses.map((cell) => ({ ...outline(cell, wrong), fill: faded(wrong, 0.15) }));
    const { ink } = mapPalette.value;
    const asked = question?.cell ? [{ ...outline(question.cell, ink), fill: faded(ink, 0.08) }] : [];
    return { ...searched.value, shapes: [...searched.value.shapes, ...misses, ...asked] };
  });
  const stage = useRef<HTMLDivElement>(null);
  const cell = cursor.value && stage.current?.contains(cursor.value.canvas) ? cursor.value.cell : null;
  const { colors, own } = inks.value;
  const [detail, lines = []] = [run.frame.value?.report.detail, run.frame.value?.picture.lines];
  const search = detail?.kind === "search" ? detail : undefined;
  const draws = (wanted: string): boolean => lines.some(({ role }) => role === wanted);
  const searchKeys: Key[] = [
    { label: "Open", color: colors.open, look: "fill" },
    { label: search?.tree_search ? "Expanded" : "Closed", color: closedColor(own), look: "fill" },
    ...(search && search.reopened !== null ? reopenedKeys(inks.value) : []),
    { label: "Last expanded", color: own, look: "fill" },
  ];
  const endKeys: Key[] = [
    { label: "Start", color: colors.start, look: "dot" },
    { label: "Goal", color: colors.goal, look: "dot" },
  ];
  const keys: (Key | false | undefined)[] = [
    // A question about the whole run never gets past its start.
    ...(isSearch(method) ? searchKeys.slice(0, question && step === 0 ? 1 : undefined) : []),
    ...(question ? endKeys.slice(0, seeksGoal(method, scenario.settings) ? 2 : 1) : []),
    !isSearch(method) && draws("route") && { label: "Best so far", color: own, look: "line" },
    draws("population") && { label: "Population", color: faded(own, 0.4), look: "line" },
    !question && { label: "Wrong answer", color: colors.goal, look: "ring" },
    question?.cell && { label: `Asked about: ${cellText(question.cell)}`, color: colors.ink, look: "ring" },
  ];
  const remarks = [
    isSearch(method) && `${count(step, cellWord())} expanded so far`,
    ...(hide ? rulesOf(scenario, side) : []),
  ];
  // A large map has no numbers along its edges.
  const pointed = question && !map.value.graph && !isNumbered(map.value) && hovered.value;
  return (
    <section class="card pane" aria-label={question ? "Question pane" : "Prediction pane"} aria-busy={run.busy.value}>
      <h2>
        {METHODS[method].name} <small>{remarks.filter(Boolean).join(" · ")}</small>
      </h2>
      <div ref={stage} class="stage" style={{ "--shape": aspectOf(map.value) }}>
        <MapCanvas
          run={run}
          label={question ? "Map of the question" : `Map: choose the next ${cellWord()}`}
          scene={scene}
          animation={animation}
        />
      </div>
      <p class={cell ? "cursor-card" : "unseen"}>
        <b aria-live="polite">{cell && spoken(cell)}</b>
        <span>{cell && question?.takesCells !== false && " · Enter chooses it"}</span>
      </p>
      <footer>
        <MapLegend keys={keys.filter((key) => typeof key === "object")} />
        {pointed && <small>{cellText(pointed)}</small>}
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
