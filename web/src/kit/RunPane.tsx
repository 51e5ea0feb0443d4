import { computed, type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Animation, CursorHint, MapCanvas } from "../canvas/MapCanvas";
import { map } from "../document/document";
import { withGroundKeys } from "../render/legend";
import type { Key, Scene } from "../render/scene";
import { setPaneInUse } from "../runs/chase";
import { playing, seek, stepOf } from "../runs/playback";
import type { Run } from "../runs/runs";
import { number } from "./format";
import { panesByRun } from "./panes";

export type Figure = [value: string, label: string];

/** What a pane says about its frame. */
export interface Summary {
  keys: Key[];
  figures: Figure[];
  remark?: string;
}

interface Props {
  run: Run;
  name: string;
  title: string;
  subtitle: string;
  color: string;
  /** What one step is called. */
  unit: string;
  scene: ReadonlySignal<Scene>;
  animation: ReadonlySignal<Animation | null>;
  summary: ReadonlySignal<Summary>;
  /** Shown at the end of the timeline. */
  action?: ComponentChildren;
  /** Shown beside the title. */
  buttons?: ComponentChildren;
  /** Shown over the map. */
  children?: ComponentChildren;
}

export function Legend({ keys }: { keys: Key[] }) {
  return (
    <ul class="legend" aria-label="Legend">
      {keys.map(({ label, color, look }) => (
        <li key={label + color}>
          <i class={look} style={{ "--key": color }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

function Timeline({ run, unit, action }: Pick<Props, "run" | "unit" | "action">) {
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
      {action}
    </div>
  );
}

function Readout({ run, unit, summary }: Pick<Props, "run" | "unit" | "summary">) {
  const { keys, figures, remark } = summary.value;
  const report = run.frame.value?.report;
  return (
    <>
      <Legend keys={withGroundKeys(keys)} />
      {/* Figures that change many times a second would flood a screen reader. */}
      <div class="readout" role="status" aria-live={playing.value ? "off" : "polite"} aria-busy={run.busy.value}>
        {report && <span class="unseen">{`${unit} ${report.step} of ${report.length}. `}</span>}
        {figures.map(([value, label], place) => (
          <p key={place} class="figure">
            <b>{value}</b> <span>{label}</span>{" "}
          </p>
        ))}
        <p class={run.error.value ? "remark problem" : "remark"}>{remark}</p>
      </div>
    </>
  );
}

const MILLISECONDS_UNREMARKED = 400;

/** Only slow work gets the label: adding it for each frame of a drag would lay the page out twice a frame. */
function Working({ run }: { run: Run }) {
  const waiting = useComputed(() => run.busy.value && !(playing.value && run.frame.value));
  const slow = useSignal(false);
  useSignalEffect(() => {
    slow.value = false;
    if (!waiting.value) return;
    const timer = setTimeout(() => (slow.value = true), MILLISECONDS_UNREMARKED);
    return () => clearTimeout(timer);
  });
  return slow.value ? <span class="working">Working…</span> : null;
}

export function RunPane({
  run,
  name,
  title,
  subtitle,
  color,
  unit,
  scene,
  animation,
  summary: own,
  action,
  buttons,
  children,
}: Props) {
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
  const use = (): void => setPaneInUse(run);
  return (
    <section class="card pane" aria-label={name} style={{ "--own": color }}>
      <header>
        <h2>
          {title} <small>{subtitle}</small>
        </h2>
        {buttons}
      </header>
      <div
        ref={stage}
        class="stage"
        style={{ "--shape": map.value.width / map.value.height }}
        onPointerDownCapture={use}
        onFocusCapture={use}
      >
        <MapCanvas run={run} label={`Map: ${title}`} scene={scene} animation={animation} />
        <Working key={run.side} run={run} />
        {children}
      </div>
      <CursorHint stage={stage} />
      <Timeline run={run} unit={unit} action={action} />
      <Readout run={run} unit={unit} summary={summary} />
    </section>
  );
}
