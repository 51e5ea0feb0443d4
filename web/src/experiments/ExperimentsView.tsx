import { useEffect } from "preact/hooks";
import { edition, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import type { ExperimentName } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { count, number } from "../kit/format";
import { showError } from "../ui/notices";
import { ResultCharts } from "./ResultCharts";
import { ResultTable } from "./ResultTable";
import { cancel, catchUp, exportTable, outdated, type Results, refusal, results, start } from "./runner";
import { SweptMap } from "./SweptMap";

const EXPERIMENTS: Record<ExperimentName, string> = {
  table1: "Table 1",
  obstacles: "10, 18 and 34 obstacles",
  table2: "Table 2",
  figure14: "Figure 14",
  distances: "Three distances",
  cuts: "Three cuts",
  chase: "Capture rates",
  ablation: "Which part does the work?",
  sweep: "Your own sweep",
};

const STATES = { running: "Running", finished: "Finished", cancelled: "Cancelled" };

function choose(name: ExperimentName): void {
  changeSettings((draft) => {
    draft.experiment.name = name;
  }).then(start, showError);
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

export function ExperimentsView() {
  // A link reproduces its experiment; coming back from one of its runs keeps the results.
  useEffect(catchUp, [edition.value]);
  return (
    <>
      <section class="card" aria-label="Experiments">
        <h2>
          Rerun the paper, or try your own <small>one click each</small>
        </h2>
        <div class="chips">
          {choicesOf(EXPERIMENTS).map(([name, label]) => (
            <button
              key={name}
              type="button"
              aria-pressed={settings.value.experiment.name === name}
              onClick={() => choose(name)}
            >
              {label}
            </button>
          ))}
        </div>
        {refusal.value && (
          <p class="problem" role="alert">
            {refusal.value}
          </p>
        )}
      </section>
      {results.value && <Report {...results.value} />}
    </>
  );
}
