// The map that a question is about, at its step of the run and with no values.

import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listenForCells } from "../editing/tools";
import type { Cell, Frame, Scenario, Task } from "../engine/types";
import { withPane } from "../predict/marking";
import { PredictionPane, useStandingRun, withoutValues } from "../predict/PredictionPane";

interface Props {
  task: Task;
  set: Scenario;
  step: number;
  cell?: Cell;
  /** Takes a cell that is clicked, if the answer is a list of them. */
  choose?(cell: Cell): void;
}

/** Any other method draws routes from its first step, and even the optimum. Only a chance is about those. */
function shownOf(frame: Frame, { kind }: Task): Frame {
  if (frame.report.detail.kind === "search") return withoutValues(frame);
  const lines = frame.picture.lines.filter(({ role }) => kind === "chance" && ["population", "route"].includes(role));
  return { ...frame, picture: { ...frame.picture, layers: [], notes: [], lines } };
}

/** It reads its problem once. */
export function QuestionPane({ task, set, step, cell, choose }: Props) {
  const { pane } = task;
  // A question's search opens every neighbour, and breaks its ties by the rule.
  const standing = useComputed(() => ({
    scenario: withPane(set, pane, { picks: [], search: { ...set.settings[pane].search, prune: false } }),
    step,
    misses: [],
  }));
  const run = useStandingRun(pane, standing, (frame) => shownOf(frame, task));
  useEffect(() => listenForCells((chosen) => choose?.(chosen)), [choose]);
  return <PredictionPane run={run} side={pane} standing={standing} hide question={{ cell, takesCells: !!choose }} />;
}
