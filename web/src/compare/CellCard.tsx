import type { Frame, SearchDetail } from "../engine/types";
import { heightAt, indexOf, isOpen, onMap, sameCell } from "../state/cells";
import { map } from "../state/document";
import { seek } from "../state/playback";
import type { Run } from "../state/runs";
import { survey, TOO_STEEP } from "../state/survey";
import { inspected } from "../state/tools";
import { cellText, number } from "../ui/format";

export function searchOf(frame: Frame | null): SearchDetail | null {
  const detail = frame?.report.detail;
  return detail?.kind === "search" ? detail : detail?.kind === "terrain" ? detail.search : null;
}

function Story({ run }: { run: Run }) {
  const { story, inspected: node } = searchOf(run.frame.value) ?? {};
  if (!story || !sameCell(story.cell, inspected.value)) return null;
  const moment = (event: string, step: number | null) =>
    step === null ? (
      ` Never ${event}.`
    ) : (
      <button
        type="button"
        class="link"
        title="Run to that step"
        onClick={() => seek(run, step)}
      >{`${event === "opened" ? "Opened" : "Closed"} at step ${number(step)}`}</button>
    );
  return (
    <>
      <br />
      {node &&
        `g ${number(node.g)} + h ${number(node.h)} = f ${number(node.g + node.h)}${node.parent ? `, from ${cellText(node.parent)}` : ""}. `}
      {moment("opened", story.opened)}
      {story.opened !== null && moment("closed", story.closed)}
    </>
  );
}

export function CellCard({ run }: { run: Run }) {
  const cell = inspected.value;
  if (!cell || !onMap(map.value, cell)) return null;
  const cost = map.value.costs?.[indexOf(map.value, cell)] ?? 1;
  const slope = survey.value?.bytes[2 * indexOf(map.value, cell)] ?? 0;
  const close = (): void => {
    inspected.value = null;
  };
  return (
    <p class="cell-card">
      <b>{cellText(cell)}</b> {isOpen(map.value, cell) ? `costs ${number(cost, 3)} to enter` : "is a wall"}
      {map.value.levels &&
        `; height ${number(heightAt(map.value, ...cell))}, slope ${slope % TOO_STEEP}°${slope >= TOO_STEEP ? ", too steep" : ""}`}{" "}
      <button type="button" class="link" onClick={close}>
        Close
      </button>
      {isOpen(map.value, cell) && <Story run={run} />}
    </p>
  );
}
