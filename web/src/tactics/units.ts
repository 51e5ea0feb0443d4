// How the units of a chase or a crowd are drawn.

import type { Animation } from "../canvas/MapCanvas";
import type { AgentLook } from "../canvas/picture";
import { isCrowd } from "../document/document";
import { agentAt, sizeOf } from "../document/units";
import type { Cell, Settings, UnitView, Window } from "../engine/types";
import { faded } from "../render/color";
import { type Palette, teamColor } from "../render/palette";
import { samplesAcross } from "../render/sampling";
import { along, atSize, type Key, numberedMark, outline, type Raster } from "../render/scene";

/** A crowd's teams, if it has several. */
function teamsOf(all: Settings): number[] {
  const teams = new Set(all.tactics.agents.map((_, place) => agentAt(all, place).team));
  return isCrowd(all) && teams.size > 1 ? [...teams].sort((a, b) => a - b) : [];
}

/** Each agent has a colour of its own, unless there are teams to tell apart. */
export function looksOf(all: Settings, colors: Palette): AgentLook[] {
  const teams = teamsOf(all);
  return all.tactics.agents.map((_, place) => {
    const { team, flies } = agentAt(all, place);
    const color = teamColor(teams.length > 0 ? teams.indexOf(team) : place, colors);
    return { color, size: sizeOf(all, place), flies };
  });
}

const coneColor = (colors: Palette): string => faded(colors.reopened, 0.4);

export function unitKeys(all: Settings, colors: Palette): Key[] {
  const keys = teamsOf(all).map(
    (team, rank): Key => ({ label: `Team ${team}`, color: teamColor(rank, colors), look: "dot" }),
  );
  const hasCones = all.tactics.agents.some((_, place) => agentAt(all, place).range > 0);
  return hasCones ? [...keys, { label: "Vision cone", color: coneColor(colors), look: "fill" }] : keys;
}

/** The cells in view that any unit sees. */
export function coneRasters(units: UnitView[], window: Window, colors: Palette): Raster[] {
  const seen = units.flatMap(({ sees }) => sees);
  if (seen.length === 0) return [];
  const [{ area, stride }, [columns, rows]] = [window, samplesAcross(window)];
  const values = new Uint8Array(columns * rows);
  for (const [x, y] of seen) {
    const [column, row] = [Math.floor((x - area.x) / stride), Math.floor((y - area.y) / stride)];
    if (column >= 0 && column < columns && row >= 0 && row < rows) values[row * columns + column] = 1;
  }
  return [{ window, values, colors: [faded(colors.reopened, 0), coneColor(colors)] }];
}

/** Where a unit is, a share of the way through its tick. One that takes a portal is only where its track says. */
export function positionAt({ track, jumps }: Pick<UnitView, "track" | "jumps">, share: number): Cell {
  return along(track.flat(), share, jumps ? [...track.keys()] : []);
}

interface Gliding {
  /** When the tick began on screen, and how long it takes there. */
  since: number;
  milliseconds: number;
  looks: AgentLook[];
  selected: number[];
  colors: Palette;
}

/** Moves everyone along the tick that has just been played. */
export function glide(units: UnitView[], { since, milliseconds, looks, selected, colors }: Gliding): Animation {
  return (now, share = milliseconds > 0 ? Math.min(Math.max(now - since, 0) / milliseconds, 1) : 1) => {
    const shapes = units.flatMap((unit) => {
      const [{ agent, heading, size }, at] = [unit, positionAt(unit, share)];
      const mark =
        agent === null
          ? numberedMark(at, "E", colors.goal, colors)
          : numberedMark(at, String(agent + 1), looks[agent]?.color ?? colors.ink, colors);
      const ring = agent !== null && selected.includes(agent) ? [outline(at, colors.ink)] : [];
      return [{ ...mark, facing: (heading * Math.PI) / 180 }, ...ring].map((each) => atSize(each, size));
    });
    return { shapes, moving: share < 1 };
  };
}
