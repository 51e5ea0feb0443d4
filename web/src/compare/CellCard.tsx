import { heightAt, indexOf, isOpen, onMap, sameCell } from "../document/cells";
import { map } from "../document/document";
import type { Graph } from "../document/geometry";
import { slopeMap, TOO_STEEP } from "../document/slopeMap";
import type { Frame, SearchDetail } from "../engine/types";
import { graph } from "../graph/names";
import { entryText, OBSTACLES } from "../kit/entry";
import { cellText, count, HEADINGS, number } from "../kit/format";
import { seek } from "../runs/playback";
import { hasHeuristic, type Run } from "../runs/runs";
import { inspected, setInspected } from "../ui/pointedCells";

export function searchOf(frame: Frame | null): SearchDetail | null {
  const detail = frame?.report.detail;
  return detail?.kind === "search" ? detail : detail?.kind === "terrain" ? detail.search : null;
}

function Story({ run }: { run: Run }) {
  const { story, inspected: node } = searchOf(run.shown.value?.frame ?? null) ?? {};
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
      {node?.heading && `Heading ${HEADINGS[node.heading].name}: `}
      {node &&
        `g ${number(node.g)}${hasHeuristic(run) ? ` + h ${number(node.h)} = f ${number(node.g + node.h)}` : ""}${node.parent ? `, from ${cellText(node.parent)}` : ""}. `}
      {moment("opened", story.opened)}
      {story.opened !== null && moment("closed", story.closed)}
    </>
  );
}

function Truth({ run }: { run: Run }) {
  const { admissibility, story } = searchOf(run.frame.value) ?? {};
  if (admissibility?.h == null || !sameCell(story?.cell, inspected.value)) return null;
  const truth =
    admissibility.cost === null ? "the goal is out of reach" : `the true cost is ${number(admissibility.cost)}`;
  return (
    <>
      <br />
      {`To the goal, h is ${number(admissibility.h)} and ${truth}.`}
    </>
  );
}

function successorsText({ edges }: Graph, name: string): string {
  const next = edges.flatMap(({ from, to, one_way }) => (from === name ? [to] : to === name && !one_way ? [from] : []));
  return `has ${count(new Set(next).size, "successor")}`;
}

export function CellCard({ run }: { run: Run }) {
  const cell = inspected.value;
  if (!cell || !onMap(map.value, cell)) return null;
  const detail = run.frame.value?.report.detail;
  const entry = (detail?.kind === "terrain" ? detail.search : detail)?.entry;
  const slope = slopeMap.value?.bytes[2 * indexOf(map.value, cell)] ?? 0;
  // A run that was refused has no frame, and so no cost to give.
  const plainly = !isOpen(map.value, cell)
    ? OBSTACLES.wall
    : slope >= TOO_STEEP
      ? OBSTACLES["too-steep"]
      : "is no wall";
  const ground = entry && sameCell(entry.cell, cell) ? entryText(entry) : plainly;
  const close = (): void => setInspected(null);
  return (
    <p class="cell-card">
      <b>{cellText(cell)}</b> {graph.value ? successorsText(graph.value, cellText(cell)) : ground}
      {map.value.levels && `; height ${number(heightAt(map.value, ...cell))}, slope ${slope % TOO_STEEP}°`}{" "}
      <button type="button" class="link" onClick={close}>
        Close
      </button>
      {isOpen(map.value, cell) && <Story run={run} />}
      <Truth run={run} />
    </p>
  );
}
