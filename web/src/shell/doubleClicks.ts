const DOUBLE_CLICK = { milliseconds: 500, pixels: 5 };

/** The first click of two may close a menu or a dialog. The second must not then land on the map beneath. */
export function guardAgainstDoubleClicks(): void {
  let first: MouseEvent | null = null;
  const inOverlay = ({ target }: Event): boolean => target instanceof Element && !!target.closest("dialog, .panel");
  const swallow = (event: MouseEvent): void => {
    if (!first || inOverlay(event) || event.timeStamp - first.timeStamp > DOUBLE_CLICK.milliseconds) return;
    if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > DOUBLE_CLICK.pixels) return;
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("pointerdown", swallow, true);
  addEventListener(
    "click",
    (event) => {
      // A click made by a key has no place and no count.
      if (event.detail === 0) return;
      if (inOverlay(event)) first = event;
      else swallow(event);
    },
    true,
  );
}
