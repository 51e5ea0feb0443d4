import { useEffect } from "preact/hooks";
import { edition, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { enqueue } from "../engine/taskQueue";
import type { ExperimentName } from "../engine/types";
import { isGraph } from "../graph/names";
import { choicesOf } from "../kit/fields";
import { count, number } from "../kit/format";
import { Picker, type Picks } from "../kit/Picker";
import { PanelButton, SidePanel } from "../kit/SidePanel";
import { setSettingsPanel } from "../runs/paneLayout";
import { showError } from "../ui/notices";
import { ExperimentSettings } from "./ExperimentSettings";
import { ResultCharts } from "./ResultCharts";
import { ResultTable } from "./ResultTable";
import { cancel, catchUp, exportRuns, exportTable, outdated, type Results, refusal, results, start } from "./runner";
import { SweptMap } from "./SweptMap";
import "./experiments.css";

const [GENETIC, OURS] = ["Appolinario and Pereira, 2007", "Beyond the papers"];

const EXPERIMENTS: Record<ExperimentName, { name: string; hint: string; group: string }> = {
  table1: { name: "Table 1", hint: "How often the GA arrives, at twelve settings.", group: GENETIC },
  obstacles: { name: "10, 18 and 34 obstacles", hint: "The GA on the maps of three figures.", group: GENETIC },
  table2: { name: "Table 2", hint: "The GA against best-first search.", group: GENETIC },
  figure14: { name: "Figure 14", hint: "Both routes on one map.", group: GENETIC },
  distances: { name: "Three distances", hint: "How fitness should measure nearness.", group: GENETIC },
  cuts: { name: "Three cuts", hint: "Where parents should be crossed.", group: GENETIC },
  chase: { name: "Capture rates", hint: "Whether A-Constellation's teamwork pays.", group: OURS },
  ablation: { name: "Which part does the work?", hint: "GAs with one operator switched off.", group: OURS },
  tours: { name: "Tours: which crossover wins?", hint: "Three crossovers, beside the baselines.", group: OURS },
  "tour-ablation": {
    name: "Tours: which part does the work?",
    hint: "The GA for tours, with one operator switched off.",
    group: OURS,
  },
  sweep: { name: "Your own sweep", hint: "Vary any options, on any map.", group: OURS },
};

const STATES = { running: "Running", finished: "Finished", cancelled: "Cancelled" };

async function choose(name: ExperimentName): Promise<void> {
  await changeSettings((draft) => {
    draft.experiment.name = name;
  });
  if (name === "sweep") setSettingsPanel("experiment");
  start();
}

function picks(): Picks {
  const inGroup = (group: string) =>
    choicesOf(EXPERIMENTS)
      .filter(([name]) => EXPERIMENTS[name].group === group)
      .map(([name, title]) => ({
        title,
        hint: EXPERIMENTS[name].hint,
        chosen: settings.value.experiment.name === name,
        choose: () => choose(name),
      }));
  return { [GENETIC]: inGroup(GENETIC), [OURS]: inGroup(OURS) };
}

function Report(report: Results) {
  const { table, trials, planned, state, milliseconds, swept } = report;
  const progress = `${number(trials.length)} of ${count(planned, "run")} in ${number(milliseconds / 1000)} s`;
  return (
    <>
      <section class="card" aria-label="Results">
        <header>
          <h2>{table.title}</h2>
          {state === "running" && <progress aria-label="Progress" value={trials.length} max={planned} />}
          <span class="hint" role="status" aria-live={state === "running" ? "off" : "polite"}>
            {outdated.value
              ? "Out of date: the map or the settings have changed. Press Run."
              : `${STATES[state]}: ${progress}`}
          </span>
          <button type="button" onClick={state === "running" ? cancel : () => exportTable(report).catch(showError)}>
            {state === "running" ? "Cancel" : "Export CSV"}
          </button>
          {state !== "running" && (
            <button
              type="button"
              title="A CSV file with a row for each run"
              onClick={() => exportRuns(report).catch(showError)}
            >
              Export runs
            </button>
          )}
        </header>
        {swept && <SweptMap {...swept} />}
        <ResultTable {...report} />
        <ul class="notes">
          <li>Under each mean is its 95% interval. Click a row's runs to open one of them.</li>
          {table.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </section>
      <ResultCharts {...report} />
    </>
  );
}

/** Some methods cannot be swept on a graph. */
function GridOffer() {
  const { name, sweep } = settings.value.experiment;
  if (!isGraph.value || name !== "sweep" || sweep.maps !== "current") return null;
  const sweepGrids = (): Promise<void> =>
    changeSettings((draft) => {
      draft.experiment.sweep.maps = "generated";
    }).then(start, showError);
  return (
    <p>
      The current map is a graph, and some methods need a grid.{" "}
      <button type="button" class="link" onClick={sweepGrids}>
        Sweep generated grids
      </button>
    </p>
  );
}

export function ExperimentsView() {
  // A link reproduces its experiment; coming back from one of its runs keeps the results.
  useEffect(catchUp, [edition.value]);
  const { name, hint, group } = EXPERIMENTS[settings.value.experiment.name];
  return (
    <div class="experiment">
      <div class="report">
        <section class="card" aria-label="Experiments">
          <header>
            <Picker title={name} hint="Choose an experiment" picks={picks} />
            <small>{group === GENETIC ? `${hint} A rerun of ${group}.` : hint}</small>
            <PanelButton panel="experiment">Options</PanelButton>
            <button type="button" class="primary" onClick={() => enqueue(async () => start())}>
              Run
            </button>
          </header>
          {refusal.value && (
            <p class="problem" role="alert">
              {refusal.value}
            </p>
          )}
          {refusal.value && <GridOffer />}
        </section>
        {results.value && <Report {...results.value} />}
      </div>
      <SidePanel panel="experiment" name="Options" title={name}>
        <ExperimentSettings />
      </SidePanel>
    </div>
  );
}
