// The settings that a student needs in order to work a search, as labelled lines.
import { heuristicText } from "../compare/heuristicText";
import { pairsOf } from "../document/portals";
import { METHODS, supports, testsEarly } from "../engine/methods";
import type { Cell, Corners, Scenario } from "../engine/types";
import { nodeAt } from "../graph/names";
import { HEADINGS } from "../kit/format";
import { sentence } from "../ui/notices";
import type { Sheet } from "./sheets";

const CORNERS: Record<Corners, string> = {
  never: "never cuts a wall's corner",
  "one-wall": "may pass beside one wall",
  always: "may always cut corners",
};

const sentences = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(" ");

function movesOf({ map, settings: { movement, route } }: Scenario): string {
  const { moves, diagonal, corners, size, clearance, clearance_weight: weight } = movement;
  if (map.graph) return "Along an edge, at its cost.";
  return sentences(
    map.hex ? "6 directions." : `${moves} directions.`,
    map.costs
      ? "A move costs its length times the number in the cell that it enters, or 1 where there is none."
      : `A ${!map.hex && moves === 8 ? "straight " : ""}move costs 1.`,
    !map.hex && moves === 8 && `A diagonal's length is ${diagonal ?? "√2"}, and it ${CORNERS[corners]}.`,
    map.edges?.some(Boolean) === true && "A thick line is a fence, or one way if it has an arrow.",
    size > 1 && `The unit is ${size} × ${size}, named by its upper left cell.`,
    clearance > 0 && weight > 0 && `Clearance: ${clearance}, with weight ${weight}.`,
    route.turn_penalty > 0 && `A turn costs ${route.turn_penalty}.`,
    route.turn_penalty > 0 && route.facing && `It starts facing ${HEADINGS[route.facing].name}.`,
  );
}

export function termsOf({ scenario, side, key }: Sheet): [label: string, text: string][] {
  const [{ map, settings }, pane] = [scenario, scenario.settings[side]];
  const [{ route }, { method, search }, heuristic] = [settings, pane, heuristicText(pane, scenario)];
  const name = (cell: Cell): string => nodeAt(map, cell)?.name ?? `(${cell[0]}, ${cell[1]})`;
  const portals = pairsOf(map).map(({ from, to, back, cost }) =>
    sentences(`${name(from)} to ${name(to)} costs ${cost}${back === undefined ? ", one way." : `, and back ${back}.`}`),
  );
  const terms: [string, string][] = [
    ["Start", name(settings.start)],
    ["Waypoints", route.waypoints.map(name).join(", then ")],
    ["Goal", [settings.goal, ...route.goals].map(name).join(" or ")],
    ["Moves", movesOf(scenario)],
    ["Portals", portals.join(" ")],
    [
      "Method",
      sentences(
        `${METHODS[method].name}.`,
        heuristic.startsWith("h ") ? `${heuristic}.` : heuristic && sentence(heuristic),
        supports(method, "beam_width") && `Beam width: ${search.beam_width}.`,
        supports(method, "reopen") && search.reopen && "Reopening is on.",
        supports(method, "goal_test") &&
          `The goal is tested when it is ${testsEarly(pane) ? "generated" : "expanded"}.`,
      ),
    ],
    ["Rule", key.rule],
  ];
  return terms.filter(([, text]) => text);
}
