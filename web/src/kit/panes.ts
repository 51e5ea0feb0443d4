// The panes on screen, for whatever takes a copy of them.
import type { ReadonlySignal } from "@preact/signals";
import type { Animation } from "../canvas/MapCanvas";
import type { Scene } from "../render/scene";
import { activeRuns, type Run } from "../runs/runs";
import type { Summary } from "./RunPane";

export interface ShownPane {
  run: Run;
  title: string;
  subtitle: string;
  unit: string;
  scene: ReadonlySignal<Scene>;
  animation: ReadonlySignal<Animation | null>;
  summary: ReadonlySignal<Summary>;
  /** The box that its map is drawn in. */
  stage: HTMLElement;
}

export const panesByRun = new Map<Run, ShownPane>();

export const shownPanes = (): ShownPane[] =>
  activeRuns.value.flatMap((run) => panesByRun.get(run) ?? []).filter(({ stage }) => stage.isConnected);

/** Waits until every pane shows what was last asked of it. */
export async function settled(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve));
  while (activeRuns.peek().some(({ busy }) => busy.peek()));
}
