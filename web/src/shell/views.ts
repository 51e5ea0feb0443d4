import type { FunctionComponent } from "preact";
import { CompareMapSettings } from "../compare/CompareSettings";
import { CompareView } from "../compare/CompareView";
import { GraphSettings } from "../compare/GraphSettings";
import type { View } from "../engine/types";
import { ExperimentsView } from "../experiments/ExperimentsView";
import { isGraph } from "../graph/names";
import { TacticsMapSettings } from "../tactics/TacticsSettings";
import { TacticsView } from "../tactics/TacticsView";
import { TerrainMapSettings } from "../terrain/TerrainSettings";
import { TerrainView } from "../terrain/TerrainView";
import { NeedsGrid } from "./NeedsGrid";
import {
  compareInvitation,
  compareTools,
  graphInvitation,
  graphTools,
  type Invitation,
  type ToolSet,
  tacticsInvitation,
  tacticsTools,
  terrainInvitation,
  terrainTools,
} from "./toolbar/viewTools";

interface ViewParts {
  name: string;
  Main: FunctionComponent;
  /** A view without this has no map to edit and no run to play. */
  editor?: { tools(): ToolSet; invitation(): Invitation; MapSettings: FunctionComponent };
}

export const VIEWS: Record<View, ViewParts> = {
  compare: {
    name: "Compare",
    Main: CompareView,
    editor: { tools: compareTools, invitation: compareInvitation, MapSettings: CompareMapSettings },
  },
  tactics: {
    name: "Tactics",
    Main: TacticsView,
    editor: { tools: tacticsTools, invitation: tacticsInvitation, MapSettings: TacticsMapSettings },
  },
  terrain: {
    name: "Terrain",
    Main: TerrainView,
    editor: { tools: terrainTools, invitation: terrainInvitation, MapSettings: TerrainMapSettings },
  },
  experiments: { name: "Experiments", Main: ExperimentsView },
};

const ON_A_GRAPH: Partial<Record<View, ViewParts>> = {
  compare: { ...VIEWS.compare, editor: { tools: graphTools, invitation: graphInvitation, MapSettings: GraphSettings } },
  tactics: { name: VIEWS.tactics.name, Main: NeedsGrid },
  terrain: { name: VIEWS.terrain.name, Main: NeedsGrid },
};

/** A view, as the map on screen has it. */
export const partsOf = (view: View): ViewParts => (isGraph.value && ON_A_GRAPH[view]) || VIEWS[view];
