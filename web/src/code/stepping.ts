// The finer step: from one line of the code to the next, and over into the run's next step.

import { batch, effect, signal } from "@preact/signals";
import { map, settings } from "../document/document";
import { runsAs } from "../engine/operators";
import type { Frame } from "../engine/types";
import { settled } from "../kit/panes";
import { shownSides } from "../runs/paneLayout";
import { pause, playing, seek, seeks } from "../runs/playback";
import { type Moment, type PaneSide, runs } from "../runs/runs";
import { shownIn, stagesOf } from "../tour/stages";
import { rewound } from "./rewind";
import { type SubStep, subStepsOf } from "./subSteps";

/** A line within a step. It holds only while what it is `of` stays as it was. */
interface Bookmark {
  subStep: number;
  of: unknown[];
}

const bookmarks = { left: signal<Bookmark | null>(null), right: signal<Bookmark | null>(null) };

const situation = (side: PaneSide): unknown[] => [
  map.value,
  settings.value,
  runs[side].target.value,
  runs[side].focus.value.individual,
];

function mark(side: PaneSide, subStep: number): void {
  bookmarks[side].value = { subStep, of: situation(side) };
}

/** The sub-steps of a frame's step, and which is lit: the last, unless the step is being taken line by line. */
export function placeIn(side: PaneSide, { report }: Frame): { subSteps: SubStep[]; lit: number; marked: boolean } {
  const [pane, bookmark, { detail }] = [settings.value[side], bookmarks[side].value, report];
  const subSteps: SubStep[] =
    detail.kind === "tour" ? stagesOf(pane, report, detail) : subStepsOf(runsAs(pane), report);
  const arrived = report.step === Math.min(runs[side].target.value, report.length);
  const marked = bookmark !== null && arrived && situation(side).every((part, index) => part === bookmark.of[index]);
  return { subSteps, lit: Math.min(marked ? bookmark.subStep : Infinity, subSteps.length - 1), marked };
}

export function momentOf(side: PaneSide, frame: Frame): Moment {
  const { subSteps, lit, marked } = placeIn(side, frame);
  if (!marked) return { frame, cell: null };
  return {
    frame: rewound(frame, subSteps.slice(lit + 1)),
    cell: subSteps[lit]?.cell ?? null,
  };
}

// Any other move along the timeline shows whole steps again, even if it ends where the bookmark is.
let turning = false;
effect(() => {
  void [seeks.value, playing.value];
  if (!turning) for (const bookmark of Object.values(bookmarks)) bookmark.value = null;
});

/** Only a child has lines to follow, so the one chosen stays, or else the fittest is. */
async function chooseChild(side: PaneSide, subStep: number): Promise<void> {
  const detail = runs[side].frame.peek()?.report.detail;
  const lab = detail && "lab" in detail && detail.lab;
  const ranked =
    detail?.kind === "tour" ? [shownIn(detail), ...detail.ranking] : lab ? [lab.chosen, ...lab.ranking] : [];
  if (!ranked[0]) return;
  const child = ranked.find((each) => each?.origin.kind === "child");
  batch(() => {
    if (child) runs[side].refocus({ individual: child.rank, first_gene: null });
    mark(side, subStep);
  });
  await settled();
}

async function moveLine(side: PaneSide, by: 1 | -1): Promise<void> {
  const frame = runs[side].frame.peek();
  if (!frame) return;
  const [{ subSteps, lit }, { step, length }] = [placeIn(side, frame), frame.report];
  if (subSteps[lit + by]) {
    mark(side, lit + by);
    return chooseChild(side, lit + by);
  }
  if (step + by < 0 || step + by > length) return;
  const subStep = by > 0 ? 0 : Infinity;
  turning = true;
  batch(() => {
    seek(runs[side], step + by);
    mark(side, subStep);
  });
  turning = false;
  await settled();
  await chooseChild(side, subStep);
}

let moving = Promise.resolve();

/** Presses take turns, since each needs the frame that the last one asked for. */
export function stepLine(by: 1 | -1, sides = shownSides.peek()): void {
  pause();
  moving = moving.then(async () => {
    if (sides.some((side) => runs[side].busy.peek())) await settled();
    await Promise.all(sides.map((side) => moveLine(side, by)));
  });
}

export function hasLineLeft(side: PaneSide, by: 1 | -1): boolean {
  const frame = runs[side].frame.peek();
  if (!frame) return false;
  const [{ subSteps, lit }, { step, length }] = [placeIn(side, frame), frame.report];
  return subSteps[lit + by] !== undefined || (step + by >= 0 && step + by <= length);
}
