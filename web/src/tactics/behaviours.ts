import type { Behaviour, CostLayer, Settings, Strategy } from "../engine/types";

export const STRATEGIES: Record<Strategy, string> = { direct: "Direct", spread: "Spread", surround: "Surround" };

export const LAYERS: Record<
  CostLayer,
  { name: string; hint: string; color: "expensive" | Exclude<CostLayer, "ground"> }
> = {
  ground: { name: "Ground", hint: "Painted costs, on top of paying them once.", color: "expensive" },
  threat: { name: "Threat", hint: "Within a threat's radius.", color: "threat" },
  claims: { name: "Claims", hint: "The strength of earlier routes' penalty.", color: "claims" },
  sectors: { name: "Sectors", hint: "Other agents' sides of the target.", color: "sectors" },
  traffic: { name: "Traffic", hint: "Busy ground, or routes already found.", color: "traffic" },
};

/** The layers that bear on the chosen behaviour. */
export function layersInUse({ tactics: { behaviour, flee, chase } }: Settings): CostLayer[] {
  const own: Record<Behaviour, CostLayer[]> = {
    traffic: ["traffic"],
    flee: flee.crowds === "ignored" ? ["threat"] : ["threat", "traffic"],
    spread: ["claims"],
    surround: ["sectors"],
    chase: chase.evader === "paper" ? ["claims", "sectors", "threat"] : ["claims", "sectors"],
    crowd: [],
  };
  return behaviour === "crowd" ? [] : [...own[behaviour], "ground"];
}
