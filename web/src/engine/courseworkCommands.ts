// A worker's commands for a lesson's tasks, traces and worksheets. Some work for long, so the panes' own worker is never given them.
import * as wasm from "#wasm";
import { complete, type Scenario } from "./types";

/** A file or some pasted text that may hold hand-ins, or else why it could not be read. */
export type Source = { name: string; text: string } | { name: string; unread: string };

let marker: wasm.Marker | undefined;

function current(): wasm.Marker {
  if (!marker) throw new Error("no lesson is being marked");
  return marker;
}

export const courseworkCommands = {
  problemFor: (step: wasm.LessonStep, base: Scenario, number: string) => complete(wasm.problemFor(step, base, number)),
  checkCoursework: wasm.checkCoursework,
  whyImpossible: wasm.whyImpossible,
  mostExcess: wasm.mostExcess,
  fewestMoves: wasm.fewestMoves,
  markPrediction: wasm.markPrediction,
  judgeChallenge: wasm.judgeChallenge,
  restoreProblem: (step: wasm.LessonStep, set: Scenario, own: Scenario) =>
    complete(wasm.restoreProblem(step, set, own)),
  askQuestion: wasm.askQuestion,
  markAnswer: wasm.markAnswer,
  checkTrace: (scenario: Scenario, pane: wasm.PaneSide, text: string) =>
    complete(wasm.checkTrace(scenario, pane, text)),
  worksheet: wasm.worksheet,

  /** The marks that a teacher will get for one hand-in. */
  markOwn(lesson: wasm.Lesson, scenarios: Scenario[], handIn: wasm.HandIn): wasm.Marks {
    const own = new wasm.Marker(lesson, scenarios);
    own.queue("Your answers", wasm.writeHandInFile(handIn));
    own.mark(Infinity);
    const marks = own.marks();
    own.free();
    return marks;
  },
  beginMarking(lesson: wasm.Lesson, scenarios: Scenario[]): void {
    const next = new wasm.Marker(lesson, scenarios);
    marker?.free();
    marker = next;
  },
  /** Tells how many hand-ins are now waiting. */
  queueHandIns(sources: Source[]): number {
    for (const source of sources) {
      if ("text" in source) current().queue(source.name, source.text);
      else current().queueUnread(source.name, source.unread);
    }
    return current().mark(-1);
  },
  markHandIns: (milliseconds: number) => current().mark(milliseconds),
  marks: () => ({ marks: current().marks(), csv: current().csv() }),
  handIn: (row: number) => current().handIn(row),
};
