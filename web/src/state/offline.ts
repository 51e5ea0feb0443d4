// A service worker keeps the site for use offline, and fetches each new version in the background.
import { registerSW } from "virtual:pwa-register";
import { keepNow } from "./keeping";
import { tell } from "./notices";
import { inTurn } from "./turns";

export function keepForOffline(): void {
  let inUse = false;
  for (const type of ["pointerdown", "keydown", "drop", "change"])
    addEventListener(
      type,
      () => {
        inUse = true;
      },
      { once: true, capture: true },
    );

  const reload = (): unknown => inTurn(keepNow).finally(() => location.reload());
  const offer = (act: () => unknown): void => {
    // A reload keeps the scenario but not the undo history, so one who has begun is asked.
    if (inUse)
      tell("A new version of Trilha is ready.", {
        label: "Reload",
        act() {
          inUse = false;
          act();
        },
      });
    else act();
  };
  const update = registerSW({ immediate: true, onNeedRefresh: () => offer(update), onNeedReload: () => offer(reload) });
}
