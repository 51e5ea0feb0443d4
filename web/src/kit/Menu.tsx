import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  primary?: boolean;
  /** Pressing the button again refreshes the panel and does not close it. */
  onOpen?(): void;
  children(close: () => void): ComponentChildren;
}

/** A button with a panel under it. The page stays usable while the panel is open. */
export function Menu({ label, primary, onOpen, children }: Props) {
  const [open, menu] = [useSignal(false), useRef<HTMLDivElement>(null)];
  const close = (): void => {
    if (menu.current?.contains(document.activeElement)) menu.current.querySelector("button")?.focus();
    open.value = false;
  };
  useEffect(() => {
    const listening = new AbortController();
    const leave = ({ target }: Event): void => {
      if (target instanceof Node && !menu.current?.contains(target)) open.value = false;
    };
    addEventListener("pointerdown", leave, { signal: listening.signal });
    addEventListener("focusin", leave, { signal: listening.signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && open.value && close(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const toggle = (): void => {
    open.value = onOpen !== undefined || !open.value;
    onOpen?.();
  };
  return (
    <div class="menu" ref={menu}>
      <button type="button" class={primary ? "primary" : ""} aria-expanded={open.value} onClick={toggle}>
        {label}
      </button>
      {open.value && <div class="panel">{children(close)}</div>}
    </div>
  );
}

export function MenuItem({ title, hint, onClick }: { title: string; hint: string; onClick(): void }) {
  return (
    <button type="button" class="item" onClick={onClick}>
      <strong>{title}</strong>
      <span>{hint}</span>
    </button>
  );
}
