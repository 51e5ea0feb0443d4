import { X } from "lucide-preact";
import { lesson as reading } from "../state/document";
import { complain } from "../state/notices";
import { LESSONS, linkTo, turnTo } from ".";

function close(): void {
  reading.value = null;
}

export function LessonCard() {
  const [lesson, step = 0] = [LESSONS.find(({ name }) => name === reading.value?.name), reading.value?.step];
  if (!lesson) return null;
  const [last, following] = [step === lesson.steps.length - 1, LESSONS[LESSONS.indexOf(lesson) + 1]];
  const goOn = (): unknown =>
    !last ? turnTo(lesson, step + 1).catch(complain) : following ? turnTo(following, 0).catch(complain) : close();
  return (
    <section class="card banner lesson" aria-label="Lesson">
      <h2>
        {lesson.title}{" "}
        <small>
          {step + 1} of {lesson.steps.length}
        </small>
      </h2>
      <p aria-live="polite">
        {last && <strong>Try it. </strong>}
        {lesson.steps[step]?.text}
      </p>
      <div class="turns">
        <a href={linkTo(lesson)}>Link to this lesson</a>
        <button type="button" disabled={step === 0} onClick={() => turnTo(lesson, step - 1).catch(complain)}>
          Previous
        </button>
        <button type="button" class="primary" onClick={goOn}>
          {!last ? "Next" : following ? "Next lesson" : "Done"}
        </button>
        <button type="button" class="icon" aria-label="Close the lesson" onClick={close}>
          <X size={16} />
        </button>
      </div>
    </section>
  );
}
