// How the tour in focus was made, an operator at a time.
import { CROSSOVERS, drawnBy, MUTATIONS, operatorsIn } from "../engine/operators";
import type { Cut, EdgeSource, Operators, Pane, RankedTour, Report, TourChild, TourDetail } from "../engine/types";
import { count, number } from "../kit/format";
import { narrateTour } from "./narration";

/** What one line of the pseudocode did. */
export interface Stage {
  line: "begin" | "elite" | "select" | "cross" | "mutate" | "score" | "end";
  text: string;
}

/** The individual that is chosen, or else the best. A method that does not breed has none. */
export const shownIn = ({ ranking, chosen }: TourDetail): RankedTour | undefined =>
  ranking.find(({ rank }) => rank === (chosen ?? 0));

const effect = (from: number, to: number): string =>
  number(from) === number(to)
    ? `The cost stayed at ${number(to)}.`
    : `The cost ${to < from ? "fell" : "rose"} from ${number(from)} to ${number(to)}.`;

const edgesFrom = ({ sources }: TourChild, wanted: EdgeSource): number =>
  sources.filter((source) => source === wanted).length;

function crossing({ crossover }: Operators, { head, until }: Cut, child: TourChild): string {
  const [[a = [], cost = 0] = [], [crossed, after]] = [child.parents[0], child.crossed];
  const { name } = CROSSOVERS[crossover];
  if (until == null)
    return `${name} exchanged a cycle of A's edges for B's, and joined any subtours where that added least. ${effect(cost, after)}`;
  const places = until - head === 1 ? `place ${until}` : `places ${head + 1} to ${until}`;
  const rest = crossover === "pmx" ? "B's places where they were free" : "the other stops in B's order";
  const isRepaired = a.slice(head, until).some((stop, offset) => crossed[head + offset] !== stop);
  const repair = isRepaired ? " One-way edges then forced some stops to move." : "";
  return `${name} kept ${places} of A, and took ${rest}.${repair} ${effect(cost, after)}`;
}

function mutating({ mutation }: Operators, child: TourChild, cost: number): string {
  const [crossed, before] = child.crossed;
  if (crossed.every((stop, place) => child.order[place] === stop)) return "Mutation changed nothing.";
  const made = count(edgesFrom(child, "mutation"), "new edge");
  return `${MUTATIONS[mutation].name} mutation made ${made}. ${effect(before, cost)}`;
}

export function stagesOf(pane: Pane, report: Report, detail: TourDetail): Stage[] {
  const [operators, shown, { child }, { step, length }] = [operatorsIn(pane), shownIn(detail), detail, report];
  if (!operators || !shown)
    return [
      { line: step === length ? "end" : step === 0 ? "begin" : "score", text: narrateTour(pane, report, detail) },
    ];
  const [{ origin, cost }, name] = [shown, `#${shown.rank + 1}`];
  if (origin.kind === "founder")
    return [{ line: "begin", text: `Founder ${name} is a random order, and costs ${number(cost)}.` }];
  if (origin.kind === "elite")
    return [{ line: "elite", text: `${name} was #${origin.parent + 1} a generation ago, and passes on unchanged.` }];
  const competes = operators.replacement === "against-parent";
  const score: Stage = {
    line: "score",
    text: `The child costs ${number(cost)}${competes ? ", takes A's place," : ""} and ranks ${name}.`,
  };
  if (!child) return [score];
  const [a, b] = origin.parents.map((rank, place) => {
    const own = child.parents[place];
    return `#${rank + 1}${own ? ` (cost ${number(own[1])})` : ""}`;
  });
  const drawn = `${competes ? "B was" : "Both were"} drawn ${drawnBy(operators)}`;
  return [
    { line: "select", text: `A is ${a} and B is ${b} of generation ${step - 1}. ${drawn}.` },
    {
      line: "cross",
      text: origin.cut
        ? crossing(operators, origin.cut, child)
        : "There was no crossing, so the child began as a copy of A.",
    },
    { line: "mutate", text: mutating(operators, child, cost) },
    score,
  ];
}
