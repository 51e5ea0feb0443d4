// Writing a lesson, above the playground in which its frames are made.

import { ArrowLeft, ArrowRight, type LucideIcon, Trash2, X } from "lucide-preact";
import { LIMITS } from "#capabilities";
import { enqueue } from "../engine/taskQueue";
import type { LessonStep } from "../engine/types";
import { enqueueWrite } from "../storage/autosave";
import { writing } from "../storage/lessonLinks";
import { showError } from "../ui/notices";
import { addFrame, choose, closeDraft, draft, moveStep, removeStep, replaceFrame, restoreStep, revise } from "./draft";
import { frameName, openFrame, turnTo } from "./player";
import { StepFields } from "./StepFields";
import "./lessons.css";

async function preview(index: number): Promise<void> {
  const link = await enqueueWrite(async () => writing.peek()?.link);
  if (link) await turnTo({ link }, index);
}

const showFrame = (step: LessonStep, name: string): unknown => enqueue(() => openFrame(step, name)).catch(showError);

function Action({
  label,
  Icon,
  ...rest
}: {
  label: string;
  Icon: LucideIcon;
  disabled?: boolean;
  "data-repeats"?: boolean;
  onClick(): void;
}) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      <Icon size={16} />
    </button>
  );
}

export function Editor() {
  if (!draft.value) return null;
  const { lesson, chosen, deleted = [] } = draft.value;
  const [{ steps }, step] = [lesson, lesson.steps[chosen]];
  return (
    <section class="card banner editor" aria-label="Lesson editor">
      <div class="row">
        <input
          aria-label="Lesson title"
          placeholder="The lesson's title"
          maxLength={LIMITS.title}
          value={lesson.title}
          onInput={({ currentTarget }) => revise({ title: currentTarget.value })}
        />
        <label class="switch" title="Texts take **bold**, lists, `code`, https links and $maths$">
          <input
            type="checkbox"
            checked={lesson.markdown ?? false}
            onChange={({ currentTarget }) => revise({ markdown: currentTarget.checked || undefined })}
          />
          Markdown
        </label>
        {deleted.length > 0 && (
          <button type="button" class="link" onClick={restoreStep}>
            Restore the deleted step
          </button>
        )}
        <button type="button" class="primary" onClick={() => addFrame().catch(showError)}>
          Add this frame as a step
        </button>
        <button type="button" disabled={!step} onClick={() => preview(chosen)}>
          Preview
        </button>
        <Action label="Close the editor" Icon={X} onClick={closeDraft} />
      </div>
      {step ? (
        <>
          <div class="row">
            <div class="tabs">
              {steps.map((_, index) => (
                <button key={index} type="button" aria-pressed={index === chosen} onClick={() => choose(index)}>
                  {`Step ${index + 1}`}
                </button>
              ))}
            </div>
            <button type="button" class="link" onClick={() => showFrame(step, frameName(lesson.title, chosen))}>
              Open its frame
            </button>
            <button type="button" class="link" onClick={() => replaceFrame(chosen).catch(showError)}>
              Use this frame instead
            </button>
            <Action
              label="Move earlier"
              Icon={ArrowLeft}
              data-repeats
              disabled={chosen === 0}
              onClick={() => moveStep(chosen, chosen - 1)}
            />
            <Action
              label="Move later"
              Icon={ArrowRight}
              data-repeats
              disabled={chosen === steps.length - 1}
              onClick={() => moveStep(chosen, chosen + 1)}
            />
            <Action label="Delete the step" Icon={Trash2} onClick={() => removeStep(chosen)} />
          </div>
          <StepFields key={chosen} step={step} index={chosen} />
        </>
      ) : (
        <p>
          Set up a map, its panes and their cards, and step to the frame that you want to show. Then add it. The lesson
          is kept in My maps, and Share link gives it as one link or file.
        </p>
      )}
    </section>
  );
}
