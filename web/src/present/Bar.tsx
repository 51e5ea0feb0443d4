// Takes the header's place while presenting.

import { useLayoutEffect, useRef } from "preact/hooks";
import { lesson, predicting, settings, view } from "../document/document";
import { METHODS } from "../engine/methods";
import { useKeys } from "../kit/keys";
import { Tabs } from "../kit/Tabs";
import { presented, setPresented, startPresenting, stopPresenting } from "../runs/paneLayout";
import { click, setStride, stride, strides } from "./clicker";
import "./present.css";

function leave(): void {
  stopPresenting();
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".present-button")?.focus());
}

function PaneChoice() {
  const [left, right] = [settings.value.left, settings.value.right].map(({ method }) => METHODS[method].name);
  const choices = [
    ["left", left === right ? "Left" : left],
    ["right", left === right ? "Right" : right],
    [null, "Both"],
  ] as const;
  return (
    <fieldset class="tabs" aria-label="Panes">
      {choices.map(([side, label]) => (
        <button key={side} type="button" aria-pressed={presented.value === side} onClick={() => setPresented(side)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function PresentButton() {
  const present = (): void => startPresenting(lesson.peek() ? null : "left");
  return (
    <button type="button" class="present-button" title="Large type, for a projector" onClick={present}>
      Present
    </button>
  );
}

export function PresentBar() {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => bar.current?.focus(), []);
  useKeys({ pagedown: () => click(1), pageup: () => click(-1), escape: leave });
  return (
    <header ref={bar} class="header present-bar" tabIndex={-1}>
      <h1 class="unseen">Trilha, presenting</h1>
      {view.value === "compare" && !predicting.value && <PaneChoice />}
      <fieldset class="clicker" aria-label="What PageDown moves by">
        <span>PageDown:</span>
        <Tabs names={strides.value} chosen={stride.value} choose={setStride} />
      </fieldset>
      <button type="button" title="Escape" onClick={leave}>
        Leave
      </button>
    </header>
  );
}
