// Gathers this tab's work on a lesson.

import { lessonFingerprint } from "#wasm";
import { examiner } from "../engine/examiner";
import { enqueue } from "../engine/taskQueue";
import type { HandIn, Lesson, Marks, StepAnswers } from "../engine/types";
import { saveNow } from "../storage/autosave";
import type { Place } from "../storage/lessonLinks";
import { progressAt } from "../storage/lessonProgress";
import { student } from "../storage/student";
import { isChallenge } from "./challenges";
import { bookmarkOf } from "./player";
import { isMarked, scenarioOf } from "./steps";

/** Of a drawn step, it takes only the work on the problem of the number that it names. */
export async function handInOf(place: Place, lesson: Lesson): Promise<HandIn> {
  await enqueue(saveNow);
  const steps = lesson.steps.flatMap((step, index): StepAnswers[] => {
    const at = bookmarkOf(place, index, step);
    const left = isMarked(step) && at.student !== "" && progressAt(at);
    if (!left) return [];
    const { answers: cells = [], texts = [] } = left.opening.lesson ?? {};
    return [{ step: index + 1, cells, texts, frame: isChallenge(step.task) ? left.link : undefined }];
  });
  const { name, number } = student.peek();
  return { name: name.trim(), number: number.trim(), lesson: lessonFingerprint(lesson), title: lesson.title, steps };
}

/** The marks that the teacher will get. They can be seen before the student has said who they are. */
export async function marksOf(lesson: Lesson, handIn: HandIn): Promise<Marks> {
  const named = { ...handIn, name: handIn.name || "Unnamed", number: handIn.number || "0" };
  return examiner.call("markOwn", lesson, await Promise.all(lesson.steps.map(scenarioOf)), named);
}
