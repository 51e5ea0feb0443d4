// What a pane adds to its summary when its heuristic is being judged.

import { HEAT, type Inks, overestimateColor } from "../canvas/picture";
import type { AdmissibilityDetail, Frame, LayerKind } from "../engine/types";
import { number } from "../kit/format";
import type { Summary } from "../kit/RunPane";
import { faded } from "../render/color";
import type { Key } from "../render/scene";

const HEAT_MAPS: Partial<Record<LayerKind, string>> = { estimate: "h", "true-cost": "True cost", gap: "True cost − h" };
/** A heat map is drawn in place of the open and closed sets. */
const HIDDEN_BY_HEAT = ["Open", "Closed", "Expanded", "Reopened", "Closed again", "Reachable"];

export function withVerdict(
  summary: Summary,
  admissibility: AdmissibilityDetail | null,
  { picture }: Frame,
  { colors }: Inks,
): Summary {
  if (!admissibility) return summary;
  const heat = picture.layers.find(({ kind }) => HEAT_MAPS[kind]);
  const keys: Key[] = summary.keys.filter(({ label }) => !heat || !HIDDEN_BY_HEAT.includes(label));
  if (heat) {
    const label = `${HEAT_MAPS[heat.kind]}, 0 to ${number(heat.peak)}`;
    keys.unshift({ label, color: faded(colors.heat, HEAT), look: "ramp" });
  }
  if (admissibility.overestimates > 0)
    keys.push({ label: "h too high", color: overestimateColor(colors), look: "fill" });
  if (admissibility.inconsistent > 0) {
    const look = picture.layers.some(({ kind }) => kind === "inconsistent") ? "fill" : "line";
    keys.push({ label: "h falls too far", color: colors.inconsistent, look });
  }
  const verdict = admissibility.overestimates
    ? `h is ${admissibility.inconsistent ? "neither admissible nor" : "not admissible here, though it is"} consistent${admissibility.inconsistent ? " here" : ""}.`
    : `h is admissible ${admissibility.inconsistent ? "here, but not consistent" : "and consistent here"}.`;
  return { ...summary, keys, remark: [verdict, summary.remark].filter(Boolean).join(" ") };
}
