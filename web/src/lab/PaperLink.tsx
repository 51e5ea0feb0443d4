import { locked, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { supports } from "../engine/methods";
import { runsAs } from "../engine/operators";
import type { Pane } from "../engine/types";
import { readExample } from "../examples/files";
import { reducedMotion } from "../render/palette";
import { play, reset } from "../runs/playback";
import type { PaneSide } from "../runs/runs";
import { embedded } from "../ui/embedding";
import { showError } from "../ui/notices";

export const PAPER = "Appolinario and Pereira, 2007";

/** Whether it scores moves by the paper's equations, and not by a formula. */
export const hasPapersFitness = (pane: Pane): boolean =>
  supports(runsAs(pane), "equation") && pane.genetic.fitness === null;

/** The operators are those of the example that follows the paper. What sizes the run stays. */
async function followPaper(side: PaneSide): Promise<void> {
  const papers = (await readExample("detour")).settings.right.genetic;
  await changeSettings((draft) => {
    const { seed, bits, population, generations } = draft[side].genetic;
    draft[side].genetic = { ...papers, seed, bits, population, generations };
  });
  if (reducedMotion.peek()) return;
  reset();
  play();
}

/** Leads from a variation on the paper's GA to the thing itself. */
export function PaperLink({ side }: { side: PaneSide }) {
  const pane = settings.value[side];
  if (!supports(pane.method, "equation") || hasPapersFitness(pane) || embedded || locked.value) return null;
  return (
    <button
      type="button"
      class="link"
      title={`Run it with the exact fitness and operators of ${PAPER}`}
      onClick={() => followPaper(side).catch(showError)}
    >
      The 2007 paper's GA
    </button>
  );
}
