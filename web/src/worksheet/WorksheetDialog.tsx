// Chooses what to print, and previews it.
import { useComputed, useSignal } from "@preact/signals";
import { usualDraw } from "#wasm";
import { isSearch, METHODS } from "../engine/methods";
import type { DrawKind } from "../engine/types";
import { Dialog } from "../kit/Dialog";
import { SelectField } from "../kit/fields";
import { count, number } from "../kit/format";
import { closeOverlay, showOverlay } from "../kit/Overlay";
import { LimitFields } from "../lessons/LimitFields";
import { layout } from "../runs/paneLayout";
import type { PaneSide } from "../runs/runs";
import { sentence } from "../ui/notices";
import { createState } from "../util/createState";
import { Preview } from "./Preview";
import { usePrintout } from "./printout";
import type { Order } from "./sheets";
import { findSource, type Source } from "./source";
import { readStudents } from "./students";
import "./worksheet.css";

/** Whose problem is printed: the one on screen, the lesson's for each student, or one drawn within limits. */
type Problem = "screen" | "lesson" | DrawKind;

// These outlast the dialog, so that closing it to change a setting loses nothing.
const [list, setList] = createState("");
const [limits, setLimits] = createState(usualDraw());

function problemsOf({ scenario, base }: Source): [Problem, string][] {
  const screen: [Problem, string] = ["screen", `The ${scenario.map.graph ? "graph" : "map"} on screen`];
  if (base) return [screen, ["lesson", "Each student's, as in the lesson"]];
  return [screen, ["grid", "A grid for each student"], ["graph", "A graph for each student"]];
}

/** A step without a draw gives every student the same problem, so its sheets do too. */
function usualProblem({ scenario, step, base }: Source, hasStudents: boolean): Problem {
  if (!hasStudents || (step && !base)) return "screen";
  return base ? "lesson" : scenario.map.graph ? "graph" : "grid";
}

function usualSide({ step }: Source): PaneSide | undefined {
  const asked = step?.task && "pane" in step.task ? step.task.pane : undefined;
  return asked ?? step?.draw?.pane ?? layout.peek().only ?? undefined;
}

function WorksheetDialog({ source }: { source: Source }) {
  const [chosenProblem, chosenSide] = [useSignal<Problem | null>(null), useSignal(usualSide(source))];
  const { problem, base, sides, side, order, remarks, refusal } = useComputed(() => {
    const problem = chosenProblem.value ?? usualProblem(source, list.value.trim() !== "");
    const base = (problem === "lesson" && source.base) || source.scenario;
    const sides = (["left", "right"] as const).filter((side) => isSearch(base.settings[side].method));
    const side = sides.find((side) => side === chosenSide.value) ?? sides[0];
    const plan = { problem, base, sides, side, order: undefined, remarks: [], refusal: undefined };
    try {
      if (!side) throw new Error("a worksheet is of a search, so choose one under a pane's title");
      const { students, remarks } = readStudents(list.value);
      if (problem === "screen") return { ...plan, remarks, order: { base, side, students } satisfies Order };
      if (students.length === 0)
        return { ...plan, remarks: ["Give the student numbers that the problems are drawn from."] };
      const step =
        problem === "lesson" ? source.step : { text: "", draw: { ...limits.value, kind: problem, pane: side } };
      return { ...plan, remarks, order: { base, side, students, step } satisfies Order };
    } catch (error) {
      return { ...plan, refusal: sentence(error) };
    }
  }).value;
  const title = problem === "grid" || problem === "graph" ? "" : source.title;
  const { sheets, isDone, problem: fault = refusal } = usePrintout(order, title);
  const progress = isDone
    ? `${count(sheets.length, "sheet")}, then ${count(problem === "screen" ? 1 : sheets.length, "key")}.`
    : order && !fault && `Working: ${number(sheets.length)} of ${number(order.students.length || 1)}…`;
  return (
    <Dialog title="Worksheet" onClose={closeOverlay}>
      <div class="worksheet">
        <div class="choices">
          {sides.length > 1 && (
            <SelectField
              label="Search"
              hint="It is worked with its pane's options."
              choices={sides.map((side) => [side, `${METHODS[base.settings[side].method].name} (${side})`] as const)}
              value={side}
              set={(side) => (chosenSide.value = side)}
            />
          )}
          <label>
            Student numbers
            <textarea
              rows={4}
              wrap="off"
              spellcheck={false}
              placeholder="Optional: one a line, or a column from a spreadsheet"
              value={list.value}
              onInput={({ currentTarget }) => setList(currentTarget.value)}
            />
          </label>
          <SelectField
            label="Problem"
            hint={problem === "screen" ? "Every sheet has the same one." : "It is drawn from the student's number."}
            choices={problemsOf(source)}
            value={problem}
            set={(problem) => (chosenProblem.value = problem)}
          />
          {side && (problem === "grid" || problem === "graph") && (
            <div class="limits">
              <LimitFields
                draw={{ ...limits.value, kind: problem }}
                search={METHODS[base.settings[side].method].name}
                set={(part) => setLimits({ ...limits.peek(), ...part })}
              />
            </div>
          )}
          {fault && (
            <p class="problem" role="alert">
              {fault}
            </p>
          )}
          <p role="status" aria-busy={Boolean(order && !isDone && !fault)}>
            {[progress, ...remarks].filter(Boolean).join(" ")}
          </p>
          <button type="button" class="primary" disabled={!isDone} onClick={() => print()}>
            Print…
          </button>
        </div>
        <div class="previewed">
          {order && sheets.length > 0 && <Preview order={order} sheets={sheets} title={title} />}
        </div>
      </div>
    </Dialog>
  );
}

export async function openWorksheet(): Promise<void> {
  showOverlay(<WorksheetDialog source={await findSource()} />);
}
