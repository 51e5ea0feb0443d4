import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A panel that a button opens, and that closes on Escape or when the pointer or the focus goes elsewhere. */
export function usePopup() {
  const [open, box] = [useSignal(false), useRef<HTMLDivElement>(null)];
  const close = (): void => {
    if (box.current?.contains(document.activeElement)) box.current.querySelector("button")?.focus();
    open.value = false;
  };
  useEffect(() => {
    const listening = new AbortController();
    const leave = ({ target }: Event): void => {
      if (target instanceof Node && !box.current?.contains(target)) open.value = false;
    };
    addEventListener("pointerdown", leave, { signal: listening.signal });
    addEventListener("focusin", leave, { signal: listening.signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && open.value && close(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { open, box, close };
}

interface Props {
  label: ComponentChildren;
  /** Classes for the menu as a whole. */
  look?: string;
  primary?: boolean;
  /** Pressing the button again refreshes the panel and does not close it. */
  onOpen?(): void;
  children(close: () => void): ComponentChildren;
}

/** A button with a panel under it. The page stays usable while the panel is open. */
export function Menu({ label, look = "", primary, onOpen, children }: Props) {
  const { open, box, close } = usePopup();
  const toggle = (): void => {
    open.value = onOpen !== undefined || !open.value;
    onOpen?.();
  };
  return (
    <div class={`menu ${look}`} ref={box}>
      <button type="button" class={primary ? "primary" : "opens"} aria-expanded={open.value} onClick={toggle}>
        {label}
      </button>
      {open.value && <div class="panel">{children(close)}</div>}
    </div>
  );
}

interface ItemProps {
  title: string;
  hint: string;
  /** Whether it is the one in use, where the menu is a choice. */
  chosen?: boolean;
  onClick(): void;
}

export function MenuItem({ title, hint, chosen, onClick }: ItemProps) {
  return (
    <button type="button" class="item" aria-pressed={chosen} onClick={onClick}>
      <strong>{title}</strong> <span>{hint}</span>
    </button>
  );
}

export function MenuGroup({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
