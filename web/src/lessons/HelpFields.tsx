// The editor's fields for a step's hint and solution.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { onScreen } from "../document/document";
import type { LessonStep, Solution } from "../engine/types";
import { count } from "../kit/format";
import { sentence, showError } from "../ui/notices";
import { canApply, changesBetween, whyUnsolved } from "./solutions";
import { scenarioOf } from "./steps";

interface Props {
  step: LessonStep;
  /** Whether its task hides the run, and so has no solution to apply. */
  hidesRun: boolean;
  revise(change: Partial<LessonStep>): void;
  /** Like `revise`, but it rejects if the step could then not be opened. */
  change(change: Partial<LessonStep>): Promise<void>;
}

const unlessEmpty = (solution: Solution): Solution | undefined =>
  solution.text || canApply(solution) ? solution : undefined;

function effectOf({ walls, settings }: Solution): string {
  const effects = [walls && `adds ${count(walls.length, "wall")}`, settings && "changes settings"];
  return `Applying it ${effects.filter(Boolean).join(" and ")}.`;
}

export function HelpFields({ step, hidesRun, revise, change }: Props) {
  const [{ solution = { text: "" } }, unsolved] = [step, useSignal<string | null>(null)];
  // A new frame or a new goal can outdate a solution.
  useEffect(() => {
    let wanted = true;
    whyUnsolved(step)
      .catch(sentence)
      .then((reason) => {
        if (wanted) unsolved.value = reason;
      });
    return () => {
      wanted = false;
    };
  }, [step.link, step.task, step.draw, solution.walls, solution.settings]);
  const capture = async (): Promise<void> =>
    change({ solution: { text: solution.text, ...changesBetween(await scenarioOf(step), onScreen()) } });
  return (
    <>
      <details class="more" name="step-fold">
        <summary>Hint and solution</summary>
        <div class="fold">
          <textarea
            aria-label="Hint"
            placeholder="A hint, shown on request"
            maxLength={LIMITS.note}
            value={step.hint ?? ""}
            onInput={({ currentTarget }) => revise({ hint: currentTarget.value || undefined })}
          />
          <textarea
            aria-label="Solution"
            placeholder="The solution in words, shown on request"
            maxLength={LIMITS.note}
            value={solution.text}
            onInput={({ currentTarget }) =>
              revise({ solution: unlessEmpty({ ...solution, text: currentTarget.value }) })
            }
          />
          {!hidesRun && (
            <div class="applied">
              <button type="button" onClick={() => capture().catch(showError)}>
                Use my changes as the solution
              </button>
              <p class="hint">
                <span>{canApply(solution) ? effectOf(solution) : "Open its frame and solve it first."}</span>{" "}
                {canApply(solution) && (
                  <button
                    type="button"
                    class="link"
                    onClick={() => revise({ solution: unlessEmpty({ text: solution.text }) })}
                  >
                    Keep only the words
                  </button>
                )}
              </p>
            </div>
          )}
        </div>
      </details>
      {unsolved.value && (
        <p class="problem" role="alert">{`The solution does not meet the challenge. ${unsolved.value}`}</p>
      )}
    </>
  );
}
