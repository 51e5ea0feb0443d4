// The place for a dialog that is fetched on demand, and that is about the document on screen.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { openDocument } from "../document/document";
import { createState } from "../util/createState";

const [overlay, setOverlay] = createState<VNode | null>(null);

export const showOverlay = (dialog: VNode): void => setOverlay(dialog);
export const closeOverlay = (): void => setOverlay(null);

export function Overlay() {
  useEffect(() => closeOverlay, [openDocument.value.id]);
  return overlay.value;
}
