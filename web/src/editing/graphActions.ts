// The edits of a whole graph that the page's controls make.
import { readGraph, writeGraph } from "#wasm";
import { enqueue } from "../engine/taskQueue";
import { complete, type Scenario } from "../engine/types";
import { applyToGraph } from "../graph/apply";
import { layOutAgain, replaceGraph } from "../graph/edits";
import { withoutPositions } from "../graph/layout";
import { asTextbook, FIRST_GRAPH } from "../graph/opening";
import { openScenario } from "../storage/navigation";
import { resetCamera } from "../ui/camera";

export const openNewGraph = (): Promise<void> =>
  enqueue(async () => openScenario(asTextbook(complete(readGraph(FIRST_GRAPH))), { name: "New graph" }));

/** Positions are left out, since they are easier to drag than to type. */
export const graphText = ({ map, settings }: Scenario): string =>
  writeGraph({ map: { ...map, graph: map.graph && withoutPositions(map.graph) }, settings });

export const applyGraphText = (text: string): void =>
  applyToGraph((scenario) => replaceGraph(scenario, complete(readGraph(text))), { refit: true });

export function layOutGraph(): void {
  applyToGraph(layOutAgain, { refit: true });
  resetCamera();
}
