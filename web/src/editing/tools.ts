// What a press and a drag on the map do.
import { effect } from "@preact/signals";
import { LIMITS } from "#capabilities";
import { addAgent, addThreat, roomFor, takenFrom } from "../document/agents";
import { clamp, isOpen, onMap, sameCell } from "../document/cells";
import { hasTimeline, locked, map, predicting, settings } from "../document/document";
import { edit } from "../document/edit";
import { isStandable } from "../document/slopeMap";
import { mapAt } from "../document/timeline";
import { endGesture, type Gesture, hold, UndoGroup } from "../document/undo";
import { footprint, footprints, overlap } from "../document/units";
import type { Cell, MapData, Settings } from "../engine/types";
import { GRAPH_TOOLS, type GraphTool, pressGraph } from "../graph/gestures";
import { hasCities, isGraph } from "../graph/names";
import { sendEvader, shownMap } from "../runs/chase";
import { editable } from "../ui/embedding";
import { showError } from "../ui/notices";
import { setInspected } from "../ui/pointedCells";
import { createState } from "../util/createState";
import { checkSettings } from "./actions";
import {
  brushSize,
  erase,
  paintCosts,
  paintSight,
  paintWalls,
  SCULPTING,
  type Sculpting,
  sculpt,
  sculptSize,
} from "./brushes";
import { selecting } from "./crowd";
import { drawEdges } from "./fences";
import {
  agentHandles,
  end,
  goalHandles,
  type Handle,
  handles,
  stopHandles,
  threatHandles,
  waypointHandles,
} from "./handles";
import { sending } from "./orders";
import { dropUnfinishedPortal, joinCells } from "./portals";
import { aimWatcher } from "./watchers";

type AddingTool = [handles: () => Handle[], add: (draft: Settings, map: MapData, cell: Cell) => unknown, most?: number];

/** The tools that add something to drag. */
const ADDING_TOOLS = {
  agent: [agentHandles, addAgent],
  threat: [threatHandles, addThreat],
  waypoint: [waypointHandles, (draft, _, cell) => draft.route.waypoints.push(cell)],
  stop: [stopHandles, (draft, _, cell) => draft.tour.stops.push(cell), LIMITS.stops],
  "extra-goal": [goalHandles, (draft, _, cell) => draft.route.goals.push(cell)],
} satisfies Record<string, AddingTool>;

export type Tool =
  | "wall"
  | "fence"
  | "portal"
  | "sight"
  | "erase"
  | "cost"
  | "start"
  | "goal"
  | keyof typeof ADDING_TOOLS
  | "watcher"
  | "steer"
  | "select"
  | "send"
  | "inspect"
  | "pan"
  | GraphTool
  | Sculpting;

export const isSculpting = (name: Tool): name is Sculpting => SCULPTING.some((brush) => brush === name);

/** How many cells across the current tool paints; 0 if it is no brush. */
export const brushWidth = (): number =>
  !isAllowed(tool.value)
    ? 0
    : isSculpting(tool.value)
      ? sculptSize.value
      : ["wall", "erase", "cost", "sight"].includes(tool.value)
        ? brushSize.value
        : 0;

export const [tool, setTool] = createState<Tool>("wall");

effect(() => {
  if (tool.value !== "portal") dropUnfinishedPortal();
});

/** The tool that a view or a lesson's step begins with. */
export const usualTool = (): Tool => (hasCities.peek() ? "pan" : isGraph.peek() ? "move" : "wall");

/** The tools that neither change the map nor pick anything up. */
const READ_ONLY_TOOLS: Tool[] = ["inspect", "pan", "steer", "select", "send"];
/** A locked map can only be looked at, and a prediction has no tools. */
export const isAllowed = (name: Tool): boolean =>
  !predicting.value && (!locked.value || READ_ONLY_TOOLS.includes(name));

/** Whether the tool in hand can change the node or the edge that is selected. */
export const editsSelection = (): boolean => ["move", "node", "edge"].includes(tool.value) && isAllowed(tool.value);

/** While this is set, a click or a tap on a cell goes to it, and no tool is used. */
let onCellChosen: ((cell: Cell) => void) | null = null;

/** Gives a function that stops listening, unless another listener has taken over by then. */
export function listenForCells(listener: (cell: Cell) => void): () => void {
  onCellChosen = listener;
  return () => {
    if (onCellChosen === listener) onCellChosen = null;
  };
}

/** In a chase a handle marks where someone sets off, and an end must also suit the other views, which show the last tick. */
function canHold({ remove, agent, isEvader }: Handle, cell: Cell): boolean {
  const all = settings.peek();
  const first = hasTimeline.peek() ? mapAt(0, map.peek(), all.tactics.chase) : map.peek();
  if (agent !== undefined && !roomFor(all, agent, takenFrom(all, agent), isOpen)(first, cell)) return false;
  if (isEvader && footprints(all).some((block) => overlap(block, footprint(cell, all.movement.size)))) return false;
  return (
    isStandable(shownMap.peek(), cell) && isOpen(first, cell) && (remove !== undefined || isOpen(map.peek(), cell))
  );
}

