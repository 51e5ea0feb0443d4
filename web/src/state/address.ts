// Keeps the scenario in the address bar, and the user's own work in browser storage.
import { effect } from "@preact/signals";
import { get, set } from "idb-keyval";
import { Crash, engine } from "../engine/client";
import { inTurn } from "./actions";
import { hasOwnWork, map } from "./document";
import { embedded } from "./embedding";
import { openLink } from "./files";
import { complain } from "./notices";
import { playing } from "./playback";
import { settingsWithPosition } from "./runs";
import { flush } from "./sync";

const STORAGE_KEY = "trilha.work";
/** Browsers grow slow on longer addresses, and then refuse them. */
const LONGEST_ADDRESS = 200_000;
/** Safari allows 100 history updates in 30 seconds. Short bursts go through at once, within that rate. */
const MILLISECONDS_AN_UPDATE = 400;
const BURST = 20;

let timer: ReturnType<typeof setTimeout> | undefined;
let spentUntil = 0;
let storageWorks = true;

export const savedWork = (): Promise<string | undefined> =>
  Promise.resolve()
    .then(() => get<string>(STORAGE_KEY))
    .catch(() => undefined);

async function keep(fragment: string): Promise<void> {
  try {
    await set(STORAGE_KEY, fragment);
    storageWorks = true;
  } catch {
    if (storageWorks)
      complain("browser storage is full or blocked. Your work is still here: share a link or save a file");
    storageWorks = false;
  }
}

/** Writes the scenario as it now stands, and gives the link to it. */
export async function publish(): Promise<string> {
  flush();
  const own = hasOwnWork.peek();
  const fragment = await engine.call("link", settingsWithPosition());
  const page = location.href.replace(/#.*/, "");
  history.replaceState(null, "", fragment.length > LONGEST_ADDRESS ? page : `${page}#${fragment}`);
  // Drawing in an embedded copy should not replace the visitor's own work.
  if (own && !embedded) keep(fragment);
  return `${page}#${fragment}`;
}

function schedule(): void {
  clearTimeout(timer);
  const now = performance.now();
  const wait = spentUntil - now - (playing.peek() ? 0 : BURST * MILLISECONDS_AN_UPDATE);
  // Packing a large map takes a while, so it waits for a pause in the drawing.
  const settle = playing.peek() ? 0 : Math.min(map.peek().walls.length / 2000, 600);
  timer = setTimeout(
    () => {
      spentUntil = Math.max(spentUntil, performance.now()) + MILLISECONDS_AN_UPDATE;
      inTurn(publish).catch((error) => (error instanceof Crash ? undefined : complain(error)));
    },
    Math.max(wait, settle),
  );
}

export function followAddress(): void {
  effect(() => {
    void [map.value, playing.value, settingsWithPosition()];
    schedule();
  });
  addEventListener("hashchange", ({ newURL }) => {
    if (new URL(newURL).hash) openLink(newURL).catch(complain).finally(schedule);
  });
}
