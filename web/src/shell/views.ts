import type { FunctionComponent } from "preact";
import { CompareSettings } from "../compare/CompareSettings";
import { CompareView } from "../compare/CompareView";
import type { Tool } from "../editing/tools";
import type { View } from "../engine/types";
import { onDemand } from "../kit/onDemand";
import { tacticsTools, terrainTools } from "./viewTools";

interface ViewParts {
  name: string;
  Main: FunctionComponent;
  Settings: FunctionComponent;
  /** A view without tools has no map to edit and no run to play. */
  tools(): Tool[];
}

export const VIEWS: Record<View, ViewParts> = {
  compare: {
    name: "Compare",
    Main: CompareView,
    Settings: CompareSettings,
    tools: () => [
      "wall",
      "fence",
      "erase",
      "cost",
      "start",
      "goal",
      "waypoint",
      "extra-goal",
      "watcher",
      "inspect",
      "pan",
    ],
  },
  tactics: {
    name: "Tactics",
    Main: onDemand(async () => (await import("../tactics/TacticsView")).TacticsView),
    Settings: onDemand(async () => (await import("../tactics/TacticsSettings")).TacticsSettings),
    tools: tacticsTools,
  },
  terrain: {
    name: "Terrain",
    Main: onDemand(async () => (await import("../terrain/TerrainView")).TerrainView),
    Settings: onDemand(async () => (await import("../terrain/TerrainSettings")).TerrainSettings),
    tools: terrainTools,
  },
  experiments: {
    name: "Experiments",
    Main: onDemand(async () => (await import("../experiments/ExperimentsView")).ExperimentsView),
    Settings: onDemand(async () => (await import("../experiments/ExperimentSettings")).ExperimentSettings),
    tools: () => [],
  },
};
