import init, { Experiment, type Trial } from "#wasm";
import { serve } from "./protocol";
import { complete, type Scenario } from "./types";

let experiment: Experiment | undefined;

function planned(): Experiment {
  if (!experiment) throw new Error("no experiment is planned");
  return experiment;
}

const commands = {
  planExperiment(scenario: Scenario): number {
    const next = new Experiment(scenario);
    experiment?.free();
    experiment = next;
    return next.length;
  },
  runTrials: (first: number, count: number) =>
    Array.from({ length: count }, (_, offset) => planned().run(first + offset)),
  tabulate: (trials: Trial[]) => planned().table(trials),
  tableAsCsv: (trials: Trial[]) => planned().csv(trials),
  runsAsCsv: (trials: Trial[]) => planned().runsCsv(trials),
  curvesAsCsv: (trials: Trial[]) => planned().curvesCsv(trials),
  trialScenario: (index: number) => complete(planned().scenario(index)),
};

export type ExperimentCommands = typeof commands;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => serve(commands, init({ module_or_path: data }));
