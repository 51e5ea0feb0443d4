// A step's hint and solution, which show on request.

import { edit } from "../document/edit";
import { past } from "../document/undo";
import { undo } from "../editing/actions";
import { enqueue } from "../engine/taskQueue";
import type { LessonStep, Scenario, Solution } from "../engine/types";
import { Prose } from "../markdown/Prose";
import { finish } from "../runs/playback";
import { notify, showError } from "../ui/notices";
import { canApply, solved } from "./solutions";

export type HelpKind = "hint" | "solution";

const LABELS: Record<HelpKind, string> = { hint: "Hint", solution: "Solution" };

interface ButtonProps {
  step: LessonStep;
  shown: HelpKind | null;
  show(kind: HelpKind | null): void;
}

export function HelpButtons({ step, shown, show }: ButtonProps) {
  const kinds = (["hint", "solution"] as const).filter((kind) => step[kind]);
  return kinds.map((kind) => (
    <button
      key={kind}
      type="button"
      class="link"
      aria-expanded={shown === kind}
      onClick={() => show(shown === kind ? null : kind)}
    >
      {LABELS[kind]}
    </button>
  ));
}

/** It takes the place of the student's own work, as one step that Undo takes back. */
const apply = (set: Scenario, solution: Solution): unknown =>
  enqueue(async () => {
    edit({ ...(await solved(set, solution)), undo: "step", restoresLesson: true });
    finish();
    const applied = past.peek().at(-1);
    const act = (): void =>
      past.peek().at(-1) === applied ? undo() : showError("the last change is no longer the solution");
    notify("The solution is applied.", { label: "Undo", act });
  }).catch(showError);

interface Props {
  step: LessonStep;
  set: Scenario;
  shown: HelpKind;
  markdown: boolean | undefined;
}

export function Help({ step: { hint, solution }, set, shown, markdown }: Props) {
  return (
    <section class="help" aria-label={LABELS[shown]}>
      <div>
        <strong>{`${LABELS[shown]}. `}</strong>
        <Prose text={(shown === "hint" ? hint : solution?.text) ?? ""} markdown={markdown} />
      </div>
      {shown === "solution" && solution && canApply(solution) && (
        <button type="button" onClick={() => apply(set, solution)}>
          Apply the solution
        </button>
      )}
    </section>
  );
}
