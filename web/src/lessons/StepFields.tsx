import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LIMITS } from "#capabilities";
import type { LessonStep, Scenario, Task, TaskKind } from "../engine/types";
import { choicesOf, SelectField, SwitchField } from "../kit/fields";
import { showError } from "../ui/notices";
import { isQuestion } from "./challenges";
import { DrawFields } from "./DrawFields";
import { reviseStep, tryRevising } from "./draft";
import { HelpFields } from "./HelpFields";
import { LayoutFields } from "./LayoutFields";
import { newTask } from "./newTask";
import { AskedQuestion } from "./StepPreviews";
import { hidesRun, problemOf, scenarioOf } from "./steps";
import { TaskFields } from "./TaskFields";
import { TASK_NAMES } from "./taskNames";

const KINDS = choicesOf({ watch: "Watch", ...TASK_NAMES });
const SHOWS = [
  [undefined, "Wait at this frame"],
  ["play", "Play"],
  ["finish", "Show the result"],
] as const;

export function StepFields({ step, index }: { step: LessonStep; index: number }) {
  const [scenario, hides] = [useSignal<Scenario | null>(null), useSignal(false)];
  useEffect(() => {
    scenarioOf(step).then((own) => (scenario.value = own), showError);
  }, [step.link, step.example, step.map, step.settings]);
  const { task } = step;
  useEffect(() => {
    let wanted = true;
    problemOf(step, "1")
      .then((set) => hidesRun(step, set))
      .then((found) => {
        if (wanted) hides.value = found;
      }, showError);
    return () => {
      wanted = false;
    };
  }, [task]);
  const revise = (change: Partial<LessonStep>): void => reviseStep(index, change);
  const tryChange = (change: Partial<LessonStep>): Promise<void> => tryRevising(index, () => change);
  const setKind = (kind: TaskKind | "watch"): Promise<void> =>
    tryRevising(index, async (now) =>
      kind === "watch"
        ? { task: undefined }
        : { task: await newTask(kind, now), show: undefined, ...(kind === "walls" && { lock: undefined }) },
    );
  const setTerms = (terms: Partial<Task>): Promise<void> =>
    tryRevising(index, (now) => ({
      task: now.task && Object.assign({ ...now.task }, terms),
      // A figure of the run hides it, so there is nothing to play.
      ...("of" in terms && terms.of && { show: undefined }),
    }));
  const settings = scenario.value?.settings;
  return (
    <div class="step-fields">
      <textarea
        aria-label="Step text"
        placeholder="What to look at, or to do, in this step"
        maxLength={LIMITS.note}
        value={step.text}
        onInput={({ currentTarget }) => revise({ text: currentTarget.value })}
      />
      <div class="fields">
        <SelectField
          label="Task"
          hint="What the student does."
          choices={KINDS}
          value={task?.kind ?? "watch"}
          set={setKind}
        />
        {(!task || (isQuestion(task) && !hides.value)) && (
          <SelectField
            label="Runs"
            hint="As the step opens."
            choices={SHOWS}
            value={step.show}
            set={(show) => revise({ show })}
          />
        )}
        {scenario.value && <TaskFields step={step} scenario={scenario.value} set={setTerms} />}
        {task?.kind !== "walls" && (
          <SwitchField
            label="Lock the map"
            hint="Its walls, ends and moves."
            value={step.lock ?? false}
            set={(lock) => (step.solution?.walls ? tryChange : revise)({ lock: lock || undefined })}
          />
        )}
      </div>
      {isQuestion(task) && !step.draw && <AskedQuestion step={step} />}
      <div class="folds">
        {settings && <LayoutFields step={step} settings={settings} hidesRun={hides.value} change={tryChange} />}
        <HelpFields step={step} hidesRun={hides.value} revise={revise} change={tryChange} />
        {settings && <DrawFields step={step} settings={settings} change={(change) => tryRevising(index, change)} />}
      </div>
    </div>
  );
}
