// A chase is a timeline: what the user does applies from the tick on screen, and the past stays as it was.

import { batch, computed } from "@preact/signals";
import { cellsOf, onMap, sameCell } from "../document/cells";
import { hasTimeline, map, settings } from "../document/document";
import { edit } from "../document/edit";
import { changesAfter, mapAt, record } from "../document/timeline";
import type { UndoPolicy } from "../document/undo";
import type { Cell, CellEdit, MapData, Order, Role, Settings } from "../engine/types";
import { createState } from "../util/createState";
import { playing, seeks, stepOf } from "./playback";
import { activeRuns, END, type Run } from "./runs";

/** The pane that was last pressed or focused. Two chases can be paused at different ticks. */
export const [paneInUse, setPaneInUse] = createState<Run | null>(null);

const tickOf = (run: Run): number => (stepOf(run) === END ? 0 : stepOf(run));

/** The tick that edits apply from. Outside a chase they apply to all of its ticks. */
export const tickInUse = computed((): number => {
  if (!hasTimeline.value) return 0;
  const inUse = activeRuns.value.find((run) => run === paneInUse.value && !playing.value);
  return inUse ? tickOf(inUse) : Math.max(...activeRuns.value.map(tickOf));
});

const changesToCome = computed(() =>
  hasTimeline.value ? changesAfter(tickInUse.value, settings.value.tactics.chase) : 0,
);

/** The map as the tools see it. */
export const shownMap = computed(
  (): MapData => (changesToCome.value ? mapAt(tickInUse.peek(), map.value, settings.value.tactics.chase) : map.value),
);

export const positionsOf = (...roles: Role[]): Cell[] =>
  activeRuns
    .peek()
    .flatMap((run) => run.frame.peek()?.picture.lines ?? [])
    .flatMap(({ role, cells }) => (roles.includes(role) ? cellsOf(cells).slice(-1) : []));

/** Holds each run at the tick in use, which "the end" would not do once the chase changes. */
export function editAtTick(undo: UndoPolicy, recipe: (tactics: Settings["tactics"], tick: number) => void): void {
  const now = tickInUse.peek();
  batch(() => {
    if (hasTimeline.peek()) for (const run of activeRuns.peek()) run.goTo(now);
    edit({ settings: (draft) => recipe(draft.tactics, now), undo });
  });
}

/** Notes cells that have just changed. */
export function recordEdit(edits: CellEdit[], undo: UndoPolicy): void {
  const { wall_changes, ground_changes } = settings.peek().tactics.chase;
  const recorded = hasTimeline.peek() || wall_changes.length + ground_changes.length > 0;
  if (edits.length > 0 && recorded) editAtTick(undo, ({ chase }, now) => record(chase, now, edits));
}

/** An order takes the place of all that were still to come. */
function giveOrder(order: Pick<Required<Order>, "to" | "heading">, undo: UndoPolicy, delay = 0): void {
  editAtTick(undo, ({ chase }, now) => {
    chase.orders = [...chase.orders.filter(({ tick }) => tick < now + delay), { ...order, tick: now + delay }];
  });
}

export function sendEvader(to: Cell, undo: UndoPolicy): void {
  const last = settings.peek().tactics.chase.orders.at(-1);
  if (!onMap(map.peek(), to) || (last && !last.heading && last.tick <= tickInUse.peek() && sameCell(last.to, to)))
    return;
  giveOrder({ to, heading: null }, undo);
}

/** The last turn by key while playing, and the stretch of play that it was in. */
let lastTurn = { tick: -1, seeks: -1 };

/** The evader runs that way until something stops it. While paused, a key also plays one tick. */
export function steerEvader(heading: Cell): void {
  const [now, last] = [tickInUse.peek(), settings.peek().tactics.chase.orders.at(-1)];
  const ownTurn = playing.peek() && lastTurn.seeks === seeks.peek() && lastTurn.tick === last?.tick;
  if (ownTurn && sameCell(last?.heading, heading)) return;
  // Two turns within one tick are played one after the other.
  const delay = ownTurn && lastTurn.tick >= now ? 1 : 0;
  giveOrder({ to: [0, 0], heading }, "step", delay);
  if (playing.peek()) lastTurn = { tick: now + delay, seeks: seeks.peek() };
  // The order may have saved an evader that was caught, so the run's old length says nothing.
  else for (const run of activeRuns.peek()) run.goTo(now + 1);
}
