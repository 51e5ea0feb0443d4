// A service worker keeps the site for use offline, and fetches each new version in the background.
import { registerSW } from "virtual:pwa-register";
import { effect } from "@preact/signals";
import { openDocument } from "../document/document";
import { countLoadFailure, loadFailures } from "../engine/client";
import { enqueue } from "../engine/taskQueue";
import { isUnsaved, saveNow } from "../storage/autosave";
import { notify } from "../ui/notices";

const reload = (): unknown => enqueue(saveNow).finally(() => location.reload());

/** A new version takes the place of the files that an open tab has yet to fetch, on the host and in the offline cache. */
export function offerReloadAfterLoadFailures(): void {
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = "part of Trilha could not be loaded; reload the page";
    countLoadFailure();
  });
  let saving = false;
  const offer = async (): Promise<void> => {
    // Saving needs the engine, whose own failure to load must not start this again.
    if (saving) return;
    saving = true;
    await enqueue(saveNow);
    saving = false;
    const work = isUnsaved(openDocument.peek()) ? "Your last changes are not in My maps." : "Your work is saved.";
    notify(`Part of Trilha could not be loaded: there may be a new version, or no connection. ${work}`, {
      label: "Reload",
      act: reload,
    });
  };
  effect(() => void (loadFailures.value > 0 && queueMicrotask(offer)));
}

export function cacheForOffline(): void {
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
      notify("A new version of Trilha is ready.", {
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
