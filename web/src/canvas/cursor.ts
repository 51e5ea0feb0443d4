// Lets the keyboard do on a map what the pointer does.

import { clamp, indexOf, isOpen, isShut, sameCell, sightAt } from "../document/cells";
import { map, settings } from "../document/document";
import { centreOf, extentOf, nodeTowards } from "../document/geometry";
import { pairsOf, touches } from "../document/portals";
import { isStandable } from "../document/slopeMap";
import type { Gesture } from "../document/undo";
import { press, tool } from "../editing/tools";
import type { Cell } from "../engine/types";
import { camera, setCamera } from "../ui/camera";
import { setHovered } from "../ui/pointedCells";
import { createState } from "../util/createState";

export const HEADINGS: Record<string, Cell> = {
  arrowright: [1, 0],
  arrowdown: [0, 1],
  arrowleft: [-1, 0],
  arrowup: [0, -1],
};
const LEAP = 10;

/** The cell that the keys are on, and the map that has them. */
const [cursor, setCursor] = createState<{ cell: Cell; canvas: HTMLElement } | null>(null);

export { cursor };

let lastCell: Cell | undefined;

/** What a screen reader says of a cell. */
export function spoken(cell: Cell): string {
  const { start, goal, tour, view } = settings.value;
  const stop = view === "compare" ? tour.stops.findIndex((at) => sameCell(at, cell)) : -1;
  const visited = stop < 0 ? "" : `, stop ${stop + 1}`;
  const name = map.value.graph?.nodes[indexOf(map.value, cell)]?.name;
  if (name !== undefined)
    return `${name}${sameCell(cell, start) ? ": start" : sameCell(cell, goal) ? ": goal" : ""}${visited}`;
  const cost = map.value.costs?.[indexOf(map.value, cell)] ?? 1;
  const sight = sightAt(map.value, indexOf(map.value, cell));
  const ground = !isOpen(map.value, cell)
    ? (sight ?? "wall")
    : !isStandable(map.value, cell)
      ? "too steep"
      : cost === 1
        ? "open"
        : `cost ${cost}`;
  const shut = ["east", "south", "west", "north"].filter((_, side) => isShut(map.value, cell, side));
  const portals = pairsOf(map.value).flatMap((pair, index) => {
    if (!touches(pair, cell)) return [];
    const [other, cost] = sameCell(pair.from, cell) ? [pair.to, pair.cost] : [pair.from, pair.back];
    return `; portal ${index + 1} ${cost === undefined ? `from ${other.join(", ")}` : `to ${other.join(", ")} for ${cost}`}`;
  });
  return `${cell.join(", ")}: ${sameCell(cell, start) ? "start" : sameCell(cell, goal) ? "goal" : ground}${visited}${sight === "smoke" ? ", smoke" : ""}${shut.length > 0 ? `, no way ${shut.join(" or ")}` : ""}${portals.join("")}`;
}

export function listenToCursor(canvas: HTMLElement): void {
  let gesture: Gesture | null = null;
  const release = (): void => {
    gesture?.end();
    gesture = null;
  };
  const moveTo = ([x, y]: Cell): Cell => {
    const { width, height } = map.peek();
    const cell: Cell = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
    lastCell = cell;
    setHovered(cell);
    setCursor({ cell, canvas });
    const [centre, drawn] = [centreOf(map.peek(), cell), extentOf(map.peek())];
    if (camera.peek().zoom > 1)
      setCamera({ ...camera.peek(), x: (centre[0] - drawn.x) / drawn.width, y: (centre[1] - drawn.y) / drawn.height });
    return cell;
  };
  const leave = (): void => {
    release();
    if (cursor.peek()) setHovered(null);
    setCursor(null);
  };

  // After a click, the arrow keys still step the run.
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && moveTo(lastCell ?? settings.peek().start));
  canvas.addEventListener("blur", leave);
  canvas.addEventListener("pointerdown", leave);
  canvas.addEventListener("keyup", ({ key }) => key === "Shift" && release());
  canvas.addEventListener("keydown", (event) => {
    const [at, heading] = [cursor.peek()?.cell, HEADINGS[event.key.toLowerCase()]];
    if (event.key === "Escape" && at) {
      event.preventDefault();
      leave();
    }
    if (event.key === "Enter") {
      release();
      if (at) press(moveTo(at), 0)?.end();
      else moveTo(lastCell ?? settings.peek().start);
    }
    if (!at || !heading || event.altKey || tool.peek() === "steer") return;
    event.preventDefault();
    if (event.shiftKey) gesture ??= press(at, 0);
    else release();
    const cells = event.ctrlKey || event.metaKey ? LEAP : 1;
    const to = moveTo(
      map.peek().graph
        ? nodeTowards(map.peek(), at, heading)
        : [at[0] + cells * heading[0], at[1] + cells * heading[1]],
    );
    gesture?.move(to);
  });
}
