// The step that is being read: its words, its buttons and its task.

import { useSignal } from "@preact/signals";
import { Pencil, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { studentKey, writeLessonLink } from "#wasm";
import { type Bookmark, lesson as bookmark, isOwnWork, openDocument, setLesson } from "../document/document";
import { past } from "../document/undo";
import { enqueue } from "../engine/taskQueue";
import type { Lesson, LessonStep, Scenario } from "../engine/types";
import { lazy } from "../kit/lazy";
import { Prose } from "../markdown/Prose";
import type { Answer } from "../predict/marking";
import { Prediction } from "../predict/Prediction";
import { finish } from "../runs/playback";
import { linkNow } from "../storage/autosave";
import { writing } from "../storage/lessonLinks";
import { lessonKey, progressAt } from "../storage/lessonProgress";
import { student } from "../storage/student";
import { embedded, home } from "../ui/embedding";
import { showError } from "../ui/notices";
import { BUNDLED } from "./bundled";
import { ChallengeBox } from "./ChallengeBox";
import { isChallenge, isQuestion } from "./challenges";
import { startDraft } from "./draft";
import { EarlierWork } from "./EarlierWork";
import { Help, HelpButtons, type HelpKind } from "./Help";
import { lessonAt, linkToPrediction, redrawStep, resetStep, turnTo, UNTITLED_LESSON } from "./player";
import { StepControls } from "./StepControls";
import { showLayoutOf } from "./stepLayout";
import { hidesRun, isMarked, problemOf } from "./steps";
import "./lessons.css";

const QuestionView = lazy(async () => (await import("../questions/QuestionView")).QuestionView);
const StudentNumber = lazy(async () => (await import("./StudentNumber")).StudentNumber);
const Summary = lazy(async () => (await import("./Summary")).Summary);

interface Page {
  /** The document that it was read for. */
  id: string;
  at: Bookmark;
  lesson: Lesson;
  step: LessonStep;
  /** The problem as it was set for this student. */
  scenario: Scenario;
  /** Whether its task hides the run. */
  hides: boolean;
}

function close(): void {
  setLesson(null);
}

/** Notes something in the bookmark, unless the reader has moved on from this page. */
function note({ id }: Pick<Page, "id">, change: Partial<Bookmark>): void {
  const now = bookmark.peek();
  if (now && openDocument.peek().id === id) setLesson({ ...now, ...change });
}

async function pageAt(id: string, at: Bookmark): Promise<Page | null> {
  if (!at.name && !at.link && at.predicting) {
    const link = await linkToPrediction(at.predicting);
    const { answers, stopped } = progressAt({ link, step: 0 })?.opening.lesson ?? {};
    note({ id }, { link, answers, stopped });
    return null;
  }
  const lesson = await lessonAt(at);
  const step = lesson.steps[at.step];
  if (!step) throw new Error(`the lesson has no step ${at.step + 1}`);
  const scenario = await problemOf(step, at.student);
  return { id, at, lesson, step, scenario, hides: at.student === "" || (await hidesRun(step, scenario)) };
}

const unanswered = (step: LessonStep): LessonStep =>
  step.task?.kind === "predict" ? { ...step, task: { ...step.task, answers: undefined } } : step;

function Reset({ page: { step, hides } }: { page: Page }) {
  const back = step.task?.kind === "predict" ? "Back to the prediction" : "Back to the question";
  const changed = hides ? !bookmark.value?.predicting : past.value.length > 0 || isOwnWork(openDocument.value);
  if (hides && !changed) return null;
  return (
    // It holds its place while hidden, or the first stroke could move the map from under the pointer.
    <button
      type="button"
      class="link"
      title="Open this step as its author set it"
      style={{ visibility: changed ? "visible" : "hidden" }}
      onClick={resetStep}
    >
      {hides ? back : "Revert"}
    </button>
  );
}

function Turns({ page, sumUp, children }: { page: Page; sumUp(): void; children: ComponentChildren }) {
  const { at, lesson } = page;
  const [last, several] = [at.step === lesson.steps.length - 1, lesson.steps.length > 1];
  const following = at.name && !embedded ? BUNDLED[BUNDLED.findIndex(({ name }) => name === at.name) + 1] : undefined;
  const previewing = at.link !== undefined && at.link === writing.value?.link;
  const edit = (): void => {
    if (!previewing) startDraft({ ...lesson, steps: lesson.steps.map(unanswered) }, at.step);
    close();
  };
  // An embedded lesson has no menu to bring it back.
  const stays = embedded && (several || lesson.steps[0]?.text !== "");
  const [label, goOn]: [string, () => unknown] = !last
    ? ["Next", () => turnTo(at, at.step + 1)]
    : following
      ? ["Next lesson", () => turnTo({ name: following.name }, 0)]
      : stays
        ? ["Back to step 1", () => turnTo(at, 0)]
        : ["Done", close];
  const sums = last && lesson.steps.some(isMarked);
  // A teacher's own lesson is likely to be homework, which must not be closed before it is handed in.
  const sumsFirst = sums && !at.name && (several || page.step.text !== "");
  return (
    <div class="turns">
      <Reset page={page} />
      {children}
      {!embedded && (
        <button type="button" class="link corner" onClick={edit}>
          <Pencil size={14} />
          <span class="optional">{previewing ? "Back to editing" : "Edit a copy"}</span>
        </button>
      )}
      {several && (
        <button type="button" data-turn="back" disabled={at.step === 0} onClick={() => turnTo(at, at.step - 1)}>
          Previous
        </button>
      )}
      {sums && (
        <button type="button" class={sumsFirst ? "primary" : undefined} onClick={sumUp}>
          Summary
        </button>
      )}
      {(several || !stays) && (
        // A clicker stops at the last step, and never leaves the lesson.
        <button
          type="button"
          class={sumsFirst ? undefined : "primary"}
          data-turn={last ? undefined : "on"}
          onClick={goOn}
        >
          {label}
        </button>
      )}
      {!embedded && (
        <button type="button" class="icon corner" aria-label="Close the lesson" onClick={close}>
          <X size={16} />
        </button>
      )}
    </div>
  );
}

function reveal(page: Page): void {
  note(page, { predicting: undefined });
  finish();
}

function Predicting({ page }: { page: Page }) {
  const { lesson, step, scenario } = page;
  const { task } = step;
  if (task?.kind !== "predict") return null;
  const linkTo = async (answers: Answer[]): Promise<string> => {
    // Whoever opens it has another number, so it holds the problem itself.
    const drawn = step.draw && { text: step.text, layout: step.layout, link: await enqueue(linkNow) };
    const steps = [{ ...(drawn ?? step), task: { ...task, answers } }];
    return `${home()}#${writeLessonLink({ title: lesson.title, markdown: lesson.markdown, steps })}`;
  };
  return (
    <Prediction
      exercise={{ ...task, scenario }}
      answers={task.answers ?? bookmark.peek()?.answers ?? []}
      stopped={bookmark.peek()?.stopped ?? false}
      replay={task.answers !== undefined}
      onProgress={(progress) => note(page, progress)}
      linkTo={linkTo}
      onReveal={() => reveal(page)}
    />
  );
}

function Asking({ page }: { page: Page }) {
  const [{ task }, { texts = [], stopped = false, typed } = {}] = [page.step, bookmark.peek() ?? undefined];
  if (!task || !isQuestion(task)) return null;
  return (
    <QuestionView
      task={task}
      set={page.scenario}
      markdown={page.lesson.markdown}
      answered={{ texts, stopped, typed }}
      onProgress={(answered) => note(page, answered)}
      onReveal={() => reveal(page)}
    />
  );
}

export function Reader({ at }: { at: Bookmark }) {
  const [read, { id }] = [useSignal<Page | null>(null), openDocument.value];
  const [help, summing] = [useSignal<HelpKind | null>(null), useSignal(false)];
  // The number was corrected, or the browser's Back has come to a problem from before that.
  const outdated = at.student !== undefined && at.student !== studentKey(student.value.number);
  useEffect(() => {
    if (outdated) redrawStep();
  }, [id, outdated, student.value.number]);
  useEffect(() => {
    let wanted = true;
    enqueue(() => pageAt(id, at)).then(
      (page) => {
        if (!wanted) return;
        // A reload and the browser's Back come to a step without turning to it.
        if (page) showLayoutOf(page.step);
        [read.value, help.value] = [page, null];
      },
      (error) => {
        if (wanted) close();
        showError(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, [id, at.name, at.link, at.step]);
  const page = read.value;
  if (!page) return null;
  // The last step's words stay until the next one's are read, so that its buttons keep the focus.
  const [{ lesson, step, scenario }, current] = [page, page.id === id && !outdated];
  const [{ task }, ready] = [step, current && at.student !== ""];
  const remarks = [
    lesson.steps.length > 1 && `${page.at.step + 1} of ${lesson.steps.length}`,
    step.lock && "the map is locked",
  ];
  return (
    <>
      <section class="card banner lesson" aria-label="Lesson" aria-busy={!current}>
        <h2>
          <span>{lesson.title || UNTITLED_LESSON}</span> <small>{remarks.filter(Boolean).join(" · ")}</small>
        </h2>
        <div class="step-text" aria-live="polite">
          <Prose text={step.text} markdown={lesson.markdown} />
          {step.draw && <StudentNumber />}
          {page.at.step === 0 && <EarlierWork key={lessonKey(page.at)} place={page.at} />}
        </div>
        {ready && isChallenge(task) && (
          <ChallengeBox key={id} challenge={task} set={scenario}>
            <StepControls step={step} />
          </ChallengeBox>
        )}
        {ready && !page.hides && !isChallenge(task) && <StepControls key={id} step={step} />}
        <Turns page={page} sumUp={() => (summing.value = true)}>
          <div class="help-buttons">
            <HelpButtons step={step} shown={help.value} show={(kind) => (help.value = kind)} />
          </div>
        </Turns>
        <div class="help-place" aria-live="polite">
          {ready && help.value && <Help step={step} set={scenario} shown={help.value} markdown={lesson.markdown} />}
        </div>
      </section>
      {ready && at.predicting && <Predicting key={id} page={page} />}
      {ready && (at.predicting || !page.hides) && <Asking key={`${id} question`} page={page} />}
      {summing.value && <Summary place={page.at} lesson={lesson} onClose={() => (summing.value = false)} />}
    </>
  );
}
