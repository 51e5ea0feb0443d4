// What stands above a view: the scenario's own words, and a list of problems.
import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

/** `next` is asked when its turn comes, so that it starts from any move that was still waiting. */
const go = (next: (index: number) => number): unknown =>
  enqueue(async () => {
    const list = problems.peek();
    if (list) await setProblem(list, next(list.index));
  }).catch(showError);

/** Its value is set only when the problem changes, or a frame of the run would wipe what is being typed. */
function ProblemNumber({ index, total }: { index: number; total: number }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.valueAsNumber = index + 1;
  }, [index]);
  return (
    <input
      ref={field}
      type="number"
      data-repeats
      aria-label="Problem"
      min={1}
      max={total}
      onChange={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber - 1)}
    />
  );
}

export function ProblemBar() {
  const list = problems.value;
  const problem = list?.all[list.index];
  if (!list || !problem) return null;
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
      <button
        type="button"
        data-repeats
        disabled={list.index === 0}
        onClick={() => go((index) => Math.max(index - 1, 0))}
      >
        Previous
      </button>
      <ProblemNumber index={list.index} total={list.all.length} />
      <span>of {list.all.length}</span>
      <button
        type="button"
        data-repeats
        disabled={list.index === list.all.length - 1}
        onClick={() => go((index) => Math.min(index + 1, list.all.length - 1))}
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
