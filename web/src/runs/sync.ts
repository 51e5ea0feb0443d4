// Keeps the worker's copy of the scenario, and each pane's frame, up to date with the page.

import { batch, effect } from "@preact/signals";
import { crop } from "../document/cells";
import { edition, hasTimeline, map, onScreen, settings, takeUnsent } from "../document/document";
import { revertRefused } from "../document/edit";
import { updateSlopeMap } from "../document/slopeMap";
import { Crash, engine } from "../engine/client";
import type { Settings } from "../engine/types";
import { sentence, showError } from "../ui/notices";
import { shownMap, tickInUse } from "./chase";
import { activeRuns, holdPlaceOnFront, type Run } from "./runs";

const SLICE_MILLISECONDS = 12;
/** Longer after an edit: the next one restarts the run, and a drag should still see results. */
const SLICE_AFTER_EDIT_MILLISECONDS = 90;

let sent: { settings?: Settings; restarts?: number; groundToCome?: number } = {};
/** What each run's frame answers. */
const answered = new Map<Run, unknown[]>();
let pumping = false;
let crashesInARow = 0;

/** Sends the worker whatever it lacks, and tells whether there was anything. Later calls see the result. */
export function flush(): boolean {
  const [scenario, unsent] = [onScreen(), takeUnsent()];
  const [now, area] = [scenario.settings, unsent.area];
  const calls: Promise<void>[] = [];
  const whole = unsent.whole || sent.restarts !== engine.restarts;
  if (whole) {
    calls.push(engine.call("load", scenario));
  } else {
    if (area) calls.push(engine.call("edit", area.x, area.y, crop(map.peek(), area)));
    if (sent.settings !== now) calls.push(engine.call("configure", now));
  }
  Promise.all(calls).catch((error) => error instanceof Crash || revertRefused(scenario));
  const profile = (all?: Settings): string => JSON.stringify(all?.terrain.profiles[all.terrain.profile]);
  const tick = hasTimeline.peek() ? tickInUse.peek() : undefined;
  const groundToCome = now.tactics.chase.ground_changes.filter((change) => change.tick > (tick ?? Infinity)).length;
  const renewAll = whole || profile(now) !== profile(sent.settings) || groundToCome !== sent.groundToCome;
  if (renewAll || area) calls.push(updateSlopeMap(shownMap.peek(), now, renewAll ? null : area, tick));
  Promise.all(calls).catch((error) => error instanceof Crash || showError(error));
  sent = { settings: now, restarts: engine.restarts, groundToCome };
  return calls.length > 0;
}

const question = (run: Run): unknown[] => [map.value, settings.value, run.target.value, run.focus.value];

const isBehind = (run: Run): boolean => question(run).some((part, index) => part !== answered.get(run)?.[index]);

async function fetchFrames(behind: Run[]): Promise<void> {
  const slice = flush() ? SLICE_AFTER_EDIT_MILLISECONDS : SLICE_MILLISECONDS;
  const [asked, askedOf] = [behind.map(question), edition.peek()];
  const requests = behind.map(({ side, target, focus }) => ({ side, step: target.peek(), focus: focus.peek() }));
  const replies = await engine.call("frames", requests, slice);
  if (askedOf !== edition.peek()) return;
  batch(() => {
    behind.forEach((run, index) => {
      const { frame, error, ignored, progress = null } = replies[index] ?? {};
      run.setProgress(progress);
      // Finding the legs may take long, and the last frame is of other stops or another map.
      if (progress && run.frame.peek()) run.receive({});
      if (!frame && !error) return;
      answered.set(run, asked[index] ?? []);
      run.receive({ frame, ignored, error: error && sentence(error) });
      if (!isBehind(run)) holdPlaceOnFront(run);
      run.setBusy(isBehind(run));
    });
  });
}

/** One crash is retried on a new worker. A second would only repeat, so the panes say so and wait for a change. */
function recover(error: unknown, behind: Run[]): void {
  if (++crashesInARow < 2) return;
  for (const run of behind) {
    answered.set(run, question(run));
    run.receive({ error: `The engine stopped, and your map is safe. Try smaller settings. ${sentence(error)}` });
    run.setBusy(false);
  }
}

async function pump(): Promise<void> {
  if (pumping) return;
  pumping = true;
  for (;;) {
    const behind = activeRuns.peek().filter(isBehind);
    if (behind.length === 0) break;
    await fetchFrames(behind).catch((error) => recover(error, behind));
  }
  for (const run of activeRuns.peek()) run.setBusy(false);
  crashesInARow = 0;
  pumping = false;
}

export function startSync(): void {
  effect(() => {
    for (const run of activeRuns.value) if (isBehind(run)) run.setBusy(true);
    queueMicrotask(pump);
  });
}
