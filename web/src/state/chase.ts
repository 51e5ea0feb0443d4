// What the user does during a chase is recorded by tick, so that its past stays as it was.
import { batch } from "@preact/signals";
import { cellsOf } from "../canvas/scene";
import type { Cell, MapData, Role, Settings } from "../engine/types";
import { indexOf, isOpen, onMap } from "./cells";
import { changed, chasing, hasOwnWork, map, settings } from "./document";
import { playing, stepOf } from "./playback";
import { activeRuns, runs } from "./runs";

const tick = (): number => (runs.tactic.frame.peek() ? Math.max(...activeRuns.peek().map(stepOf)) : 0);

export const standing = (...roles: Role[]): Cell[] =>
  activeRuns
    .peek()
    .flatMap((run) => run.frame.peek()?.picture.lines ?? [])
    .flatMap(({ role, cells }) => (roles.includes(role) ? cellsOf(cells).slice(-1) : []));

/** The map as it was once a tick had been played. */
export function mapAt(step: number, now: MapData, { tactics }: Settings): MapData {
  const later = tactics.chase.wall_changes.filter((change) => change.tick > step && onMap(now, change.cell));
  if (later.length === 0) return now;
  const walls = now.walls.slice();
  for (const { cell, wall } of later.toReversed()) walls[indexOf(now, cell)] = Number(!wall);
  return { ...now, walls };
}

/** Holds each run at the tick that it shows, which "the end" would not do once the chase changes. */
function rewrite(recipe: (chase: Settings["tactics"]["chase"], tick: number) => void): void {
  const now = tick();
  batch(() => {
    if (chasing.peek()) for (const run of activeRuns.peek()) run.target.value = now;
    settings.value = changed((draft) => recipe(draft.tactics.chase, chasing.peek() ? now : 0));
    hasOwnWork.value = true;
  });
}

/** Notes walls that were just built or removed. Changes that lay ahead happen now as well. */
export function recordWalls(changes: { cell: Cell; wall: boolean }[]): void {
  if (changes.length === 0 || (!chasing.peek() && settings.peek().tactics.chase.wall_changes.length === 0)) return;
  rewrite((chase, now) => {
    const all = [...chase.wall_changes, ...changes.map((change) => ({ ...change, tick: now }))];
    chase.wall_changes = now === 0 ? [] : all.map((change) => ({ ...change, tick: Math.min(change.tick, now) }));
  });
}

export function sendEvader(to: Cell): void {
  if (!isOpen(map.peek(), to)) return;
  rewrite((chase, now) => {
    chase.orders = [...chase.orders.filter((order) => order.tick < now), { tick: now, to }];
  });
}

/** While playing, the evader runs on until a wall stops it. While paused, a key is one move and one tick. */
export function steerEvader([across, down]: Cell): void {
  let [to] = standing("evader");
  if (!to) return;
  do {
    const next: Cell = [to[0] + across, to[1] + down];
    if (!isOpen(map.peek(), next)) break;
    to = next;
  } while (playing.peek());
  sendEvader(to);
  if (playing.peek()) return;
  // The order may have saved an evader that was caught, so the run's old length says nothing.

  for (const run of activeRuns.peek()) run.target.value = (settings.peek().tactics.chase.orders.at(-1)?.tick ?? 0) + 1;
}
