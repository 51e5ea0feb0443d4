import { engine } from "../engine/client";
import { map } from "../state/document";
import { download, saveScenario } from "../state/files";
import { complain } from "../state/notices";
import { Menu, MenuItem } from "./Menu";

const saveHeights = async (): Promise<void> =>
  download("trilha-heights.png", (await engine.call("heightsToPng", map.peek())).slice(), "image/png");

export function ExportMenu() {
  return (
    <Menu label="Export">
      {(close) => (
        <>
          <MenuItem
            title="Save scenario"
            hint="The map, settings and step, as JSON."
            onClick={() => saveScenario().then(close, complain)}
          />
          {map.value.levels && (
            <MenuItem title="Heightmap" hint="A 16-bit PNG." onClick={() => saveHeights().then(close, complain)} />
          )}
        </>
      )}
    </Menu>
  );
}
