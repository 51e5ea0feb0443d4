// The editor's fields for each kind of task.

import { LIMITS } from "#capabilities";
import { METHODS } from "../engine/methods";
import type { Cell, Figure, LessonStep, MapData, Scenario, Task } from "../engine/types";
import { cellNamed, nodeAt } from "../graph/names";
import { choicesOf, NumberField, SelectField, SwitchField, TextField } from "../kit/fields";
import { number, parsePair } from "../kit/format";
import { PANE_NAMES } from "../runs/runs";
import type { Challenge } from "./challenges";
import { panesFor } from "./newTask";

const GOALS = {
  formula: ["Most cells", "To expand, with an admissible formula."],
  walls: ["Most walls", "That the student may draw."],
  generations: ["Most generations", "Before a route arrives."],
  evaluations: ["Most evaluations", "Before a route arrives."],
} as const;
const TIES = [
  [undefined, "As the pane does"],
  [true, "Yes"],
  [false, "No"],
] as const;
const FIGURES = choicesOf({
  cost: "The route's cost",
  optimal: "The optimal cost",
  moves: "The route's moves",
  expanded: "The expansions",
  typed: "A number of mine",
});

/** A field may show its value at another scale, as a percentage does. */
function within(value: number | null, least: number, most: number, scale = 1): number {
  if (value === null || value < least || value > most)
    throw new Error(`enter from ${number(least * scale)} to ${number(most * scale)}`);
  return value;
}

type Of<Kind> = Extract<Task, { kind: Kind }>;

interface Props<Own extends Task> {
  task: Own;
  /** Changes some of its terms, and rejects if the step could then not be set. */
  set(terms: Partial<Own>): unknown;
  /** What the step's map is made of. */
  noun: "Cell" | "Node";
}

function ChallengeFields({ task, set }: Props<Challenge>) {
  return (
    <>
      <NumberField
        label={GOALS[task.kind][0]}
        hint={GOALS[task.kind][1]}
        whole
        value={task.most}
        set={(most) => set({ most: within(most, 0, LIMITS.target) })}
      />
      {task.kind === "walls" && (
        <NumberField
          label="Over the optimum"
          hint="At least so much."
          unit="%"
          value={task.excess}
          set={(excess) => set({ excess: within(excess, 0.01, LIMITS.excess, 100) })}
        />
      )}
    </>
  );
}

function OrderFields({ task, set, noun }: Props<Of<"predict" | "order">>) {
  const predicts = task.kind === "predict";
  return (
    <>
      <NumberField
        label={`${noun}s to ${predicts ? "predict" : "list"}`}
        hint={predicts ? "From this frame, or its run's start if it has ended." : "From the run's start."}
        whole
        placeholder="All"
        value={task.count ?? null}
        set={(count) =>
          set({ count: count === null ? undefined : within(count, 1, predicts ? LIMITS.picks : LIMITS.listed) })
        }
      />
      <SelectField<boolean | undefined>
        label="Fix the ties"
        hint="If so, only the pane's rule is right."
        choices={TIES}
        value={task.fixed}
        set={(fixed) => set({ fixed })}
      />
      {predicts && (
        <SwitchField
          label="Hide the values"
          hint="The student works out g, h and f."
          value={task.hide ?? false}
          set={(hide) => set({ hide: hide || undefined })}
        />
      )}
    </>
  );
}

function cellIn(map: MapData, text: string): Cell | undefined {
  if (!text.trim()) return undefined;
  const cell = map.graph ? cellNamed(map, text.trim()) : parsePair(text, "3, 4");
  if (!cell) throw new Error(`the graph has no node called "${text.trim()}"`);
  return cell;
}

/** `map` is the step's own, unless each student has another. */
function SearchFields({ task, set, noun, map }: Props<Of<"value" | "open-list">> & { map?: MapData }) {
  return (
    <>
      <NumberField
        label="After expansions"
        hint="From the run's start."
        whole
        value={task.step}
        set={(step) => set({ step: within(step, 0, LIMITS.picks) })}
      />
      {task.kind === "value" && (
        <SelectField
          label="Value"
          hint="The one to ask for."
          choices={choicesOf({ g: "g", h: "h", f: "f" })}
          value={task.of}
          set={(of) => set({ of })}
        />
      )}
      {task.kind === "value" && map && (
        <TextField
          label={noun}
          hint="Or else the last of the open list."
          placeholder={map.graph ? "Its name" : "x, y"}
          value={task.cell ? (nodeAt(map, task.cell)?.name ?? task.cell.join(", ")) : ""}
          set={(text) => set({ cell: cellIn(map, text) })}
        />
      )}
    </>
  );
}

