import { view } from "../document/document";
import { showView } from "../editing/actions";
import { openExample, TERRAIN_EXAMPLE } from "../examples";
import { showError } from "../ui/notices";

/** Stands in for Tactics or Terrain while the map is a graph. */
export function NeedsGrid() {
  const [reason, example] =
    view.value === "terrain"
      ? ["Terrain needs a grid, since a graph's nodes have no heights.", TERRAIN_EXAMPLE]
      : ["Tactics need a grid, since a graph has no ground to flee over or to surround.", "flee"];
  return (
    <section class="card" aria-label="This view needs a grid">
      <p>{reason}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => openExample(example).catch(showError)}>
          Open an example on a grid
        </button>
        <button type="button" onClick={() => showView("compare")}>
          Back to the graph
        </button>
      </div>
    </section>
  );
}
