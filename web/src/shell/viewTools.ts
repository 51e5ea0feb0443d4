import { settings } from "../document/document";
import { SCULPTING } from "../editing/brushes";
import { endsInUse } from "../editing/handles";
import type { Tool } from "../editing/tools";
import type { Behaviour } from "../engine/types";

export function tacticsTools(): Tool[] {
  const own: Record<Behaviour, Tool[]> = {
    traffic: [],
    flee: ["threat"],
    spread: [],
    surround: ["agent"],
    chase: ["agent", "steer"],
    crowd: ["agent", "select", "send"],
  };
  return [
    "wall",
    "fence",
    "erase",
    "cost",
    ...endsInUse(settings.value),
    ...own[settings.value.tactics.behaviour],
    "inspect",
    "pan",
  ];
}

export function terrainTools(): Tool[] {
  const placing = settings.value.terrain.tactic ? tacticsTools().slice(4, -2) : (["start", "goal"] as const);
  return [...placing, ...SCULPTING, "erase", "inspect", "pan"];
}
