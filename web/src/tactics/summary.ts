// What a pane of the Tactics view says about its frame.

import { closedColor } from "../canvas/picture";
import type { Frame, LayerKind, Role, Score, TacticDetail, UnitState } from "../engine/types";
import { cellText, noun, number, percent } from "../kit/format";
import type { Figure, Summary } from "../kit/RunPane";
import { faded } from "../render/color";
import type { Palette } from "../render/palette";
import type { Key } from "../render/scene";
import { LAYERS } from "./behaviours";
import { detailOf } from "./marks";

const maybe = (value: number | null): string => (value === null ? "–" : number(value, 1));

function figuresOf(score: Score, { report }: Frame): Figure[] {
  switch (score.behaviour) {
    case "traffic":
      return [
        [number(score.searches), noun(score.searches, "search", "searches")],
        [number(score.regions.length), noun(score.regions.length, "busy region")],
        [score.dispersion > 0 ? number(score.dispersion) : "–", "dispersion"],
      ];
    case "flee":
      return [
        [maybe(score.cost), "cost"],
        [maybe(score.closest), "closest approach"],
        [maybe(score.plain_closest), "with plain A*"],
      ];
    case "spread":
      return [
        [score.covered > 0 ? percent(score.overlap) : "–", "overlap"],
        [number(score.covered), noun(score.covered, "cell covered", "cells covered")],
        [maybe(score.covered > 0 ? score.cost : null), "total cost"],
      ];
    case "surround":
      return [
        [`${number(score.largest_gap, 0)}°`, "largest gap"],
        [maybe(score.cost), "total cost"],
      ];
    case "crowd": {
      const count = (...kinds: UnitState[]): string =>
        number(score.states.filter((state) => kinds.includes(state)).length);
      return [
        [count("arrived"), "arrived"],
        [count("moving"), "on the way"],
        [count("idle"), "idle"],
        [count("cut-off", "jammed"), "stuck"],
      ];
    }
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

function cutOff({ cut_off: apart, agents }: TacticDetail): string {
  if (apart === 0) return "";
  if (apart === agents) return "The target is cut off: no agent can reach it, so each only gets as near as it can.";
  return `The target is cut off from ${apart} of the ${agents} agents, who can only get near.`;
}

function stuck(score: Score): string {
  if (score.behaviour !== "crowd") return "";
  const reasons = [
    ["cut-off", "No route for"],
    ["jammed", "Jammed, with no way found past the others:"],
  ] as const;
  const sentences = reasons.map(([kind, reason]) => {
    const units = score.states.flatMap((state, place) => (state === kind ? [place + 1] : []));
    const named = units.length > 8 ? `${units.length} units` : `${noun(units.length, "unit")} ${units.join(", ")}`;
    return units.length > 0 ? `${reason} ${named}.` : "";
  });
  return sentences.filter(Boolean).join(" ");
}

export function summarise(frame: Frame | null, colors: Palette, own: string): Summary {
  const detail = detailOf(frame);
  if (!frame || !detail) return { keys: [], figures: [] };
  const { score } = detail;
  const regions = score.behaviour === "traffic" ? score.regions.slice(0, 5) : [];
  const ranking = regions
    .map(({ cell, share }, rank) => `${rank + 1}: ${percent(share)} at ${cellText(cell)}`)
    .join("; ");
  const remark =
    frame.report.status === "no-route"
      ? "No route: the destination is cut off."
      : ranking || cutOff(detail) || stuck(score);
  return { keys: keysOf(frame, score, colors, own), figures: figuresOf(score, frame), remark };
}
