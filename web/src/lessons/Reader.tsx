// The step that is being read: its words, its buttons and its task.

import { useSignal } from "@preact/signals";
import { Pencil, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { writeLessonLink } from "#wasm";
import { type Bookmark, lesson as bookmark, isOwnWork, openDocument, setLesson } from "../document/document";
import { past } from "../document/undo";
import { enqueue } from "../engine/taskQueue";
import type { Lesson, LessonStep, Scenario } from "../engine/types";
import type { Answer } from "../predict/marking";
import { Prediction } from "../predict/Prediction";
import { finish } from "../runs/playback";
import { writing } from "../storage/lessonLinks";
import { progressAt } from "../storage/lessonProgress";
import { embedded, home } from "../ui/embedding";
import { showError } from "../ui/notices";
import { BUNDLED } from "./bundled";
import { ChallengeBox } from "./ChallengeBox";
import { isChallenge } from "./challenges";
import { startDraft } from "./draft";
import { Help, HelpButtons, type HelpKind } from "./Help";
import { lessonAt, linkToPrediction, resetStep, turnTo, UNTITLED_LESSON } from "./player";
import { StepControls } from "./StepControls";
import { showLayoutOf } from "./stepLayout";
import { scenarioOf } from "./steps";
import "./lessons.css";

interface Page {
  /** The document that it was read for. */
  id: string;
  at: Bookmark;
  lesson: Lesson;
  step: LessonStep;
  scenario: Scenario;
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
  return { id, at, lesson, step, scenario: await scenarioOf(step) };
}

const unanswered = (step: LessonStep): LessonStep =>
  step.task?.kind === "predict" ? { ...step, task: { ...step.task, answers: undefined } } : step;

function Reset({ step }: { step: LessonStep }) {
  const predicts = step.task?.kind === "predict";
  const changed = predicts ? !bookmark.value?.predicting : past.value.length > 0 || isOwnWork(openDocument.value);
  if (predicts && !changed) return null;
  return (
    // It holds its place while hidden, or the first stroke could move the map from under the pointer.
    <button
      type="button"
      class="link"
      title="Open this step as its author set it"
      style={{ visibility: changed ? "visible" : "hidden" }}
      onClick={resetStep}
    >
      {predicts ? "Back to the prediction" : "Revert"}
    </button>
  );
}

function Turns({ page: { at, lesson, step }, children }: { page: Page; children: ComponentChildren }) {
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
  return (
    <div class="turns">
      <Reset step={step} />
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
      {(several || !stays) && (
        // A clicker stops at the last step, and never leaves the lesson.
        <button type="button" class="primary" data-turn={last ? undefined : "on"} onClick={goOn}>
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

function Predicting({ page }: { page: Page }) {
  const { lesson, step, scenario } = page;
  const { task } = step;
  if (task?.kind !== "predict") return null;
  const linkTo = async (answers: Answer[]): Promise<string> =>
    `${home()}#${writeLessonLink({ title: lesson.title, steps: [{ ...step, task: { ...task, answers } }] })}`;
  return (
    <Prediction
      exercise={{ scenario, pane: task.pane, count: task.count, fixed: task.fixed }}
      answers={task.answers ?? bookmark.peek()?.answers ?? []}
      stopped={bookmark.peek()?.stopped ?? false}
      replay={task.answers !== undefined}
      onProgress={(progress) => note(page, progress)}
      linkTo={linkTo}
      onReveal={() => {
        note(page, { predicting: undefined });
        finish();
      }}
    />
  );
}

export function Reader({ at }: { at: Bookmark }) {
  const [read, { id }] = [useSignal<Page | null>(null), openDocument.value];
  const help = useSignal<HelpKind | null>(null);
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
  const [{ lesson, step, scenario }, current] = [page, page.id === id];
  const { task } = step;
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
        <p aria-live="polite">{step.text}</p>
        {current && isChallenge(task) && (
          <ChallengeBox key={id} challenge={task} set={scenario}>
            <StepControls step={step} />
          </ChallengeBox>
        )}
        {current && !task && <StepControls key={id} step={step} />}
        <Turns page={page}>
          <div class="help-buttons">
            <HelpButtons step={step} shown={help.value} show={(kind) => (help.value = kind)} />
          </div>
        </Turns>
        <div class="help-place" aria-live="polite">
          {current && help.value && <Help step={step} set={scenario} shown={help.value} />}
        </div>
      </section>
      {current && at.predicting && <Predicting key={id} page={page} />}
    </>
  );
}
