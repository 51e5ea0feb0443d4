// What a clicker's two buttons do.

import { computed } from "@preact/signals";
import { hasLineLeft, stepLine } from "../code/stepping";
import { lesson, predicting, view } from "../document/document";
import { shownPanes } from "../kit/panes";
import { setCard, shownSides } from "../runs/paneLayout";
import { stepBy, stepOf } from "../runs/playback";
import { createState } from "../util/createState";

type Stride = "step" | "line" | "page";

const hasPages = computed(() => Boolean(lesson.value?.name ?? lesson.value?.link));

export const strides = computed(
  () =>
    ({
      step: "Step",
      ...(view.value === "compare" && { line: "Line" }),
      ...(hasPages.value && { page: "Lesson page" }),
    }) as Record<Stride, string>,
);

const [chosenStride, setChosenStride] = createState<Stride>("step");

/** Lines need the code in sight. */
export function setStride(stride: Stride): void {
  setChosenStride(stride);
  if (stride === "line") for (const side of shownSides.peek()) setCard(side, "code");
}

/** The one that was chosen, where this view offers it. */
export const stride = computed((): Stride => (chosenStride.value in strides.value ? chosenStride.value : "step"));

/** The lesson's own button knows whether there is such a page, and whether the reader may go there. */
function turnPage(by: 1 | -1): void {
  document.querySelector<HTMLElement>(`[data-turn=${by > 0 ? "on" : "back"}]`)?.click();
}

function hasStepLeft(by: 1 | -1): boolean {
  return shownPanes().some(({ run }) => {
    const length = run.frame.peek()?.report.length ?? (run.error.peek() ? 0 : Infinity);
    return by > 0 ? stepOf(run) < length : stepOf(run) > 0;
  });
}

/** Past either end of a run lies the lesson's next page, if one is open. */
export function click(by: 1 | -1): void {
  if (stride.peek() === "page" || predicting.peek()) turnPage(by);
  else if (stride.peek() === "line" && shownSides.peek().some((side) => hasLineLeft(side, by))) stepLine(by);
  else if (hasStepLeft(by)) stepBy(by);
  else turnPage(by);
}
