import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import type { ConfidenceInterval, Row, Trial } from "../engine/types";
import { count, number, percent } from "../kit/format";
import { showError } from "../ui/notices";
import { openTrial, outdated, type Results } from "./runner";

const MOST_LISTED_TRIALS = 200;

type Format = (value: number) => string;
const plain: Format = (value) => number(value, value < 10 ? 2 : 1);

interface Column {
  title: string;
  format: Format;
  ours(row: Row): ConfidenceInterval | number | null;
  published?(row: Row): number | null;
}

const COLUMNS: Column[] = [
  { title: "Success", format: percent, ours: (row) => row.success, published: (row) => row.published.success },
  { title: "Cost", format: plain, ours: (row) => row.cost, published: (row) => row.published.cost },
  { title: "Optimum", format: plain, ours: (row) => row.optimal },
  { title: "Over it", format: percent, ours: (row) => row.gap },
  { title: "Evaluations", format: (value) => number(value, 0), ours: (row) => row.evaluations },
  { title: "Longest", format: plain, ours: (row) => row.longest, published: (row) => row.published.longest },
  { title: "Time, ms", format: plain, ours: (row) => row.milliseconds, published: (row) => row.published.milliseconds },
];

const OF_ROUTES = ["Optimum", "Over it", "Evaluations"];

function Value({ value, format }: { value: ConfidenceInterval | number | null | undefined; format: Format }) {
  if (value === null || value === undefined) return <td>–</td>;
  if (typeof value === "number") return <td>{format(value)}</td>;
  const { mean, low, high } = value;
  return (
    <td>
      <b>{format(mean)}</b> {low !== null && high !== null && <small>{`${format(low)} to ${format(high)}`}</small>}
    </td>
  );
}

function Trials({ trials }: { trials: Trial[] }) {
  return (
    <div class="chips trials">
      {trials
        .toSorted((a, b) => a.index - b.index)
        .slice(0, MOST_LISTED_TRIALS)
        .map((trial) => (
          <button
            key={trial.index}
            type="button"
            title="Open this run"
            onClick={() => openTrial(trial).catch(showError)}
          >
            Seed {trial.seed}: {trial.cost === null ? "failed" : number(trial.cost)}
          </button>
        ))}
    </div>
  );
}

export function ResultTable({ table: { axis, measure, rows }, trials }: Results) {
  const opened = useSignal<number | null>(null);
  const columns = COLUMNS.filter(({ title }) => measure === "Cost" || !OF_ROUTES.includes(title)).map((column) => ({
    ...column,
    title: column.title === "Cost" ? measure : column.title,
    compared: rows.some((row) => column.published?.(row) != null),
  }));
  const judged = rows.some(({ verdict }) => verdict);
  return (
    <div class={outdated.value ? "scroller outdated" : "scroller"}>
      <table>
        <thead>
          <tr>
            <th class="words">{axis || "Case"}</th>
            <th class="words">{measure === "Ticks" ? "Pursuers" : "Algorithm"}</th>
            <th>Runs</th>
            {columns.map(({ title, compared }) => (
              <Fragment key={title}>
                <th>{title}</th>
                {compared && <th>Published</th>}
              </Fragment>
            ))}
            {judged && <th class="judgement">Against the paper</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.label + row.series}>
              <tr>
                <td class="words">{row.label_title}</td>
                <td class="words">{row.series_title}</td>
                <td>
                  <button
                    type="button"
                    class="link"
                    aria-expanded={opened.value === index}
                    onClick={() => {
                      opened.value = opened.value === index ? null : index;
                    }}
                  >
                    {count(row.runs, "run")}
                  </button>
                </td>
                {columns.map(({ title, format, ours, published, compared }) => (
                  <Fragment key={title}>
                    <Value value={ours(row)} format={format} />
                    {compared && <Value value={published?.(row)} format={format} />}
                  </Fragment>
                ))}
                {judged && <td class="judgement">{row.verdict}</td>}
              </tr>
              {opened.value === index && (
                <tr>
                  <td colSpan={16}>
                    <Trials trials={trials.filter((trial) => trial.row === index)} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
