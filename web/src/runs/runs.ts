import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { predicting, settings, view } from "../document/document";
import { usesHeuristic } from "../engine/methods";
import type { Cell, Focus, Frame, Progress, Settings, Side } from "../engine/types";
import { isGraph } from "../graph/names";
import { createState } from "../util/createState";

/** The step that stands for the end of a run, however long an edit makes it. */
export const END = 2 ** 32 - 1;

export type PaneSide = "left" | "right";

export const PANE_NAMES: Record<PaneSide, string> = { left: "Left pane", right: "Right pane" };

/** A frame as it stood at some line of the code, and the cell that the line is about. */
export interface Moment {
  frame: Frame;
  cell: Cell | null;
}

/** While the code is beside a run, takes its frame back to the line that is lit. */
type Rewind = (frame: Frame) => Moment;

/** One pane's run, as the page knows it. */
export interface Run {
  side: Side;
  /** The step wanted. The frame follows as fast as the worker can. */
  target: ReadonlySignal<number>;
  focus: ReadonlySignal<Focus>;
  frame: ReadonlySignal<Frame | null>;
  /** The rank of the individual that is chosen. */
  chosen: ReadonlySignal<number | null>;
  /** What the pane draws. */
  shown: ReadonlySignal<Moment | null>;
  error: ReadonlySignal<string | null>;
  /** A sentence on the options that the frame takes no account of. */
  ignored: ReadonlySignal<string | null>;
  /** Whether the frame on screen is behind what was asked for. */
  busy: ReadonlySignal<boolean>;
  /** How far the search for a tour's legs has come, while the run waits for it. */
  progress: ReadonlySignal<Progress | null>;
  goTo(step: number): void;
  /** Changes what the run's frames are asked to hold. */
  refocus(change: Focus): void;
  /** Takes the core's answer. What it leaves out is cleared. */
  receive(answer: { frame?: Frame; error?: string; ignored?: string | null }): void;
  setBusy(busy: boolean): void;
  setProgress(progress: Progress | null): void;
  setRewind(rewind: Rewind | null): void;
}

export function newRun(side: Side): Run {
  const [target, goTo] = createState(0);
  const [focus, setFocus] = createState<Focus>({
    window: { area: { x: 0, y: 0, width: 128, height: 128 }, stride: 1 },
  });
  const [answer, receive] = createState<Parameters<Run["receive"]>[0]>({});
  const [rewind, setRewind] = createState<Rewind | null>(null);
  const [busy, setBusy] = createState(true);
  const [progress, setProgress] = createState<Progress | null>(null);
  const frame = computed(() => answer.value.frame ?? null);
  return {
    side,
    target,
    focus,
    frame,
    chosen: computed(() => {
      const detail = focus.value.along_front == null ? null : frame.value?.report.detail;
      return detail?.kind === "tradeoff" ? detail.shown : (focus.value.individual ?? null);
    }),
    shown: computed(() => frame.value && (rewind.value?.(frame.value) ?? { frame: frame.value, cell: null })),
    error: computed(() => answer.value.error ?? null),
    ignored: computed(() => answer.value.ignored ?? null),
    busy,
    progress,
    goTo,
    refocus(change) {
      const next = { ...focus.peek(), ...("individual" in change && { along_front: null }), ...change };
      if (JSON.stringify(next) !== JSON.stringify(focus.peek())) setFocus(next);
    },
    receive,
    setBusy,
    setProgress,
    setRewind,
  };
}

export const runs: Record<Side, Run> = {
  left: newRun("left"),
  right: newRun("right"),
  tactic: newRun("tactic"),
  rival: newRun("rival"),
  terrain: newRun("terrain"),
};

/** The runs in the view that is showing. */
export const activeRuns = computed((): Run[] => {
  if (predicting.value) return [];
  if (view.value === "compare") return [runs.left, runs.right];
  // The other views need a grid.
  if (isGraph.value) return [];
  if (view.value === "terrain") return [settings.value.terrain.tactic ? runs.tactic : runs.terrain];
  if (view.value !== "tactics") return [];
  const { behaviour, chase } = settings.value.tactics;
  return behaviour === "chase" && chase.rival ? [runs.tactic, runs.rival] : [runs.tactic];
});

/** Whether a run's cells have an h and an f worth showing. Outside Compare, every search is A*. */
export const hasHeuristic = ({ side }: Run): boolean =>
  (side !== "left" && side !== "right") || usesHeuristic(settings.value[side].method);

/** How far along a front of two or more a route lies, from 0 to 1; `null` if it is not on it. */
export const alongFront = (front: number[], rank: number): number | null =>
  front.length > 1 && front.includes(rank) ? front.indexOf(rank) / (front.length - 1) : null;

/** Ranks mean nothing from one front to the next, so a choice that lies on a front is held by its place along it. */
export function holdPlaceOnFront(run: Run): void {
  const [{ individual, along_front }, detail] = [run.focus.peek(), run.frame.peek()?.report.detail];
  if (individual == null || along_front != null || detail?.kind !== "tradeoff") return;
  run.refocus({ along_front: alongFront(detail.front, individual) });
}

/** The settings with the steps now showing and the individuals now chosen, as a link or a file holds them. */
export function settingsWithPosition(): Settings {
  const position = { ...settings.value.position };
  for (const { side, target } of Object.values(runs)) position[side] = target.value;
  return { ...settings.value, position, chosen: { left: runs.left.chosen.value, right: runs.right.chosen.value } };
}

/** Puts each run where a scenario says, and drops what it showed of the last one. */
export function placeRuns({ position, chosen }: Settings): void {
  batch(() => {
    for (const run of Object.values(runs)) {
      const individual = run.side === "left" || run.side === "right" ? chosen[run.side] : null;
      run.refocus({ individual, first_gene: null, expansions: null, pointed: null });
      run.goTo(position[run.side]);
      run.receive({});
    }
  });
}
