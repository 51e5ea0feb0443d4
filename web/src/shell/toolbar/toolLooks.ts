import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Circle,
  CircleDot,
  CirclePlus,
  CloudFog,
  DoorOpen,
  Eraser,
  Eye,
  Fence,
  Flag,
  Gamepad2,
  Gem,
  Hand,
  type LucideIcon,
  MapPin,
  Minus,
  Move,
  MoveUpRight,
  ScanSearch,
  Spline,
  Square,
  SquareDashedMousePointer,
  TriangleAlert,
  UserPlus,
} from "lucide-preact";
import type { Tool } from "../../editing/tools";
import { hasCities, isGraph, reworded } from "../../graph/names";
import type { ColorName } from "../../render/palette";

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
  portal: {
    label: "Portal",
    key: "x",
    hint: "Join two cells, as stairs or a teleporter do",
    Icon: DoorOpen,
    stroke: "portal",
  },
  sight: { label: "Sight", key: "y", hint: "Drag to make open cells smoke, and walls windows", Icon: CloudFog },
  erase: { label: "Erase", key: "e", hint: "Remove walls, fences, portals, costs, smoke and windows", Icon: Eraser },
  cost: { label: "Cost", key: "c", hint: "Paint expensive or cheap ground", Icon: Square, fill: "expensive" },
  start: { label: "Start", key: "s", hint: "Place the start", Icon: Circle, fill: "start" },
  goal: { label: "Goal", key: "g", hint: "Place the goal", Icon: CircleDot, stroke: "goal" },
  waypoint: { label: "Via", key: "v", hint: "Add a waypoint; Erase removes one", Icon: MapPin },
  stop: { label: "Stop", key: "q", hint: "Add a stop for a tour; Erase removes one", Icon: Gem },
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
  send: { label: "Send", key: "n", hint: "Give an order to the selected units, or to all", Icon: Flag },
  raise: { label: "Raise", key: "u", hint: "Hold or drag to raise the ground", Icon: ArrowUpFromLine },
  lower: { label: "Lower", key: "d", hint: "Hold or drag to lower it", Icon: ArrowDownToLine },
  smooth: { label: "Smooth", key: "m", hint: "Soften bumps and cliffs", Icon: Spline },
  flatten: { label: "Flatten", key: "f", hint: "Level the ground to where the drag began", Icon: Minus },
  move: { label: "Move", key: "m", hint: "Drag a node, or click a node or an edge to change it", Icon: Move },
  node: { label: "Node", key: "n", hint: "Click to add a node", Icon: Circle },
  edge: { label: "Edge", key: "d", hint: "Drag from one node to another, or click each", Icon: MoveUpRight },
  inspect: { label: "Inspect", key: "i", hint: "Read a cell's values", Icon: ScanSearch },
  pan: { label: "Pan", key: "p", hint: "Drag the map; so does the right button", Icon: Hand },
};

export const hintOf = (name: Tool): string =>
  name === "erase" && hasCities.value
    ? "Click a city to take its stop off, and again to remove it"
    : name === "erase" && isGraph.value
      ? "Click a node or an edge to remove it"
      : reworded(TOOLS[name].hint);
