import { signal } from "@preact/signals";
import type { Cell } from "../engine/types";

/** The cell under the pointer. */
export const hovered = signal<Cell | null>(null);
/** A cell that something off the map points at. */
export const highlighted = signal<Cell | null>(null);
/** The cell that the Inspect tool last chose. */
export const inspected = signal<Cell | null>(null);
