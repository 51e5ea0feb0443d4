// Opens one task of a hand-in as a document of its own, which no lesson's progress and no saved map knows of.

import { batch } from "@preact/signals";
import { lesson as bookmark, setLesson } from "../document/document";
import { enqueue } from "../engine/taskQueue";
import type { HandIn, Lesson, Mark, Scenario } from "../engine/types";
import { showLayoutOf } from "../lessons/stepLayout";
import { hidesRun, problemOf } from "../lessons/steps";
import { finish } from "../runs/playback";
import { openScenario, readLink } from "../storage/navigation";
import { newId } from "../storage/savedMaps";
import { embedded } from "../ui/embedding";
import { createState } from "../util/createState";

export interface StudentWork {
  lesson: Lesson;
  handIn: HandIn;
  /** Each task's step, counted from 1, and its mark. */
  tasks: { step: number; mark: Mark }[];
}

interface Replayed extends StudentWork {
  id: string;
  /** Which of the tasks is on screen, and its problem as it was set for this student. */
  place: number;
  set: Scenario;
}

const [replayed, setReplayed] = createState<Replayed | null>(null);

export { replayed };

/** All of a replay takes one entry of the browser's history. */
export const replay = (work: StudentWork, place: number): Promise<void> =>
  enqueue(async () => {
    const { lesson, handIn, tasks } = work;
    const number = tasks[place]?.step ?? 0;
    const step = lesson.steps[number - 1];
    if (!step) return;
    const set = await problemOf(step, handIn.number);
    const frame = handIn.steps.find((answers) => answers.step === number)?.frame;
    const predicting = (await hidesRun(step, set)) ? step.task?.pane : undefined;
    const [id, scenario] = [newId(), frame && !predicting ? await readLink(frame) : set];
    batch(() => {
      setReplayed({ ...work, id, place, set });
      const at = { step: number - 1, replay: id, locked: true, predicting };
      openScenario(scenario, { name: "Replay", lesson: at }, bookmark.peek()?.replay !== undefined);
      showLayoutOf(step);
    });
    if (!predicting) finish();
  });

/** Returns to what was open before it. An embedded page has no history of its own. */
export function leaveReplay(): void {
  if (embedded) setLesson(null);
  else history.back();
}
