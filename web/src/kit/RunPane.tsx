import { computed, type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Animation, CursorHint, MapCanvas } from "../canvas/MapCanvas";
import { map } from "../document/document";
import { aspectOf } from "../document/geometry";
import type { Key, Scene } from "../render/scene";
import { setPaneInUse } from "../runs/chase";
import { playing, seek, stepOf } from "../runs/playback";
import { PANE_NAMES, type PaneSide, type Run } from "../runs/runs";
import { number } from "./format";
import { MapLegend } from "./Legend";
import { Picker, type Picks } from "./Picker";
import { panesByRun } from "./panes";
import { PanelButton, SidePanel } from "./SidePanel";
import { useSteadyHeight } from "./steadyHeight";

export type Figure = [value: string, label: string];

/** What a pane says about its frame. */
export interface Summary {
  keys: Key[];
  figures: Figure[];
  remark?: string;
}

interface Props {
  run: Run;
  side: PaneSide;
  title: string;
  /** What else the title could name. */
  picks(): Picks;
  subtitle: string;
  color: string;
  /** What one step is called. */
  unit: string;
  scene: ReadonlySignal<Scene>;
  animation: ReadonlySignal<Animation | null>;
  summary: ReadonlySignal<Summary>;
  options: ComponentChildren;
  /** Shown at the end of the heading. */
  buttons?: ComponentChildren;
  /** Shown at the foot, before the legend. */
  links?: ComponentChildren;
  /** Shown beside the pane, or under it if there are two. */
  card?: ComponentChildren;
  /** Shown under the figures. */
  children?: ComponentChildren;
}

function Timeline({ run, unit }: Pick<Props, "run" | "unit">) {
  const length = run.frame.value?.report.length ?? 0;
  const step = Math.min(stepOf(run), length);
  const text = `${unit} ${number(step)} of ${number(length)}`;
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={text}
        min={0}
        max={length}
        value={step}
        style={{ "--done": `${(100 * step) / (length || 1)}%` }}
        onInput={({ currentTarget }) => seek(run, currentTarget.valueAsNumber)}
      />
      <span style={{ minWidth: `${unit.length + 2 * number(length).length + 1}ch` }}>{text}</span>
    </div>
  );
}

function PaneLegend({ summary }: Pick<Props, "summary">) {
  return <MapLegend keys={summary.value.keys} />;
}

function Readout({ run, unit, summary }: Pick<Props, "run" | "unit" | "summary">) {
  const { figures, remark } = summary.value;
  const report = run.frame.value?.report;
  return (
    // Figures that change many times a second would flood a screen reader.
    <div class="readout" role="status" aria-live={playing.value ? "off" : "polite"} aria-busy={run.busy.value}>
      {report && <span class="unseen">{`${unit} ${report.step} of ${report.length}. `}</span>}
      {figures.map(([value, label], place) => (
        <p key={place} class="figure">
          <b>{value}</b> <span>{label}</span>{" "}
        </p>
      ))}
      <p class={run.error.value ? "remark problem" : "remark"}>{remark}</p>
    </div>
  );
}

const MILLISECONDS_UNREMARKED = 400;

/** Only slow work gets the label: adding it for each frame of a drag would lay the page out twice a frame. */
function Working({ run }: { run: Run }) {
  const waiting = useComputed(
    () => run.busy.value && (run.progress.value !== null || !(playing.value && run.frame.value)),
  );
  const slow = useSignal(false);
  useSignalEffect(() => {
    slow.value = false;
    if (!waiting.value) return;
    const timer = setTimeout(() => (slow.value = true), MILLISECONDS_UNREMARKED);
    return () => clearTimeout(timer);
  });
  if (!slow.value) return null;
  const progress = run.progress.value;
  return progress ? (
    <label class="working">
      Finding the legs <progress value={progress.done} max={progress.total} />
    </label>
  ) : (
    <span class="working">Working…</span>
  );
}

export function RunPane(props: Props) {
  const { run, side, title, subtitle, color, unit, scene, animation, summary: own } = props;
  // Part of the summary, so that an exported picture says it too.
  const summary = useMemo(
    () =>
      computed((): Summary => {
        const remarks = [run.frame.value && run.ignored.value, own.value.remark];
        return { ...own.value, remark: run.error.value ?? remarks.filter(Boolean).join(" ") };
      }),
    [run, own],
  );
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stage.current)
      panesByRun.set(run, { run, title, subtitle, unit, scene, animation, summary, stage: stage.current });
  }, [run, title, subtitle, unit, scene, animation, summary]);
  const [use, caption] = [(): void => setPaneInUse(run), useSteadyHeight()];
  return (
    <>
      <div class="pane-column">
        <section class="card pane" aria-label={PANE_NAMES[side]} style={{ "--own": color }}>
          <header>
            <Picker title={title} hint="Choose what this pane runs" picks={props.picks} />
            <small title={subtitle}>{subtitle}</small>
            <div class="pane-buttons">
              <PanelButton panel={side}>Options</PanelButton>
              {props.buttons}
            </div>
          </header>
          <div
            ref={stage}
            class="stage"
            style={{ "--shape": aspectOf(map.value) }}
            onPointerDownCapture={use}
            onFocusCapture={use}
          >
            <MapCanvas run={run} label={`Map: ${title}`} scene={scene} animation={animation} />
            <Working key={run.side} run={run} />
          </div>
          <CursorHint stage={stage} />
          <Timeline run={run} unit={unit} />
          <div ref={caption} class="caption">
            <div class="words">
              <Readout run={run} unit={unit} summary={summary} />
              {props.children}
            </div>
            <footer>
              <div class="links">{props.links}</div>
              <PaneLegend summary={summary} />
            </footer>
          </div>
        </section>
        {props.card && <div class="beside">{props.card}</div>}
      </div>
      <SidePanel panel={side} name={`Options, ${side}`} title={title} color={color}>
        {props.options}
      </SidePanel>
    </>
  );
}
