// One sentence on what a step of a tour's run has done.
import { METHODS, supports } from "../engine/methods";
import type { Pane, Report, TourDetail } from "../engine/types";
import { compact, count, number } from "../kit/format";
import { sentence } from "../ui/notices";

function progress(before: number | null, best: number): string {
  if (before === null) return `the best costs ${number(best)}`;
  if (number(before) === number(best)) return `the best still costs ${number(best)}`;
  return `the best cost ${best < before ? "fell" : "rose"} from ${number(before)} to ${number(best)}`;
}

function descent({ chosen, ranking }: TourDetail): string | undefined {
  const row = ranking.find(({ rank }) => rank === chosen);
  if (!row) return undefined;
  const [name, { origin }] = [`#${row.rank + 1}`, row];
  if (origin.kind === "founder") return `${name} has no parents: it is a random order that the run began with.`;
  if (origin.kind === "elite") return `${name} is #${origin.parent + 1} of the generation before, kept unchanged.`;
  const [a, b] = origin.parents.map((rank) => `#${rank + 1}`);
  return origin.cut
    ? `${name} is a child of parent A (${a}) and parent B (${b}) of the generation before.`
    : `${name} began as a copy of parent A (${a}) of the generation before.`;
}

export function narrateTour({ method }: Pane, { step, length }: Report, detail: TourDetail): string {
  const [{ unreached, size, born, previous_best }, now] = [detail, detail.history.at(-1)];
  if (unreached) return sentence(unreached.reason);
  if (!now) return "";
  if (detail.order.length === 0) return "There are no stops to visit.";
  const cost = number(now.best);
  if (!supports(method, "evaluations"))
    return METHODS[method].exact
      ? `No order of these stops costs less than ${cost}.`
      : `Going on to the nearest stop each time makes a tour that costs ${cost}.`;
  const chosen = descent(detail);
  if (chosen) return chosen;
  if (step === 0) {
    const begins = length === 0 ? "It has only" : "It begins with";
    return detail.ranking.length > 1
      ? `${begins} ${count(size, "tour")} in random orders, and the best costs ${cost}.`
      : `${begins} one tour in a random order, which costs ${cost}.`;
  }
  const best = progress(previous_best, now.best);
  if (now.temperature !== null)
    return `At a temperature of ${compact(now.temperature)} the current tour costs ${number(now.mean)}, and ${best}.`;
  if (detail.ranking.length === 0) return `It tried small changes and kept those that were no worse; ${best}.`;
  return `${born === 0 ? "No child" : count(born, "child", "children")} joined the population of ${number(size)}, and ${best}.`;
}
