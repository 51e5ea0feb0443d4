// Settings that open beside what they change, or on a phone as a sheet under it.
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { presenting, type SettingsPanel, setSettingsPanel, settingsPanel } from "../runs/paneLayout";
import { embedded } from "../ui/embedding";

const buttonOf = (panel: SettingsPanel): HTMLElement | null => document.getElementById(`open-${panel}`);

export function PanelButton({ panel, children }: { panel: SettingsPanel; children: ComponentChildren }) {
  if (embedded || presenting.value) return null;
  const open = settingsPanel.value === panel;
  return (
    <button
      type="button"
      id={`open-${panel}`}
      class="panel-button"
      aria-expanded={open}
      onClick={() => setSettingsPanel(open ? null : panel)}
    >
      {children}
    </button>
  );
}

interface Props {
  panel: SettingsPanel;
  /** What a screen reader calls it. */
  name: string;
  title: string;
  color?: string;
  children: ComponentChildren;
}

function OpenPanel({ panel, name, title, color, children }: Props) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const button = buttonOf(panel);
    if (button === document.activeElement) box.current?.focus({ preventScroll: true });
    // A sheet covers the lower half of the screen, so the map that it changes moves to the upper.
    if (box.current && getComputedStyle(box.current).position === "fixed")
      (button?.closest(".card") ?? document.querySelector(".pane"))?.scrollIntoView({ block: "start" });
  }, [panel]);
  const close = (): void => {
    buttonOf(panel)?.focus({ preventScroll: true });
    setSettingsPanel(null);
  };
  return (
    <section
      ref={box}
      class="card settings"
      aria-label={name}
      tabIndex={-1}
      style={{ "--own": color }}
      onKeyDown={({ key, defaultPrevented }) => key === "Escape" && !defaultPrevented && close()}
    >
      <header>
        <h2>{title}</h2>
        <button type="button" class="icon" aria-label="Close the settings" onClick={close}>
          <X size={16} />
        </button>
      </header>
      <div class="fields">{children}</div>
    </section>
  );
}

export function SidePanel(props: Props) {
  return settingsPanel.value === props.panel ? <OpenPanel {...props} /> : null;
}
