import { failToLoad } from "../engine/protocol";
import { isGraph } from "../graph/names";
import { FileButton } from "../kit/FileButton";
import type { PaneSide } from "../runs/runs";

export function TraceField({ side }: { side: PaneSide }) {
  const open = async (file: File): Promise<void> =>
    (await import("../trace/TraceDialog").catch(failToLoad)).openTrace({ file, side });
  const form = isGraph.value ? "nodes that it expanded, one name a line" : "cells that it expanded, one a line as 3,4";
  return (
    <details class="more">
      <summary>Check your own program</summary>
      <p class="hint">{`Choose a file of the ${form}, or drop it on the pane.`}</p>
      <div class="buttons">
        <FileButton label="Choose a trace…" open={open} />
      </div>
    </details>
  );
}