function NumberFields({ task, set }: Props<Of<"number">>) {
  return (
    <>
      <SelectField<Figure | "typed">
        label="Ask for"
        hint={task.of ? "It is worked out from the run." : "Ask in the step's text."}
        choices={FIGURES}
        value={task.of ?? "typed"}
        set={(of) => set(of === "typed" ? { of: undefined, answer: 0 } : { of, answer: undefined })}
      />
      {!task.of && (
        <NumberField
          label="Answer"
          hint="The right one."
          value={task.answer ?? 0}
          set={(answer) => set({ answer: answer ?? 0 })}
        />
      )}
      <NumberField
        label="Tolerance"
        hint="How far off an answer may be."
        placeholder="0.01"
        value={task.tolerance ?? null}
        set={(tolerance) => set({ tolerance: tolerance ?? undefined })}
      />
    </>
  );
}

function ChoiceFields({ task: { options, answer }, set }: Props<Of<"choice">>) {
  const write = (index: number, text: string): unknown => {
    if (text.trim()) return set({ options: options.toSpliced(index, 1, text) });
    if (index + 1 === answer) throw new Error("this is the right option; choose another before you remove it");
    return set({ options: options.toSpliced(index, 1), answer: answer - Number(index < answer) });
  };
  return (
    <>
      <SelectField
        label="Right option"
        hint="Ask in the step's text."
        choices={options.map((_, index) => [index + 1, `Option ${index + 1}`])}
        value={answer}
        set={(answer) => set({ answer })}
      />
      <div class="option-fields">
        {[...options, ""].slice(0, LIMITS.options).map((option, index) => (
          <TextField
            key={index}
            label={`Option ${index + 1}`}
            hint={option ? "Clear it to remove it." : "Type to add it."}
            value={option}
            set={(text) => write(index, text)}
          />
        ))}
      </div>
    </>
  );
}

function BreedingFields({ task, set }: Props<Of<"chance" | "child">>) {
  return (
    <>
      <NumberField
        label="Generation"
        hint={task.kind === "chance" ? "Whose fitness is given." : "The first to look for a child in."}
        whole
        value={task.step ?? 0}
        set={(step) => set({ step: step ?? 0 })}
      />
      {task.kind === "chance" && (
        <NumberField
          label="Individual"
          hint="Its place, from 1."
          whole
          placeholder="2"
          value={task.rank ?? null}
          set={(rank) => set({ rank: rank ?? undefined })}
        />
      )}
    </>
  );
}

function Terms({ task, map, ...rest }: Props<Task> & { map?: MapData }) {
  switch (task.kind) {
    case "predict":
    case "order":
      return <OrderFields task={task} {...rest} />;
    case "value":
    case "open-list":
      return <SearchFields task={task} map={map} {...rest} />;
    case "number":
      return <NumberFields task={task} {...rest} />;
    case "choice":
      return <ChoiceFields task={task} {...rest} />;
    case "chance":
    case "child":
      return <BreedingFields task={task} {...rest} />;
    default:
      return <ChallengeFields task={task} {...rest} />;
  }
}

interface TaskProps extends Pick<Props<Task>, "set"> {
  step: LessonStep;
  scenario: Scenario;
}

export function TaskFields({ step: { task, layout, draw }, scenario: { map, settings }, set }: TaskProps) {
  if (!task) return null;
  const isOnGraph = draw ? draw.kind === "graph" : map.graph;
  const hasPane = task.kind !== "choice" && (task.kind !== "number" || task.of);
  return (
    <>
      {hasPane && (
        <SelectField
          label="In"
          hint={PANE_NAMES[task.pane]}
          choices={panesFor(task.kind, settings, layout).map((side) => [
            side,
            `${METHODS[settings[side].method].name}, ${side}`,
          ])}
          value={task.pane}
          set={(pane) => set({ pane })}
        />
      )}
      <Terms task={task} set={set} noun={isOnGraph ? "Node" : "Cell"} map={draw ? undefined : map} />
    </>
  );
}
