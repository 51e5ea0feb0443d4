import type { Marks } from "../engine/types";
import { count, number } from "../kit/format";
import { TASK_NAMES } from "../lessons/taskNames";

interface Props {
  marks: Marks;
  replay(row: number, task: number): void;
}

export function MarkTable({ marks: { tasks, students }, replay }: Props) {
  if (students.length === 0) return null;
  return (
    <div class="scroller class-marks">
      <table aria-label="Marks">
        <thead>
          <tr>
            <th class="words">Name</th>
            <th class="words">Number</th>
            {tasks.map(({ step, kind }) => (
              <th key={step} title={TASK_NAMES[kind]}>{`Step ${step}`}</th>
            ))}
            <th>{`Total of ${tasks.length}`}</th>
          </tr>
        </thead>
        <tbody>
          {students.map(({ name, number: own, source, marks, total }, row) => (
            <tr key={row}>
              <th scope="row" class="words">
                <button
                  type="button"
                  class="link"
                  title={`Replay the work in ${source}`}
                  onClick={() => replay(row, 0)}
                >
                  {name}
                </button>
              </th>
              <td class="words">{own}</td>
              {marks.map(({ score, reason }, task) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the keys reach each task by way of the student's name
                <td key={task} class="mark" title={reason} onClick={() => replay(row, task)}>
                  {number(score)}
                </td>
              ))}
              <td>{number(total)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" class="words" colSpan={2}>
              Mean
            </th>
            {tasks.map(({ step, mean }) => (
              <td key={step}>{number(mean)}</td>
            ))}
            <td>{number(tasks.reduce((sum, { mean }) => sum + mean, 0))}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

export function Mistakes({ marks: { tasks } }: Pick<Props, "marks">) {
  const faulted = tasks.filter(({ mistakes }) => mistakes.length > 0);
  if (faulted.length === 0) return null;
  return (
    <section aria-label="Commonest mistakes">
      <h3>Commonest mistakes</h3>
      <dl class="mistakes">
        {faulted.map(({ step, kind, mistakes }) => (
          <div key={step}>
            <dt>{`Step ${step} · ${TASK_NAMES[kind]}`}</dt>
            {mistakes.map(({ mistake, students }) => (
              <dd key={mistake}>{`${mistake} (${count(students, "student")})`}</dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}

export function NotCounted({ marks: { rejected } }: Pick<Props, "marks">) {
  if (rejected.length === 0) return null;
  return (
    <section aria-label="Not counted">
      <h3>Not counted</h3>
      <ul>
        {rejected.map(({ source, reason }, place) => (
          <li key={place}>
            <bdi>{source}</bdi>
            <span>{`: ${reason}`}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
