// Runs an experiment's trials on a pool of workers, and streams them into a table.

import { computed } from "@preact/signals";
import { map, onScreen, openDocument, settings } from "../document/document";
import { experimentJob, type Job, type Revision, readsDocument, sameRevision } from "../document/revision";
import { Client, Crash, engine, withModule } from "../engine/client";
import type { ExperimentCommands } from "../engine/experiment-worker";
import type { Frame, Scenario, Table, Trial } from "../engine/types";
import { download } from "../storage/files";
import { openScenario } from "../storage/navigation";
import { sentence } from "../ui/notices";
import { createState } from "../util/createState";

export interface Results {
  revision: Revision;
  table: Table;
  trials: Trial[];
  planned: number;
  state: "running" | "finished" | "cancelled";
  milliseconds: number;
  /** One run's map with both its routes, where the experiment is about that. */
  overlay?: { scenario: Scenario; frames: Frame[] };
  /** If the experiment reads the document: the first run's scenario, and what its map is called. */
  swept?: { scenario: Scenario; name: string; generated: boolean };
}

interface Request extends Job {
  /** It is `null` if the experiment brings its own maps. */
  mapName: string | null;
}

const [results, setResults] = createState<Results | null>(null);
const [refusal, setRefusal] = createState<string | null>(null);

export { refusal, results };

const revisionNow = computed(() => experimentJob({ map: map.value, settings: settings.value }).revision);

/** Whether the results are of another map or other settings than those on screen. */
export const outdated = computed(() => !!results.value && !sameRevision(results.value.revision, revisionNow.value));

/** Trials are handed out in batches of about this long, so that rows stream and little is lost to a cancel. */
const BATCH_MILLISECONDS = 60;

const recruit = () =>
  new Client<ExperimentCommands>(() =>
    withModule(new Worker(new URL("../engine/experiment-worker.ts", import.meta.url), { type: "module" })),
  );

/** Holds the plan and makes the tables, so that it is never busy with a trial or lost to a cancel. */
const clerk = recruit();
const pool = Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, 8) }, recruit);
/** The experiment that was asked for last, until it ends or is cancelled. */
let wanted: Request | null = null;
let underWay: Promise<void> | undefined;
let poolIsBusy = false;

export function cancel(): void {
  wanted = null;
  if (poolIsBusy) for (const worker of pool) worker.stop();
}

async function work(
  worker: Client<ExperimentCommands>,
  scenario: Scenario,
  claim: (count: number) => [number, number],
  trials: Trial[],
): Promise<void> {
  await worker.call("planExperiment", scenario);
  for (let size = 1; ; ) {
    const [[first, count], began] = [claim(size), performance.now()];
    if (count === 0) return;
    trials.push(...(await worker.call("runTrials", first, count)));
    size = performance.now() - began < BATCH_MILLISECONDS ? Math.min(size * 2, 64) : Math.ceil(size / 2);
  }
}

async function overlayOf(scenario: Scenario): Promise<Results["overlay"]> {
  if (scenario.settings.experiment.name !== "figure14") return undefined;
  const first = await clerk.call("trialScenario", 0);
  return { scenario: first, frames: await engine.call("finalFrames", first, ["left", "right"]) };
}

async function sweptMap({ scenario, mapName }: Request): Promise<Results["swept"]> {
  if (mapName === null) return undefined;
  const { name, sweep } = scenario.settings.experiment;
  const generated = name === "sweep" && sweep.maps === "generated";
  return { scenario: await clerk.call("trialScenario", 0), name: mapName, generated };
}

async function conduct(order: Request): Promise<void> {
  const { scenario, revision } = order;
  const began = performance.now();
  const planned = await clerk.call("planExperiment", scenario);
  const [trials, overlay]: [Trial[], Results["overlay"]] = [[], await overlayOf(scenario)];
  const swept = await sweptMap(order);
  const report = async (state: Results["state"]): Promise<void> => {
    const [done, milliseconds] = [[...trials], performance.now() - began];
    const table = await clerk.call("tabulate", done);
    setResults({ revision, table, trials: done, planned, state, milliseconds, overlay, swept });
  };
  await report("running");
  if (wanted !== order) return report("cancelled");
  poolIsBusy = true;
  let next = 0;
  const claim = (size: number): [number, number] => {
    const count = Math.min(size, planned - next);
    next += count;
    return [next - count, count];
  };
  const ending = Promise.all(pool.map((worker) => work(worker, scenario, claim, trials))).then(
    () => "finished" as const,
    (error) => {
      if (!(error instanceof Crash && error.message === "stopped")) setRefusal(sentence(error));
      for (const worker of pool) worker.stop();
      return "cancelled" as const;
    },
  );
  for (let state: Results["state"] = "running"; state === "running"; await report(state)) {
    // The table is remade from every trial, so a long sweep is redrawn less often.
    const pause = new Promise<"running">((resolve) => setTimeout(resolve, 200 + trials.length / 20, "running"));
    state = await Promise.race([ending, pause]);
  }
}

/** Runs the experiment in the settings, in place of any other. A refused one leaves the last results. */
export function start(): void {
  const name = settings.peek().title.trim() || openDocument.peek().name;
  const order = { ...experimentJob(onScreen()), mapName: readsDocument(settings.peek()) ? name : null };
  if (wanted && sameRevision(wanted.revision, order.revision)) return;
  cancel();
  wanted = order;
  underWay = Promise.resolve(underWay).then(async () => {
    if (wanted !== order) return;
    setRefusal(null);
    await conduct(order).catch((error) => {
      setRefusal(sentence(error));
    });
    poolIsBusy = false;
    if (wanted === order) wanted = null;
  });
}

/** Starts the experiment unless its results are showing already. */
export function catchUp(): void {
  if (!results.peek() || outdated.peek()) start();
}

export async function openTrial({ index, seed }: Trial): Promise<void> {
  const name = `Run with seed ${seed} of ${results.peek()?.table.title}`;
  openScenario(await clerk.call("trialScenario", index), { source: "visit", name });
}

export async function exportTable({ trials }: Results): Promise<void> {
  download("trilha-experiment.csv", await clerk.call("tableAsCsv", trials), "text/csv");
}

export async function exportRuns({ trials }: Results): Promise<void> {
  download("trilha-runs.csv", await clerk.call("runsAsCsv", trials), "text/csv");
}

export async function exportCurves({ trials }: Results): Promise<void> {
  download("trilha-curves.csv", await clerk.call("curvesAsCsv", trials), "text/csv");
}
