// The editor's fields for a problem that is drawn for each student.

import { useSignal } from "@preact/signals";
import { usualDraw } from "#wasm";
import { isSearch, METHODS } from "../engine/methods";
import type { Draw, LessonStep, Settings } from "../engine/types";
import { choicesOf, NumberField, SelectField, SwitchField, TextField } from "../kit/fields";
import { draft } from "./draft";
import { LimitFields } from "./LimitFields";
import { DrawnProblems } from "./StepPreviews";
import { sidesIn } from "./stepLayout";

const MOST_PREVIEWS = 6;

interface Props {
  step: LessonStep;
  settings: Settings;
  /** Rejects if the limits cannot be met. */
  change(change: (step: LessonStep) => Partial<LessonStep>): Promise<void>;
}

function Limits({ step, settings, change }: Props) {
  const draw = { ...usualDraw(), ...step.draw };
  const set = (limits: Partial<Draw>): unknown => change((now) => ({ draw: { ...now.draw, ...limits } }));
  const searches = sidesIn().filter((side) => isSearch(settings[side].method));
  return (
    <>
      <SelectField
        label="Kind of map"
        hint="In place of the frame's."
        choices={choicesOf({ grid: "Grid", graph: "Graph" })}
        value={draw.kind}
        set={(kind) => set({ kind })}
      />
      <LimitFields draw={draw} search={METHODS[settings[draw.pane ?? "left"].method].name} set={set} />
      {searches.length > 1 && (
        <SelectField
          label="Counted in"
          hint="Whose expansions."
          choices={searches.map((side) => [side, `${METHODS[settings[side].method].name}, ${side}`])}
          value={draw.pane}
          set={(pane) => set({ pane })}
        />
      )}
      <NumberField
        label="Variant"
        hint="Another gives other problems."
        whole
        value={draw.variant ?? null}
        set={(variant) => set({ variant: variant ?? undefined })}
      />
    </>
  );
}

/** A step that shared its problem with another might show that one's answer. */
const unusedVariant = (): number =>
  1 + Math.max(0, ...(draft.peek()?.lesson.steps ?? []).map(({ draw }) => (draw ? (draw.variant ?? 1) : 0)));

export function DrawFields(props: Props) {
  const [{ step, settings, change }, open, numbers] = [props, useSignal(false), useSignal(["1", "2", "3"])];
  const pane = [step.task?.pane ?? "left", ...sidesIn()].find((side) => isSearch(settings[side].method)) ?? "left";
  const preview = (text: string): void => {
    const listed = [...new Set(text.split(/[,;]/).map((one) => one.trim()))].filter(Boolean);
    if (listed.length > MOST_PREVIEWS) throw new Error(`enter at most ${MOST_PREVIEWS} numbers`);
    numbers.value = listed;
  };
  return (
    <details class="more" name="step-fold" onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>{step.draw ? "A problem for each student: on" : "A problem for each student"}</summary>
      <div class="fold">
        <SwitchField
          label="Draw the map"
          hint="From the student's number."
          value={step.draw !== undefined}
          set={(on) => change(() => ({ draw: on ? { ...usualDraw(), pane, variant: unusedVariant() } : undefined }))}
        />
        {step.draw && <Limits {...props} />}
        {step.draw && (
          <TextField
            label="Numbers to preview"
            hint="With commas between."
            value={numbers.value.join(", ")}
            set={preview}
          />
        )}
      </div>
      {step.draw && open.value && <DrawnProblems step={step} numbers={numbers.value} />}
    </details>
  );
}
