// Portals, as pairs of marks with the same number.
import { sameCell } from "../document/cells";
import { pairsOf } from "../document/portals";
import type { Cell, MapData } from "../engine/types";
import { oncePerMap } from "./ground";
import type { Palette } from "./palette";
import { spotOf } from "./projection";
import type { Key, Mark, Scene } from "./scene";

const pairsOn = oncePerMap(pairsOf);

/** An end that cannot be entered is hollow. Where a cell has values written in it, its mark moves to a corner. */
export function portalMarks({ map, colors, reached }: Scene): Mark[] {
  const mark = (cell: Cell, pair: number, isEntrance: boolean): Mark => {
    const [[x, y], isNoted] = [spotOf(map, cell), reached?.nodes.some((node) => sameCell(node.cell, cell))];
    return {
      kind: "square",
      at: isNoted ? [x - 0.36, y + (map.hex ? 0.08 : 0.3)] : [x, y],
      radius: isNoted ? { cells: 0.16, least: 8 } : { cells: 0.44, least: 7.5, most: 16 },
      fill: isEntrance ? colors.portal : colors.card,
      stroke: isEntrance ? colors.card : colors.portal,
      label: String(pair + 1),
    };
  };
  return pairsOn(map).flatMap(({ from, to, back }, pair) => [
    mark(from, pair, true),
    mark(to, pair, back !== undefined),
  ]);
}

export function portalKeys(map: MapData, { portal: color }: Palette): Key[] {
  const costs = new Set(map.portals.map(({ cost }) => cost));
  if (costs.size === 0) return [];
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const portal: Key = { label: `Portal, cost ${least}${most > least ? ` to ${most}` : ""}`, color, look: "fill" };
  const hasOneWay = pairsOn(map).some(({ back }) => back === undefined);
  return hasOneWay ? [portal, { label: "One-way exit", color, look: "ring" }] : [portal];
}
