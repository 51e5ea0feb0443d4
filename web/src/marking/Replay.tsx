// One student's work, a task at a time, on their own problem.

import { useEffect } from "preact/hooks";
import { setLesson } from "../document/document";
import { number } from "../kit/format";
import { goalOf, isChallenge, isQuestion } from "../lessons/challenges";
import { TASK_NAMES } from "../lessons/taskNames";
import { Prose } from "../markdown/Prose";
import { Prediction } from "../predict/Prediction";
import { QuestionView } from "../questions/QuestionView";
import { showError } from "../ui/notices";
import { openMarking } from "./opening";
import { leaveReplay, replay, replayed } from "./replays";

function backToMarks(): void {
  leaveReplay();
  openMarking();
}

export function Replay({ id }: { id: string }) {
  const work = replayed.value?.id === id ? replayed.value : null;
  // After a reload the hand-in is gone, and only its map is left.
  useEffect(() => {
    if (!work) setLesson(null);
  }, [work]);
  const marked = work?.tasks[work.place];
  const step = marked && work.lesson.steps[marked.step - 1];
  if (!step?.task || !work || !marked) return null;
  const [{ lesson, handIn, tasks, place, set }, task] = [work, step.task];
  const { cells = [], texts = [] } = handIn.steps.find((answers) => answers.step === marked.step) ?? {};
  const turn = (by: number) => (): unknown => replay(work, place + by).catch(showError);
  return (
    <>
      <section class="card banner lesson" aria-label="Student's work">
        <h2>
          <bdi>{handIn.name}</bdi>{" "}
          <small>{`number ${handIn.number} · step ${marked.step} · ${TASK_NAMES[task.kind]}`}</small>
        </h2>
        <div class="step-text" aria-live="polite">
          <Prose text={step.text} markdown={lesson.markdown} />
          {isChallenge(task) && <p>{goalOf(task, set)}</p>}
          <p>
            <strong>{`Mark: ${number(marked.mark.score)} of 1. `}</strong>
            <span>{marked.mark.reason}</span>
          </p>
        </div>
        <div class="turns">
          <button type="button" data-turn="back" disabled={place === 0} onClick={turn(-1)}>
            Previous task
          </button>
          <button type="button" data-turn="on" disabled={place === tasks.length - 1} onClick={turn(1)}>
            Next task
          </button>
          <button type="button" class="primary" onClick={backToMarks}>
            Back to the marks
          </button>
        </div>
      </section>
      {task.kind === "predict" && (
        <Prediction key={id} exercise={{ ...task, scenario: set }} answers={cells} stopped={false} replay handedIn />
      )}
      {isQuestion(task) && (
        <QuestionView key={id} task={task} set={set} markdown={lesson.markdown} answered={{ texts, stopped: false }} />
      )}
    </>
  );
}
