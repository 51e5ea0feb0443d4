import { type LucideIcon, Maximize, Redo2, Undo2, ZoomIn, ZoomOut } from "lucide-preact";
import { lesson, map, settings } from "../../document/document";
import { future, past } from "../../document/undo";
import { redo, undo } from "../../editing/actions";
import { selected } from "../../editing/crowd";
import { setTool, type Tool, tool } from "../../editing/tools";
import { graph } from "../../graph/names";
import { count } from "../../kit/format";
import { Menu } from "../../kit/Menu";
import { PanelButton } from "../../kit/SidePanel";
import { palette } from "../../render/palette";
import { zoomBy } from "../../render/placement";
import { setSettingsPanel } from "../../runs/paneLayout";
import { camera, resetCamera } from "../../ui/camera";
import { graphFields } from "./GraphFields";
import { BrushSettings, toolSetting } from "./ToolSettings";
import { hintOf, TOOLS } from "./toolLooks";
import type { Invitation, ToolSet } from "./viewTools";

function ToolIcon({ name }: { name: Tool }) {
  const { Icon, fill, stroke = fill } = TOOLS[name];
  return (
    <Icon
      size={15}
      fill={fill ? palette.value[fill] : "none"}
      color={stroke ? palette.value[stroke] : "currentColor"}
    />
  );
}

function ToolButton({ name }: { name: Tool }) {
  const [{ label, key }, hint] = [TOOLS[name], hintOf(name)];
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={tool.value === name}
      title={`${hint} (${key.toUpperCase()})`}
      onClick={() => setTool(name)}
    >
      <ToolIcon name={name} />
      <span>{label}</span>
    </button>
  );
}

function ToolItem({ name, close }: { name: Tool; close(): void }) {
  const [{ label, key }, hint] = [TOOLS[name], hintOf(name)];
  const take = (): void => {
    setTool(name);
    // A watcher's range and angle are among the map's settings. On a phone they would cover the map.
    if (name === "watcher" && matchMedia("(min-width: 901px)").matches) setSettingsPanel("map");
    close();
  };
  return (
    <button type="button" class="item tool-item" aria-label={label} aria-description={hint} onClick={take}>
      <ToolIcon name={name} />
      <strong>{label}</strong>
      <span>{hint}</span>
      <kbd>{key.toUpperCase()}</kbd>
    </button>
  );
}

interface ActionProps {
  label: string;
  Icon: LucideIcon;
  act(): void;
  enabled?: boolean;
}

function Action({ label, Icon, act, enabled = true }: ActionProps) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} disabled={!enabled} data-repeats onClick={act}>
      <Icon size={17} />
    </button>
  );
}

function Zoom() {
  return (
    <div class="field">
      <span>Zoom</span>
      <div class="control">
        <Action
          label="Zoom out"
          Icon={ZoomOut}
          act={() => zoomBy(1 / 1.5, map.peek())}
          enabled={camera.value.zoom > 1}
        />
        <Action label="Zoom in" Icon={ZoomIn} act={() => zoomBy(1.5, map.peek())} />
      </div>
      <p class="hint">The wheel and a pinch zoom too.</p>
    </div>
  );
}

function FitButton() {
  return camera.value.zoom > 1 ? <Action label="Fit the map" Icon={Maximize} act={resetCamera} /> : null;
}

function ToolHint() {
  const [chosen, units] = [selected.value.length, settings.value.tactics.agents.length];
  return (
    <p>
      {`${hintOf(tool.value)}. `}
      {tool.value === "select" && (
        <strong role="status">
          {chosen > 0 ? `${chosen} of ${units} selected.` : "None is selected, so orders go to all."}
        </strong>
      )}
    </p>
  );
}

/** Says what the view is and what to try, until a lesson or another tool has something of its own to say. */
function Guide({ first, invitation: [what, action, result] }: { first: Tool | undefined; invitation: Invitation }) {
  const fields = graphFields();
  if (fields) return fields;
  if (tool.value !== first || lesson.value) return toolSetting() ?? <ToolHint />;
  return (
    <p>
      <span>{what}</span> <strong>{action}</strong>
      <span>{result}</span>
    </p>
  );
}

export function Toolbar({ tools: { common, rare }, invitation }: { tools: ToolSet; invitation: Invitation }) {
  const inHand = rare.filter((name) => name === tool.value);
  return (
    <aside class="toolbar" aria-label="Tools">
      <div class="cluster">
        {[...common, ...inHand].map((name) => (
          <ToolButton key={name} name={name} />
        ))}
        <Menu
          label={
            <>
              More<span class="optional"> tools</span>
            </>
          }
        >
          {(close) => (
            <>
              {rare
                .filter((name) => name !== tool.value)
                .map((name) => (
                  <ToolItem key={name} name={name} close={close} />
                ))}
              <div class="stack">
                {!graph.value && <BrushSettings />}
                <Zoom />
              </div>
            </>
          )}
        </Menu>
      </div>
      <div class="cluster">
        <Action label="Undo" Icon={Undo2} act={undo} enabled={past.value.length > 0} />
        <Action label="Redo" Icon={Redo2} act={redo} enabled={future.value.length > 0} />
        <FitButton />
      </div>
      <div class="guide">
        <Guide first={common[0]} invitation={invitation} />
      </div>
      <PanelButton panel="map">
        Map
        <span class="optional">
          {graph.value?.metric
            ? `: ${count(graph.value.nodes.length, "city", "cities")}`
            : graph.value
              ? `: ${count(graph.value.nodes.length, "node")}, ${count(graph.value.edges.length, "edge")}`
              : `: ${map.value.width} × ${map.value.height}, ${map.value.hex ? "hexagons" : `${settings.value.movement.moves} directions`}`}
        </span>
      </PanelButton>
    </aside>
  );
}
