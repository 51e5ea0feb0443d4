import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { whyUnfit } from "#wasm";
import { METHODS } from "../engine/methods";
import type { LessonStep, PaneLayout, Scenario, Settings, Task } from "../engine/types";
import { isGraph } from "../graph/names";
import { choicesOf, NumberField, SelectField, SwitchField } from "../kit/fields";
import { number } from "../kit/format";
import { fixesTies } from "../predict/marking";
import { PANE_NAMES, type PaneSide } from "../runs/runs";
import { showError } from "../ui/notices";
import { fewestMoves, mostExcess, whyImpossible } from "./feasibility";
import { HelpFields } from "./HelpFields";
import { LayoutFields } from "./LayoutFields";
import { sidesIn } from "./stepLayout";
import { faultIn, scenarioOf } from "./steps";

const KINDS = choicesOf({
  watch: "Watch",
  predict: "Predict",
  formula: "Challenge: a formula",
  walls: "Challenge: walls",
  evaluations: "Challenge: evaluations",
  generations: "Challenge: generations",
});
const SHOWS = [
  [undefined, "Wait at this frame"],
  ["play", "Play"],
  ["finish", "Show the result"],
] as const;
const GOALS = {
  formula: ["Most cells", "To expand, with an admissible formula."],
  walls: ["Most walls", "That the student may draw."],
  generations: ["Most generations", "Before a route arrives."],
  evaluations: ["Most evaluations", "Before a route arrives."],
} as const;

const panesFor = (kind: Task["kind"], settings: Settings, layout?: PaneLayout): PaneSide[] =>
  sidesIn(layout).filter((pane) => !whyUnfit(kind, pane, settings));

async function usualTask(kind: Task["kind"], pane: PaneSide, scenario: Scenario): Promise<Task> {
  if (kind === "predict") return { kind, pane, count: 5 };
  if (kind === "generations") return { kind, pane, most: 30 };
  if (kind === "evaluations") return { kind, pane, most: 2000 };
  if (kind === "formula") return { kind, pane, most: Math.max(30, 2 * ((await fewestMoves(scenario)) ?? 0)) };
  const withinReach = Math.floor(50 * mostExcess(scenario, pane)) / 100;
  return { kind, pane, most: 10, excess: Math.max(Math.min(withinReach, 0.5), 0.01) };
}

async function checked(task: Task, scenario: Scenario): Promise<Task> {
  const reason = await whyImpossible(task, scenario);
  if (reason) throw new Error(`not with this frame: ${reason}`);
  return task;
}

async function newTask(kind: Task["kind"], scenario: Scenario, layout?: PaneLayout): Promise<Task> {
  const panes = panesFor(kind, scenario.settings, layout);
  // Walls are set on the pane that they can mislead the most.
  const prefersRight =
    kind === "walls" && panes.length > 1 && mostExcess(scenario, "right") > mostExcess(scenario, "left");
  return checked(
    await usualTask(kind, prefersRight ? "right" : (panes[0] ?? layout?.only ?? "left"), scenario),
    scenario,
  );
}

/** A field may show its value at another scale, as a percentage does. */
function within(value: number | null, least: number, most: number, scale = 1): number {
  if (value === null || value < least || value > most)
    throw new Error(`enter from ${number(least * scale)} to ${number(most * scale)}`);
  return value;
}

interface TaskProps {
  task: Task;
  settings: Settings;
  layout?: PaneLayout;
  set(task: Task): unknown;
}

function TaskFields({ task, settings, layout, set }: TaskProps) {
  return (
    <>
      <SelectField
        label="In"
        hint={PANE_NAMES[task.pane]}
        choices={panesFor(task.kind, settings, layout).map((side) => [
          side,
          `${METHODS[settings[side].method].name}, ${side}`,
        ])}
        value={task.pane}
        set={(pane) => set({ ...task, pane })}
      />
      {task.kind === "predict" ? (
        <NumberField
          label={isGraph.value ? "Nodes to predict" : "Cells to predict"}
          hint="From this frame, or its run's start if it has ended."
          whole
          placeholder="All"
          value={task.count ?? null}
          set={(count) => set({ ...task, count: count === null ? undefined : within(count, 1, LIMITS.picks) })}
        />
      ) : (
        <NumberField
          label={GOALS[task.kind][0]}
          hint={GOALS[task.kind][1]}
          whole
          value={task.most}
          set={(most) => set({ ...task, most: within(most, 0, LIMITS.target) })}
        />
      )}
      {task.kind === "predict" && (
        <SwitchField
          label="Fix the ties"
          hint="Only the pane's rule is right."
          value={task.fixed ?? fixesTies(settings[task.pane])}
          set={(fixed) => set({ ...task, fixed })}
        />
      )}
      {task.kind === "walls" && (
        <NumberField
          label="Over the optimum"
          hint="At least so much."
          unit="%"
          value={task.excess}
          set={(excess) => set({ ...task, excess: within(excess, 0.01, LIMITS.excess, 100) })}
        />
      )}
    </>
  );
}

export function StepFields({ step, revise }: { step: LessonStep; revise(change: Partial<LessonStep>): void }) {
  const settings = useSignal<Settings | null>(null);
  useEffect(() => {
    scenarioOf(step).then((scenario) => (settings.value = scenario.settings), showError);
  }, [step.link, step.example, step.map, step.settings]);
  const { task } = step;
  /** Refuses a change that would leave a step which cannot be opened. */
  const tryChange = async (change: Partial<LessonStep>): Promise<void> => {
    const fault = await faultIn({ ...step, ...change });
    if (fault) throw new Error(fault);
    revise(change);
  };
  const setKind = async (kind: Task["kind"] | "watch"): Promise<void> => {
    if (kind === "watch") return revise({ task: undefined });
    const task = await newTask(kind, await scenarioOf(step), step.layout);
    await tryChange({ task, show: undefined, ...(kind === "walls" && { lock: undefined }) });
  };
  const setTask = async (task: Task): Promise<void> => revise({ task: await checked(task, await scenarioOf(step)) });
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
        {!task && (
          <SelectField
            label="Runs"
            hint="As the step opens."
            choices={SHOWS}
            value={step.show}
            set={(show) => revise({ show })}
          />
        )}
        {task && settings.value && (
          <TaskFields task={task} settings={settings.value} layout={step.layout} set={setTask} />
        )}
        {task?.kind !== "walls" && (
          <SwitchField
            label="Lock the map"
            hint="Its walls, ends and moves."
            value={step.lock ?? false}
            set={(lock) => (step.solution?.walls ? tryChange : revise)({ lock: lock || undefined })}
          />
        )}
      </div>
      <div class="folds">
        {settings.value && <LayoutFields step={step} settings={settings.value} change={tryChange} />}
        <HelpFields step={step} revise={revise} change={tryChange} />
      </div>
    </div>
  );
}
