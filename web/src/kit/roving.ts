const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** For a long list of buttons that is one stop for Tab: the arrows move the focus within it. */
export function moveWithinList(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const [step, buttons] = [STEPS[event.key], [...event.currentTarget.querySelectorAll<HTMLElement>("button")]];
  if (!step) return;
  event.preventDefault();
  const place = buttons.findIndex((button) => button.matches(":focus")) + step;
  buttons[Math.min(Math.max(place, 0), buttons.length - 1)]?.focus();
}
