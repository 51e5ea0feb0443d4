import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Circle,
  CircleDot,
  CirclePlus,
  Eraser,
  Eye,
  Fence,
  Flag,
  Gamepad2,
  Hand,
  type LucideIcon,
  MapPin,
  Maximize,
  Minus,
  Redo2,
  ScanSearch,
  Spline,
  Square,
  SquareDashedMousePointer,
  TriangleAlert,
  Undo2,
  UserPlus,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import { map } from "../document/document";
import { future, past } from "../document/undo";
import { redo, undo } from "../editing/actions";
import { setTool, type Tool, tool } from "../editing/tools";
import { type ColorName, palette } from "../render/palette";
import { zoomBy } from "../render/placement";
import { camera, resetCamera } from "../ui/camera";

interface ToolLook {
  label: string;
  key: string;
  hint: string;
  Icon: LucideIcon;
  fill?: ColorName;
  stroke?: ColorName;
}

export const TOOLS: Record<Tool, ToolLook> = {
  wall: { label: "Wall", key: "w", hint: "Drag to build; click a wall to remove it", Icon: Square, fill: "wall" },
  fence: { label: "Fence", key: "b", hint: "Drag along the lines between cells, or click one", Icon: Fence },
  erase: { label: "Erase", key: "e", hint: "Remove walls, fences and costs", Icon: Eraser },
  cost: { label: "Cost", key: "c", hint: "Paint expensive or cheap ground", Icon: Square, fill: "expensive" },
  start: { label: "Start", key: "s", hint: "Place the start", Icon: Circle, fill: "start" },
  goal: { label: "Goal", key: "g", hint: "Place the goal", Icon: CircleDot, stroke: "goal" },
  waypoint: { label: "Via", key: "v", hint: "Add a waypoint; Erase removes one", Icon: MapPin },
  "extra-goal": {
    label: "Or goal",
    key: "o",
    hint: "Add another goal: the route ends at the nearest",
    Icon: CirclePlus,
    stroke: "goal",
  },
  watcher: {
    label: "Watcher",
    key: "h",
    hint: "Place a watcher, and drag to turn it; Erase removes one",
    Icon: Eye,
    stroke: "threat",
  },
  agent: { label: "Agent", key: "a", hint: "Add an agent; Erase removes one", Icon: UserPlus, stroke: "astar" },
  threat: { label: "Threat", key: "t", hint: "Add a threat; Erase removes one", Icon: TriangleAlert, stroke: "threat" },
  steer: {
    label: "Steer",
    key: "r",
    hint: "Take over the evader: press a cell, or use the arrow keys",
    Icon: Gamepad2,
  },
  select: { label: "Select", key: "l", hint: "Click units, or drag a box round them", Icon: SquareDashedMousePointer },
  send: { label: "Send", key: "n", hint: "Send the selected units to a cell, or all if none is selected", Icon: Flag },
  raise: { label: "Raise", key: "u", hint: "Hold or drag to raise the ground", Icon: ArrowUpFromLine },
  lower: { label: "Lower", key: "d", hint: "Hold or drag to lower it", Icon: ArrowDownToLine },
  smooth: { label: "Smooth", key: "m", hint: "Soften bumps and cliffs", Icon: Spline },
  flatten: { label: "Flatten", key: "f", hint: "Level the ground to where the drag began", Icon: Minus },
  inspect: { label: "Inspect", key: "i", hint: "Read a cell's values", Icon: ScanSearch },
  pan: { label: "Pan", key: "p", hint: "Drag the map; so does the right button", Icon: Hand },
};

function ToolButton({ name }: { name: Tool }) {
  const { label, key, hint, Icon, fill, stroke = fill } = TOOLS[name];
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={tool.value === name}
      title={`${hint} (${key.toUpperCase()})`}
      onClick={() => setTool(name)}
    >
      <Icon
        size={20}
        fill={fill ? palette.value[fill] : "none"}
        color={stroke ? palette.value[stroke] : "currentColor"}
      />
      {label}
    </button>
  );
}

function Action({
  label,
  Icon,
  act,
  enabled = true,
}: {
  label: string;
  Icon: LucideIcon;
  act(): void;
  enabled?: boolean;
}) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} disabled={!enabled} data-repeats onClick={act}>
      <Icon size={17} />
    </button>
  );
}

export function Toolbar({ tools }: { tools: Tool[] }) {
  const zoomed = camera.value.zoom > 1;
  const fit = (): void => {
    resetCamera();
  };
  return (
    <aside class="toolbar" aria-label="Tools">
      {tools.map((name) => (
        <ToolButton key={name} name={name} />
      ))}
      <div class="actions">
        <Action label="Undo" Icon={Undo2} act={undo} enabled={past.value.length > 0} />
        <Action label="Redo" Icon={Redo2} act={redo} enabled={future.value.length > 0} />
        <Action label="Zoom in" Icon={ZoomIn} act={() => zoomBy(1.5, map.peek())} />
        <Action label="Zoom out" Icon={ZoomOut} act={() => zoomBy(1 / 1.5, map.peek())} enabled={zoomed} />
        <Action label="Fit the map" Icon={Maximize} act={fit} enabled={zoomed} />
      </div>
    </aside>
  );
}
