// The verdict on a heuristic, in sentences with a counterexample's numbers.

import type { AdmissibilityDetail } from "../engine/types";
import { cellWord } from "../graph/names";
import { cellText, count, number } from "../kit/format";

export interface Finding {
  holds: boolean;
  title: string;
  text: string;
}

/** Writes figures with as many digits as it takes to show that two of them differ. */
function writerFor(a: number, b: number): (value: number) => string {
  if (number(a) !== number(b)) return (value) => number(value);
  const digits = Math.min(Math.ceil(-Math.log10(Math.abs(a - b))) + 1, 12);
  return (value) => String(Number(value.toFixed(digits)));
}

export function admissibility({ overestimates, worst_cell: worst }: AdmissibilityDetail): Finding {
  if (!worst) {
    const text = `h is at most the true cost in every ${cellWord()} that can reach the goal.`;
    return { holds: true, title: "Admissible", text };
  }
  const write = writerFor(worst.h, worst.cost);
  const text = `h is too high in ${count(overestimates, cellWord())}. At ${cellText(worst.cell)} it is ${write(worst.h)}, but the goal can be reached from there for ${write(worst.cost)}.`;
  return { holds: false, title: "Not admissible", text };
}

export function consistency({ inconsistent, worst_move: worst }: AdmissibilityDetail): Finding {
  if (!worst) return { holds: true, title: "Consistent", text: "No move lowers h by more than it costs." };
  const { from, to, before, after, cost } = worst;
  const write = writerFor(before - after, cost);
  const text = `h falls too far on ${count(inconsistent, "move")}. From ${cellText(from)} to ${cellText(to)} it goes from ${write(before)} to ${write(after)}, a fall of ${write(before - after)}, but the move costs ${write(cost)}.`;
  return { holds: false, title: "Not consistent", text };
}
