// Runs every algorithm on the document. A race goes on whether or not its card is on screen.

import { computed, effect } from "@preact/signals";
import type { Family } from "#solver";
import { map, onScreen, settings } from "../document/document";
import { documentJob, type Revision, sameRevision } from "../document/revision";
import { changeSettings } from "../editing/actions";
import { Crash, newEngine } from "../engine/client";
import { METHODS, ROUTE_METHODS } from "../engine/methods";
import { complete, type Finish, type Settings } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { openCard } from "../runs/paneLayout";
import { showError } from "../ui/notices";
import { createState } from "../util/createState";

export const ENTRANTS = choicesOf(ROUTE_METHODS).map(([method]) => method);

/** A worker of its own, so that a slow algorithm holds up no pane and can be stopped. */
const worker = newEngine();
const [finishes, setFinishes] = createState<Finish[]>([]);
const [racing, setRacing] = createState(false);
/** The revision that was raced, and those that only show one of its rows in a pane. */
const [raced, setRaced] = createState<Revision[]>([]);

export { finishes, raced, racing };

export const outdated = computed(() => {
  if (raced.value.length === 0) return false;
  const { revision } = documentJob({ map: map.value, settings: settings.value });
  return !raced.value.some((other) => sameRevision(other, revision));
});

export function stop(): void {
  if (racing.peek()) worker.stop();
  setRacing(false);
}

effect(() => {
  if (outdated.value) stop();
});

export async function race(): Promise<void> {
  const { scenario, revision } = documentJob(onScreen());
  setFinishes([]);
  setRaced([revision]);
  setRacing(true);
  try {
    await worker.call("load", scenario);
    for (const method of ENTRANTS) {
      const finish = await worker.call("race", scenario.settings, method);
      setFinishes([...finishes.peek(), finish]);
    }
  } catch (error) {
    if (error instanceof Crash && error.message === "stopped") return;
    showError(error);
  }
  setRacing(false);
}

/** The pane whose options a race gives to every method of a family. */
const paneOf = (all: Settings, family: Family) =>
  (["left", "right"] as const).find((side) => METHODS[all[side].method].family === family);

/** Shows a row with the options that it ran with, in a pane that gave no others, so the race still stands. */
export function showInPane(finish: Finish): Promise<void> {
  const [{ family }, pane] = [METHODS[finish.method], complete(finish.pane)];
  return changeSettings((draft) => {
    const spare = paneOf(draft, family === "search" ? "genetic" : "search") === "right" ? "left" : "right";
    const side = paneOf(draft, family) ?? spare;
    openCard(side, "race");
    Object.assign(draft[side], {
      method: finish.method,
      ...(family === "search" ? { search: pane.search } : { genetic: pane.genetic }),
    });
    if (!outdated.peek()) setRaced([...raced.peek(), documentJob({ map: map.peek(), settings: draft }).revision]);
  });
}
