import type { Cell } from "../engine/types";
import { createState } from "../util/createState";

/** The cell under the pointer. */
export const [hovered, setHovered] = createState<Cell | null>(null);
/** A cell that something off the map points at. */
export const [highlighted, setHighlighted] = createState<Cell | null>(null);
/** The cell that the Inspect tool last chose. */
export const [inspected, setInspected] = createState<Cell | null>(null);
