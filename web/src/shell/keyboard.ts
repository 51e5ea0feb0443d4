import { HEADINGS } from "../canvas/cursor";
import { clamp } from "../document/cells";
import { map } from "../document/document";
import { redo, undo } from "../editing/actions";
import { setTool, type Tool, tool } from "../editing/tools";
import { borrowedKey } from "../kit/keys";
import { zoomBy } from "../render/placement";
import { steerEvader } from "../runs/chase";
import { finish, reset, setSpeed, speed, stepBy, togglePlay } from "../runs/playback";
import { editable } from "../ui/embedding";
import { showShortcuts } from "./Shortcuts";
import { SPEEDS } from "./Transport";
import { TOOLS } from "./toolbar/toolLooks";

function changeSpeed(by: number): void {
  setSpeed(SPEEDS[clamp(SPEEDS.indexOf(speed.peek()) + by, 0, SPEEDS.length - 1)] ?? 1);
}

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  " ": togglePlay,
  arrowright: ({ shiftKey }) => stepBy(shiftKey ? 10 : 1),
  arrowleft: ({ shiftKey }) => stepBy(shiftKey ? -10 : -1),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  "?": showShortcuts,
  home: reset,
  end: finish,
  "+": () => zoomBy(1.5, map.peek()),
  "=": () => zoomBy(1.5, map.peek()),
  "-": () => zoomBy(1 / 1.5, map.peek()),
};

/** Whether the focused control has its own use for a key. */
function isTaken(target: EventTarget | null, key: string, command: boolean): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (target.matches("textarea, input:not([type=range], [type=checkbox])")) return true;
  if (command) return false;
  // A clicker has no way to leave the control that was used last.
  if (borrowedKey(key) && ["pageup", "pagedown", "escape"].includes(key)) return false;
  if (target.matches("select")) return true;
  // A slider that was only clicked must not keep the arrows from the evader.
  if (target === clicked && tool.peek() === "steer") return false;
  if (target.matches("[type=range], [data-scrolls]")) return key.startsWith("arrow") || key === "home" || key === "end";
  // Space presses a button that was reached by keyboard. After a click, it is still meant for the run.
  return key === " " && target.matches("button, summary, input") && target !== clicked;
}

let clicked: Element | null = null;

export function listenToKeyboard(availableTools: () => Tool[]): void {
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button, summary, [type=range]") : null;
  });
  addEventListener("keydown", (event) => {
    const [key, command] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    if (key === "tab") clicked = null;
    if (event.defaultPrevented || event.altKey || isTaken(event.target, key, command)) return;
    const history = key === "y" || (key === "z" && event.shiftKey) ? redo : key === "z" ? undo : undefined;
    const heading = tool.peek() === "steer" && editable.peek() ? HEADINGS[key] : undefined;
    const action = command ? history : heading ? () => steerEvader(heading) : (borrowedKey(key) ?? KEYS[key]);
    const chosen = availableTools().find((name) => TOOLS[name].key === key);
    if (chosen && !command) setTool(chosen);
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}
