// Takes the header's place while presenting.

import { useLayoutEffect, useRef } from "preact/hooks";
import { predicting, settings, view } from "../document/document";
import { METHODS } from "../engine/methods";
import { useKeys } from "../kit/keys";
import { Tabs } from "../kit/Tabs";
import { layout, showOnly, stopPresenting } from "../runs/paneLayout";
import { click, setStride, stride, strides } from "./clicker";
import "./present.css";

function leave(): void {
  stopPresenting();
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".learn > button")?.focus());
}

function PaneChoice() {
  const [left, right] = [settings.value.left, settings.value.right].map(({ method }) => METHODS[method].name);
  const choices = [
    ["left", left === right ? "Left" : left],
    ["right", left === right ? "Right" : right],
    [undefined, "Both"],
  ] as const;
  return (
    <fieldset class="tabs" aria-label="Panes">
      {choices.map(([side, label]) => (
        <button key={label} type="button" aria-pressed={layout.value.only === side} onClick={() => showOnly(side)}>
          {label}
        </button>
      ))}
    </fieldset>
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
