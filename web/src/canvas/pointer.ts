// Turns mouse, pen and touch input on a map into gestures, pans and zooms.

import { onMap, sameCell } from "../document/cells";
import { map } from "../document/document";
import { cellAt } from "../document/geometry";
import type { Gesture } from "../document/undo";
import { handleNear, press, tool } from "../editing/tools";
import type { Cell } from "../engine/types";
import { moved, type Placement, placeAt } from "../render/placement";
import { camera, setCamera } from "../ui/camera";
import { hovered, setHovered } from "../ui/pointedCells";

/** How near a handle a press must be, in CSS pixels, where cells are too small to hit. */
const REACH = { mouse: 6, touch: 12 };

export function listenToPointer(canvas: HTMLCanvasElement, placement: () => Placement): void {
  const down = new Map<number, Cell>();
  let gesture: Gesture | null = null;

  const pointOf = ({ clientX, clientY }: MouseEvent): Cell => {
    const box = canvas.getBoundingClientRect();
    return [((clientX - box.left) * canvas.width) / box.width, ((clientY - box.top) * canvas.height) / box.height];
  };
  const placeOf = (event: MouseEvent): Cell => placeAt(placement(), ...pointOf(event));
  const slack = ({ pointerType }: PointerEvent): number =>
    ((pointerType === "touch" ? REACH.touch : REACH.mouse) * placement().ratio) / placement().scale;
  // Away from every node of a graph, the tool gets a cell that is off the map.
  const cellOf = (event: PointerEvent): Cell => cellAt(map.peek(), placeOf(event), 2 * slack(event));
  // Nodes whose cells are side by side may be drawn far apart.
  const reach = (event: PointerEvent): number => (map.peek().graph ? 0 : slack(event));
  const look = (from: Cell, to: Cell, factor: number): void =>
    setCamera(moved(placement(), map.peek(), from, to, factor));
  const spread = (): [middle: Cell, distance: number] => {
    const [a = [0, 0], b = a] = down.values();
    return [[(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], Math.hypot(a[0] - b[0], a[1] - b[1]) || 1];
  };
  const release = ({ pointerId }: PointerEvent): void => {
    if (!down.delete(pointerId)) return;
    gesture?.end();
    gesture = null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    // Capture brings the release here even when it happens outside the window.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    gesture?.cancel();
    gesture = down.size === 1 && event.button === 0 ? press(cellOf(event), reach(event), placeOf(event)) : null;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) release(event);
    const cell = cellOf(event);
    const hovers = event.pointerType !== "touch" && onMap(map.peek(), cell) ? cell : null;
    if (!sameCell(hovers, hovered.peek())) setHovered(hovers);
    if (!down.has(event.pointerId)) {
      canvas.style.cursor = tool.peek() === "pan" || handleNear(cell, reach(event)) ? "grab" : "crosshair";
    } else if (gesture) {
      down.set(event.pointerId, pointOf(event));
      for (const between of event.getCoalescedEvents?.() ?? []) gesture.move(cellOf(between), placeOf(between));
      gesture.move(cell, placeOf(event));
    } else {
      const [from, before] = spread();
      down.set(event.pointerId, pointOf(event));
      const [to, after] = spread();
      look(from, to, after / before);
    }
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    canvas.addEventListener(type, release);
  canvas.addEventListener("pointerleave", () => {
    setHovered(null);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY > 0 && camera.peek().zoom <= 1 && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      look(pointOf(event), pointOf(event), 2 ** (-pixels / (event.ctrlKey ? 80 : 300)));
    },
    { passive: false },
  );
}
