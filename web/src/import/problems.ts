// A Moving AI list of problems, to step through on the open map.

import { computed, signal } from "@preact/signals";
import type { Problem, Remark } from "#files";
import { edition, isOwnWork, openDocument, type Recipe } from "../document/document";
import { edit } from "../document/edit";
import { checkSettings } from "../editing/actions";
import { filer } from "../engine/client";
import type { Scenario } from "../engine/types";
import { finish } from "../runs/playback";
import { openScenario } from "../storage/navigation";

interface ProblemList {
  name: string;
  all: Problem[];
  index: number;
  /** The map that they are set on. */
  edition: number;
}

const opened = signal<ProblemList | null>(null);

export const problems = computed(() => (opened.value?.edition === edition.value ? opened.value : null));

export function closeProblems(): void {
  opened.value = null;
}

/** Poses a problem under the rules that its length was published for. Call it from the task queue. */
export async function setProblem(list: ProblemList, index: number): Promise<void> {
  const problem = list.all[index];
  if (!problem) throw new Error(`choose a problem from 1 to ${list.all.length}`);
  const recipe: Recipe = (draft) => {
    Object.assign(draft, { start: problem.start, goal: problem.goal, view: "compare" });
    draft.movement = { moves: 8, corners: "never", diagonal: null, size: 1, clearance: 0, clearance_weight: 1 };
  };
  await checkSettings(recipe);
  edit({ settings: recipe, undo: isOwnWork(openDocument.peek()) ? "step" : "browsing" });
  opened.value = { ...list, index };
  finish();
}

/** Opens a map with its problems, or neither if they do not go together. */
export async function openProblems(name: string, bytes: Uint8Array, scenario: Scenario): Promise<Remark[]> {
  const { problems: all, remarks } = await filer.call("readProblems", name, bytes, scenario.map);
  if (all.length === 0) throw new Error(`${name}: every problem has an end on a blocked cell, so none can be set`);
  openScenario(scenario, { name });
  await setProblem({ name, all, index: 0, edition: edition.peek() }, 0);
  return remarks;
}
