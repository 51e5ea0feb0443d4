// A checked trace beside the search that follows it, up to their first difference.
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { METHODS } from "../engine/methods";
import { newTaskQueue } from "../engine/taskQueue";
import type { Cell, Frame } from "../engine/types";
import { cellWord } from "../graph/names";
import { cellText, count, number } from "../kit/format";
import { mapPalette } from "../render/palette";
import { notesOf, type Placement, windowOf } from "../render/placement";
import { sentence } from "../ui/notices";
import type { Checked } from "./checking";
import { usePlayer } from "./playing";
import { cellsAt, ourPicture, placementOf, theirPicture } from "./scenes";
import { RULER, TraceMap } from "./TraceMap";

interface Shown {
  step: number;
  frame: Frame;
  theirs: Placement;
  ours: Placement;
}

/** The room for each map. It goes with the sizes in `trace.css`. */
function measureRoom(): { width: number; height: number } {
  const inside = Math.min(1200, innerWidth - 20) - 56;
  return innerWidth > 700
    ? { width: (inside - 16) / 2 - RULER, height: Math.max(innerHeight - 350, 160) }
    : { width: inside, height: Math.max((innerHeight - 480) / 2, 150) };
}

function verdictOf({ first_difference: difference, length }: Checked): string {
  return difference
    ? `The trace first differs at step ${number(difference.step)}.`
    : `The whole trace is right: ${count(length, "expansion")}.`;
}

function accountOf(checked: Checked, step: number): string {
  const { first_difference: difference, isCut, last, cells } = checked;
  const cell = cells[step - 1];
  if (step === difference?.step) return difference.reason;
  if (!cell) return "Nothing has been expanded yet.";
  const both = `At step ${number(step)}, both expand ${cellText(cell)}.`;
  if (!isCut || step < last) return both;
  const later = difference ? ` At step ${number(difference.step)}: ${difference.reason}` : "";
  return `${both} Only the first ${number(last)} steps can be played.${later}`;
}

const doing = (cell: Cell | null | undefined, step: number): string =>
  step === 0 ? "" : cell ? `expands ${cellText(cell)}` : "has ended";

export function TracePlayer({ checked }: { checked: Checked }) {
  const { scenario, side, last, fixed, first_difference: difference } = checked;
  const [{ map }, { method }] = [scenario, scenario.settings[side]];
  const { step, playing, goTo, toggle } = usePlayer(last);
  const [room, closeUp] = [useSignal(measureRoom()), useSignal(false)];
  const [shown, problem, inLine] = [useSignal<Shown | null>(null), useSignal(""), useMemo(newTaskQueue, [])];
  useEffect(() => {
    const remeasure = (): void => {
      room.value = measureRoom();
    };
    addEventListener("resize", remeasure);
    return () => removeEventListener("resize", remeasure);
  }, []);
  useSignalEffect(() => {
    const [wanted, [their, our]] = [step.value, cellsAt(checked, step.value)];
    const near = (cell: Cell | null | undefined): Placement =>
      placementOf(map, room.value, closeUp.value ? (cell ?? scenario.settings.start) : null);
    const [theirs, ours] = [near(their ?? our), near(our ?? their)];
    let isLatest = true;
    inLine(async () => {
      if (!isLatest) return;
      const frame = await checked.frameAt(wanted, { window: windowOf(ours, map), notes: notesOf(ours, map) });
      shown.value = { step: wanted, frame, theirs, ours };
    }).catch((error) => (problem.value = sentence(error)));
    return () => {
      isLatest = false;
    };
  });
  const pictures = useComputed(() => {
    const [now, inks] = [shown.value, { colors: mapPalette.value, own: mapPalette.value[method] }];
    return (
      now && {
        theirs: theirPicture(checked, now.step, windowOf(now.theirs, map), inks),
        ours: ourPicture(checked, now.step, now.frame, inks),
      }
    );
  }).value;
  const now = shown.value;
  const [theirs, ours] = cellsAt(checked, now?.step ?? 0);
  const position = `Step ${number(step.value)} of ${number(last)}`;
  return (
    <>
      <div class="trace-verdict" role="status" aria-live={playing.value ? "off" : "polite"}>
        <strong class={difference ? "problem" : undefined}>{verdictOf(checked)}</strong>
        <p>{problem.value || (now && accountOf(checked, now.step))}</p>
      </div>
      <div class="trace-maps" aria-busy={now?.step !== step.value && !problem.value}>
        {now && pictures && (
          <>
            <TraceMap title="The trace" subtitle={doing(theirs, now.step)} picture={pictures.theirs} at={now.theirs} />
            <TraceMap
              title={METHODS[method].name}
              subtitle={doing(ours, now.step)}
              picture={pictures.ours}
              at={now.ours}
            />
          </>
        )}
      </div>
      <div class="timeline">
        <input
          type="range"
          aria-label="Timeline of the trace"
          aria-valuetext={position}
          max={last}
          value={step.value}
          style={{ "--done": `${(100 * step.value) / last}%` }}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <span>{position}</span>
      </div>
      <div class="buttons trace-buttons">
        <button type="button" onClick={() => goTo(0)}>
          Reset
        </button>
        <button type="button" data-repeats onClick={() => goTo(step.value - 1)}>
          Back
        </button>
        <button type="button" class="primary" onClick={toggle}>
          {playing.value ? "Pause" : "Play"}
        </button>
        <button type="button" data-repeats onClick={() => goTo(step.value + 1)}>
          Step
        </button>
        <button type="button" onClick={() => goTo(last)}>
          Finish
        </button>
        {(map.graph ? map.graph.nodes.length > 30 : Math.max(map.width, map.height) > 9) && (
          <label class="switch">
            <input type="checkbox" checked={closeUp.value} onChange={() => (closeUp.value = !closeUp.value)} />
            Close-up
          </label>
        )}
      </div>
      <p class="hint">
        {fixed
          ? `This pane sets a rule for ties or an order of neighbours, so only the ${cellWord()} that it takes is right.`
          : "Any legal tie is right, and the search follows the trace's."}
      </p>
    </>
  );
}
