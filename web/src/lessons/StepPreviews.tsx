// Shows a teacher what a step will ask, and of what problems.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { StillMap } from "../canvas/StillMap";
import { examiner } from "../engine/examiner";
import type { LessonStep, Question, Scenario } from "../engine/types";
import { laidOut } from "../graph/layout";
import { sentence } from "../ui/notices";
import { isQuestion } from "./challenges";
import { problemOf } from "./steps";

interface Preview {
  scenario?: Scenario;
  question?: Question;
  fault?: string;
}

async function previewOf(step: LessonStep, number?: string): Promise<Preview> {
  const set = await problemOf(step, number);
  const question = isQuestion(step.task) ? await examiner.call("askQuestion", step, set) : undefined;
  return { scenario: laidOut(set), question };
}

function usePreview(step: LessonStep, number?: string): Preview | null {
  const preview = useSignal<Preview | null>(null);
  useEffect(() => {
    let wanted = true;
    previewOf(step, number)
      .catch((error) => ({ fault: sentence(error) }))
      .then((made) => {
        if (wanted) preview.value = made;
      });
    return () => {
      wanted = false;
    };
  }, [step.link, step.task, step.draw, number]);
  return preview.value;
}

/** A question that the step's own text asks has no prompt, and its answer is in the fields. */
export function AskedQuestion({ step }: { step: LessonStep }) {
  const { prompt, answer } = usePreview(step)?.question ?? {};
  return prompt ? <p class="hint asked">{`${prompt} A right answer: ${answer}`}</p> : null;
}

function DrawnProblem({ step, number }: { step: LessonStep; number: string }) {
  const preview = usePreview(step, number);
  const { scenario, question, fault } = preview ?? {};
  return (
    <figure aria-busy={!preview}>
      <div class="preview">{scenario && <StillMap scenario={scenario} />}</div>
      <figcaption class={fault ? "hint problem" : "hint"}>
        <b>{`Number ${number}. `}</b>
        <span>{fault ?? (question?.prompt && `A right answer: ${question.answer}`)}</span>
      </figcaption>
    </figure>
  );
}

export function DrawnProblems({ step, numbers }: { step: LessonStep; numbers: string[] }) {
  return (
    <div class="drawn-problems">
      {numbers.map((number) => (
        <DrawnProblem key={number} step={step} number={number} />
      ))}
    </div>
  );
}
