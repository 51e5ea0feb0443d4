// A double-click acts once, anywhere on the page. A control whose quick presses each count has `data-repeats`.

import { gesture } from "../document/undo";
import { SCULPTING } from "../editing/brushes";
import { tool } from "../editing/tools";

const DOUBLE_CLICK = { milliseconds: 500, pixels: 8 };

const isNear = (a: MouseEvent, b: MouseEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= DOUBLE_CLICK.pixels;

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

interface Press {
  event: PointerEvent;
  /** The control that it is on, if each press of that counts. */
  repeating: Element | null;
  inOverlay: boolean;
  /** Whether it comes close after the last press that counted, and in the same place. */
  soon: boolean;
  second: boolean;
  /** A drag counts in any case, as does another press of a repeating control. */
  exempt: boolean;
}

export function guardAgainstDoubleClicks(): void {
  let [counted, press]: (Press | undefined)[] = [];
  const isIgnored = (): boolean => Boolean(press?.second && !press.exempt);
  const listen = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, act, true);

  listen("pointerdown", (event) => {
    if (!isIgnored()) counted = press;
    const soon =
      !!counted &&
      event.timeStamp - counted.event.timeStamp < DOUBLE_CLICK.milliseconds &&
      isNear(event, counted.event);
    const repeating = closest(event, "[data-repeats]");
    press = {
      event,
      repeating,
      inOverlay: closest(event, "dialog, .panel") !== null,
      soon,
      // A mouse's clicks are counted by the system, and the count comes with `mousedown`. Not every browser counts taps.
      second: soon && event.pointerType !== "mouse",
      exempt: repeating !== null && repeating === counted?.repeating,
    };
    // The first press may have closed a menu or a dialog, and the map beneath acts as soon as it is pressed.
    if (soon && counted?.inOverlay && !press.inOverlay && closest(event, "canvas")) event.stopPropagation();
  });
  listen("mousedown", ({ detail }) => {
    // In a long run of clicks, the count never returns to 1.
    if (press && (detail === 2 || (detail > 2 && press.soon))) press.second = true;
  });
  listen("pointermove", (event) => {
    if (press && event.buttons !== 0 && !isNear(event, press.event)) press.exempt = true;
  });
  listen("pointerup", () => {
    if (isIgnored() && !SCULPTING.some((name) => name === tool.peek())) gesture.peek()?.cancel();
  });
  listen("click", (event) => {
    // A click made by a key has no count.
    if (event.detail === 0 || !isIgnored()) return;
    event.stopPropagation();
    event.preventDefault();
  });
}
