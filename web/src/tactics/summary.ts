// What a pane of the Tactics view says about its frame.
import { faded } from "../canvas/color";
import type { Palette } from "../canvas/palette";
import { closedColor } from "../canvas/picture";
import type { Key } from "../canvas/scene";
import type { Frame, LayerKind, Role, Score } from "../engine/types";
import { cellText, number, percent } from "../ui/format";
import type { Figure, Summary } from "../ui/RunPane";
import { LAYERS } from "./behaviours";
import { detailOf } from "./marks";

const maybe = (value: number | null): string => (value === null ? "–" : number(value, 1));

function figuresOf(score: Score, { report }: Frame): Figure[] {
  switch (score.behaviour) {
    case "traffic":
      return [
        [number(score.searches), "searches"],
        [number(score.regions.length), "busy regions"],
        [number(score.dispersion), "dispersion"],
      ];
    case "flee":
      return [
        [maybe(score.cost), "cost"],
        [maybe(score.closest), "closest approach"],
        [maybe(score.plain_closest), "with plain A*"],
      ];
    case "spread":
      return [
        [percent(score.overlap), "overlap"],
        [number(score.covered), "cells covered"],
        [maybe(score.cost), "total cost"],
      ];
    case "surround":
      return [
        [`${number(score.largest_gap, 0)}°`, "largest gap"],
        [maybe(score.cost), "total cost"],
      ];
    case "chase": {
      const state = report.status === "running" ? "Running" : report.status === "found" ? "Caught" : "Escaped";
      return [
        [state, `at tick ${report.step}`],
        [maybe(score.nearest), "to the nearest pursuer"],
      ];
    }
  }
}

function keysOf({ picture }: Frame, score: Score, colors: Palette, own: string): Key[] {
  const ofLayer = (kind: LayerKind, peak: number): Key[] => {
    if (kind === "search")
      return [
        { label: "Open", color: colors.open, look: "fill" },
        { label: "Closed", color: closedColor(own), look: "fill" },
      ];
    const layer = Object.entries(LAYERS).find(([name]) => name === kind)?.[1];
    const range =
      score.behaviour === "traffic" && kind === "traffic" ? "0 to 100% of routes" : `0 to +${number(peak, 1)}`;
    return layer ? [{ label: `${layer.name}, ${range}`, color: faded(colors[layer.color], 0.6), look: "ramp" }] : [];
  };
  const byRole: Partial<Record<Role, Key>> = {
    route: { label: "Each agent's route", color: colors.astar, look: "line" },
    plan: { label: "Planned", color: colors.astar, look: "line" },
    plain: { label: "Plain A*", color: colors.muted, look: "dashed" },
    slot: { label: "Destination", color: colors.astar, look: "ring" },
    region: { label: "Busy region", color: colors.ink, look: "hatch" },
    track: { label: "Evader's track", color: faded(colors.goal, 0.5), look: "line" },
  };
  const roles = [...new Set(picture.lines.map(({ role }) => role))];
  return [
    ...picture.layers.flatMap(({ kind, peak }) => ofLayer(kind, peak)),
    ...roles.flatMap((role) => byRole[role] ?? []),
  ];
}

export function summarise(frame: Frame | null, colors: Palette, own: string): Summary {
  const score = detailOf(frame)?.score;
  if (!frame || !score) return { keys: [], figures: [] };
  const regions = score.behaviour === "traffic" ? score.regions.slice(0, 5) : [];
  const ranking = regions
    .map(({ cell, share }, rank) => `${rank + 1}: ${percent(share)} at ${cellText(cell)}`)
    .join("; ");
  const remark = frame.report.status === "no-route" ? "No route: the destination is cut off." : ranking;
  return { keys: keysOf(frame, score, colors, own), figures: figuresOf(score, frame), remark };
}