function drag(handle: Handle, first: Cell, step = new UndoGroup()): Gesture {
  let [at, wanted] = [handle.cell, first];
  const move = (cell: Cell): void => {
    wanted = cell;
    if (sameCell(cell, at) || !canHold(handle, cell)) return;
    at = cell;
    edit({ undo: step, settings: (draft) => handle.place(draft, cell) });
  };
  move(first);
  return {
    move,
    cancel: step.cancel,
    end() {
      if (at !== handle.cell || sameCell(wanted, at)) return;
      // The core says why it could not go there.
      checkSettings((draft) => handle.place(draft, wanted)).catch(showError);
    },
  };
}

/** A large agent is held by the cell that was pressed. */
function pickUp(handle: Handle, pressed: Cell): Gesture {
  const grip = (axis: 0 | 1): number => clamp(pressed[axis] - handle.cell[axis], 0, (handle.size ?? 1) - 1);
  const gesture = drag(handle, handle.cell);
  return { ...gesture, move: ([x, y]) => gesture.move([x - grip(0), y - grip(1)]) };
}

/** Adds a handle, to be dragged on from there. */
function addHandle([existing, add, most = LIMITS.agents]: AddingTool, cell: Cell): Gesture | null {
  if (!isOpen(shownMap.peek(), cell)) return null;
  if (existing().length >= most) {
    showError(`the limit is ${most.toLocaleString("en")}`);
    return null;
  }
  const [step, before] = [new UndoGroup(), existing().length];
  edit({ undo: step, settings: (draft) => add(draft, shownMap.peek(), cell) });
  const added = existing()[before];
  if (added) return drag(added, cell, step);
  step.cancel();
  showError("there is no room for another");
  return null;
}

function inspect(cell: Cell): void {
  setInspected(onMap(map.peek(), cell) ? cell : null);
}

/** A gesture that only points at cells. */
function point(move: (cell: Cell) => void, first: Cell, cancel = (): void => {}): Gesture {
  move(first);
  return { move, end() {}, cancel };
}

function steer(first: Cell): Gesture {
  const step = new UndoGroup();
  return point((cell) => sendEvader(cell, step), first, step.cancel);
}

/** Chooses on release, so that neither a drag nor the first finger of a pinch counts. */
function choose(first: Cell, chosen: (cell: Cell) => void): Gesture {
  let last = first;
  return {
    move(cell) {
      last = cell;
    },
    end: () => sameCell(first, last) && onMap(map.peek(), first) && chosen(first),
    cancel() {},
  };
}

/** The handle that a press would pick up. `reach` is in cells, so that handles can be caught on a large map. */
export function handleNear([x, y]: Cell, reach: number): Handle | undefined {
  if (
    READ_ONLY_TOOLS.includes(tool.peek()) ||
    tool.peek() === "fence" ||
    tool.peek() === "portal" ||
    !isAllowed(tool.peek())
  )
    return undefined;
  const distance = ({ cell, size = 1 }: Handle): number =>
    Math.hypot(clamp(x, cell[0], cell[0] + size - 1) - x, clamp(y, cell[1], cell[1] + size - 1) - y);
  const near = handles().filter((handle) => distance(handle) <= reach);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** Besides the start and the goal, these do on a graph what they do on a grid. */
const FOR_ANY_MAP: Tool[] = ["waypoint", "extra-goal", "stop", "inspect", "pan"];

/** Erase takes a waypoint, a stop or another goal off a node before it takes the node. A grid's tool acts as Move. */
function editGraph(cell: Cell, exact?: Cell): Gesture | null {
  const marker = handles().find((handle) => handle.remove && sameCell(handle.cell, cell));
  if (tool.peek() === "erase" && marker?.remove) {
    const { remove } = marker;
    return choose(cell, () => edit({ undo: "step", settings: remove }));
  }
  return pressGraph(GRAPH_TOOLS.find((name) => name === tool.peek()) ?? "move", cell, exact);
}

function begin(cell: Cell, reach: number, exact?: Cell): Gesture | null {
  const chosen = tool.peek();
  if (chosen === "start" || chosen === "goal") return drag(end(chosen), cell);
  if (isGraph.peek() && !FOR_ANY_MAP.includes(chosen)) return editGraph(cell, exact);
  if (chosen === "fence") return drawEdges(cell, exact);
  if (chosen === "portal") return joinCells(cell);
  if (chosen === "watcher") return aimWatcher(cell, reach);
  const handle = handleNear(cell, reach);
  if (chosen === "erase" && (!handle || handle.remove)) return erase(cell, handle);
  if (handle) return pickUp(handle, cell);
  if (chosen === "pan") return null;
  if (
    chosen === "stop" ||
    chosen === "agent" ||
    chosen === "threat" ||
    chosen === "waypoint" ||
    chosen === "extra-goal"
  )
    return addHandle(ADDING_TOOLS[chosen], cell);
  if (chosen === "inspect") return point(inspect, cell);
  if (chosen === "steer") return steer(cell);
  if (chosen === "select") return selecting(cell);
  if (chosen === "send") return sending(cell);
  if (chosen === "sight") return paintSight(cell);
  if (isSculpting(chosen)) return sculpt(chosen, cell);
  return chosen === "cost" ? paintCosts(cell) : paintWalls(cell);
}

/** Begins what the current tool does at a cell; `null` if it only pans. */
export function press(cell: Cell, reach: number, exact?: Cell): Gesture | null {
  endGesture();
  if (onCellChosen) return hold(choose(cell, onCellChosen));
  const begun = editable.peek() && isAllowed(tool.peek()) ? begin(cell, reach, exact) : null;
  return begun && hold(begun);
}
