// A service worker keeps the site for use offline, and fetches each new version in the background.
import { registerSW } from "virtual:pwa-register";
import { effect } from "@preact/signals";
import { loadFailures } from "../engine/client";
import { opening } from "./document";
import { isUnkept, keepNow } from "./keeping";
import { tell } from "./notices";
import { inTurn } from "./turns";

const reload = (): unknown => inTurn(keepNow).finally(() => location.reload());

/** A new version takes the place of the files that an open tab has yet to fetch, on the host and in the offline cache. */
export function offerReloadAfterLoadFailures(): void {
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = "part of Trilha could not be loaded; reload the page";
    loadFailures.value++;
  });
  let saving = false;
  const offer = async (): Promise<void> => {
    // Saving needs the engine, whose own failure to load must not start this again.
    if (saving) return;
    saving = true;
    await inTurn(keepNow);
    saving = false;
    const work = isUnkept(opening.peek()) ? "Your last changes are not in My maps." : "Your work is saved.";
    tell(`Part of Trilha could not be loaded: there may be a new version, or no connection. ${work}`, {
      label: "Reload",
      act: reload,
    });
  };
  effect(() => void (loadFailures.value > 0 && queueMicrotask(offer)));
}

export function keepForOffline(): void {
  // The local server adds this, since other projects are served from its address too.
  if (document.querySelector("meta[name=trilha-local]")) return;
  let inUse = false;
  for (const type of ["pointerdown", "keydown", "drop", "change"])
    addEventListener(
      type,
      () => {
        inUse = true;
      },
      { once: true, capture: true },
    );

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
