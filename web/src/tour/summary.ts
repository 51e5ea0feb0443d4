// What a pane says about a tour: its subtitle, legend and figures.
import { MOST_NUMBERED_STOPS } from "../canvas/annotations";
import { EDGE_SOURCES, type Inks } from "../canvas/picture";
import { supports } from "../engine/methods";
import { CROSSOVERS, MUTATIONS, operatorsIn, REPLACEMENTS } from "../engine/operators";
import type { Frame, Pane, Role, Settings, TourDetail } from "../engine/types";
import { graph, hasCities } from "../graph/names";
import { compact, count, gap, noun, number, percent } from "../kit/format";
import type { Figure, Summary } from "../kit/RunPane";
import { faded } from "../render/color";
import type { Key } from "../render/scene";

export function tourSubtitle(pane: Pane, { tour: { stops, to_goal } }: Settings): string {
  const [{ method, tour }, own] = [pane, operatorsIn(pane)];
  const parts = [
    `${count(stops.length, "stop")}${to_goal ? " and the goal" : ""}`,
    own && (own.crossover_rate > 0 ? CROSSOVERS[own.crossover].name.replace("Order", "order") : "no crossover"),
    own && (own.without === "selection" || own.without === "mutation") && `no ${own.without}`,
    own && REPLACEMENTS[own.replacement].name.toLowerCase(),
    !own && supports(method, "mutation_operator") && MUTATIONS[tour.mutation_operator].name.toLowerCase(),
    supports(method, "seed") && `seed ${tour.seed}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Only what is drawn. */
function keysOf({ picture: { lines } }: Frame, { chosen, child, order }: TourDetail, { own, colors }: Inks): Key[] {
  const drawn = (wanted: Role) => lines.filter(({ role }) => role === wanted);
  const inherited = EDGE_SOURCES.flatMap(({ label, ink }, source): Key[] => {
    const legs = drawn("inherited").filter(({ index }) => index === source).length;
    return legs > 0 ? [{ label: `${label}: ${number(legs)}`, color: colors[ink], look: "line" }] : [];
  });
  const isDot = hasCities.value || order.length > MOST_NUMBERED_STOPS;
  const keys: (Key | false)[] = [
    { label: "Stop", color: colors.ink, look: isDot ? "dot" : "ring" },
    !(child && inherited.length > 0) && {
      label: chosen === null ? "Best tour" : `Chosen (#${chosen + 1})`,
      color: own,
      look: "line",
    },
    drawn("shared").length > 0 && { label: "Shared edges", color: faded(own, 0.44), look: "ramp" },
    drawn("optimum").length > 0 && { label: "Optimal", color: colors.astar, look: "dashed" },
  ];
  return [...keys.filter((key) => key !== false), ...inherited];
}

export function summariseTour(frame: Frame, detail: TourDetail, { method }: Pane, inks: Inks): Summary {
  const { unreached, cost, optimal, chosen, straight, order } = detail;
  if (unreached)
    return {
      keys: [{ label: "Cut off", color: inks.colors.threat, look: "ring" }],
      figures: [
        [
          "No tour",
          `${unreached.stop === null ? "the goal" : hasCities.value ? "a city" : `stop ${unreached.stop + 1}`} is cut off`,
        ],
      ],
    };
  const now = detail.history.at(-1);
  if (!now || cost === null || order.length === 0) return { keys: [], figures: [] };
  const figures: Figure[] = [[number(cost), "cost"]];
  if (optimal !== null) figures.push([gap(cost, optimal), "over optimal"]);
  if (supports(method, "evaluations")) figures.push([number(now.evaluations), noun(now.evaluations, "evaluation")]);
  if (now.diversity !== null) figures.push([percent(Math.max(now.diversity, 0)), "diversity"]);
  if (now.temperature !== null) figures.push([compact(now.temperature), "temperature"]);
  const remarks = [
    chosen !== null && `The cost is that of #${chosen + 1}.`,
    hasCities.value &&
      graph.value?.nodes.some(({ position }) => !position) &&
      "These cities have no positions, so the drawing is not to scale.",
    straight && "On so large a map, legs are drawn straight until the run ends.",
  ];
  return { keys: keysOf(frame, detail, inks), figures, remark: remarks.filter(Boolean).join(" ") };
}
