import type { FunctionComponent } from "preact";
import { CompareSettings } from "../compare/CompareSettings";
import { CompareView } from "../compare/CompareView";
import type { Tool } from "../editing/tools";
import type { View } from "../engine/types";
import { ExperimentSettings } from "../experiments/ExperimentSettings";
import { ExperimentsView } from "../experiments/ExperimentsView";
import { TacticsSettings } from "../tactics/TacticsSettings";
import { TacticsView } from "../tactics/TacticsView";
import { TerrainSettings } from "../terrain/TerrainSettings";
import { TerrainView } from "../terrain/TerrainView";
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
    Main: TacticsView,
    Settings: TacticsSettings,
    tools: tacticsTools,
  },
  terrain: {
    name: "Terrain",
    Main: TerrainView,
    Settings: TerrainSettings,
    tools: terrainTools,
  },
  experiments: {
    name: "Experiments",
    Main: ExperimentsView,
    Settings: ExperimentSettings,
    tools: () => [],
  },
};
