// What stands above a view: the scenario's own words, and a list of problems.
import { X } from "lucide-preact";
import { sameCell } from "../document/cells";
import { settings } from "../document/document";
import { enqueue } from "../engine/taskQueue";
import { closeProblems, problems, setProblem } from "../import/problems";
import { runs } from "../runs/runs";
import { showError } from "../ui/notices";

export function Note() {
  const { title, note } = settings.value;
  if (!title && !note) return null;
  return (
    <section class="card banner" aria-label="About this scenario">
      {title && <h2>{title}</h2>}
      {note && <p class="note">{note}</p>}
    </section>
  );
}

export function ProblemBar() {
  const list = problems.value;
  const problem = list?.all[list.index];
  if (!list || !problem) return null;
  const go = (index: number): unknown => enqueue(() => setProblem(list, index)).catch(showError);
  const detail = runs.left.busy.value ? undefined : runs.left.frame.value?.report.detail;
  const posed = sameCell(problem.start, settings.value.start) && sameCell(problem.goal, settings.value.goal);
  const cost =
    posed && detail?.kind === "search" && runs.left.frame.value?.report.status === "found" ? detail.cost : null;
  // Between two different cells, a length of 0 marks no route.
  const hasNone = problem.length === 0 && !sameCell(problem.start, problem.goal);
  const foundNone = posed && detail?.kind === "search" && runs.left.frame.value?.report.status === "no-route";
  const matches = cost === null ? hasNone : Math.abs(cost - problem.length) <= problem.tolerance;
  const verdict = cost === null && !foundNone ? "" : matches ? " The left pane matches it." : " The left pane differs.";
  return (
    <section class="card banner problems" aria-label="Problems">
      <h2>{list.name}</h2>
      <button type="button" data-repeats disabled={list.index === 0} onClick={() => go(list.index - 1)}>
        Previous
      </button>
      <input
        type="number"
        data-repeats
        aria-label="Problem"
        min={1}
        max={list.all.length}
        value={list.index + 1}
        onChange={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
      />
      <span>of {list.all.length}</span>
      <button
        type="button"
        data-repeats
        disabled={list.index === list.all.length - 1}
        onClick={() => go(list.index + 1)}
      >
        Next
      </button>
      <p aria-live="polite">
        {hasNone ? "Published as having no route" : `Published length ${problem.length}`}.{verdict}
      </p>
      <button type="button" class="icon" aria-label="Close the problems" onClick={closeProblems}>
        <X size={16} />
      </button>
    </section>
  );
}
