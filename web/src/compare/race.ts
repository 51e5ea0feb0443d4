// Runs every algorithm on the document. A race goes on whether or not its card is on screen.
import { computed, effect, signal } from "@preact/signals";
import type { Family } from "#solver";
import { map, onScreen, settings } from "../document/document";
import { documentJob, type Revision, sameRevision } from "../document/revision";
import { changeSettings } from "../editing/actions";
import { Crash, newEngine } from "../engine/client";
import { METHODS, ROUTE_METHODS } from "../engine/methods";
import { complete, type Finish, type Settings } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { showError } from "../ui/notices";

export const ENTRANTS = choicesOf(ROUTE_METHODS).map(([method]) => method);

/** A worker of its own, so that a slow algorithm holds up no pane and can be stopped. */
const worker = newEngine();
export const finishes = signal<Finish[]>([]);
export const racing = signal(false);
/** The revision that was raced, and those that only show one of its rows in a pane. */
export const raced = signal<Revision[]>([]);

export const outdated = computed(() => {
  if (raced.value.length === 0) return false;
  const { revision } = documentJob({ map: map.value, settings: settings.value });
  return !raced.value.some((other) => sameRevision(other, revision));
});

export function stop(): void {
  if (racing.peek()) worker.stop();
  racing.value = false;
}

effect(() => {
  if (outdated.value) stop();
});

export async function race(): Promise<void> {
  const { scenario, revision } = documentJob(onScreen());
  [finishes.value, raced.value, racing.value] = [[], [revision], true];
  try {
    await worker.call("load", scenario);
    for (const method of ENTRANTS) {
      const finish = await worker.call("race", scenario.settings, method);
      finishes.value = [...finishes.peek(), finish];
    }
  } catch (error) {
    if (error instanceof Crash && error.message === "stopped") return;
    showError(error);
  }
  racing.value = false;
}

/** The pane whose options a race gives to every method of a family. */
const paneOf = (all: Settings, family: Family) =>
  (["left", "right"] as const).find((side) => METHODS[all[side].method].family === family);

/** Shows a row with the options that it ran with, in a pane that gave no others, so the race still stands. */
export function showInPane(finish: Finish): Promise<void> {
  const [{ family }, pane] = [METHODS[finish.method], complete(finish.pane)];
  return changeSettings((draft) => {
    const spare = paneOf(draft, family === "search" ? "genetic" : "search") === "right" ? "left" : "right";
    Object.assign(draft[paneOf(draft, family) ?? spare], {
      method: finish.method,
      ...(family === "search" ? { search: pane.search } : { genetic: pane.genetic }),
    });
    if (!outdated.peek()) raced.value = [...raced.peek(), documentJob({ map: map.peek(), settings: draft }).revision];
  });
}
