// A browser may delete a site's storage, unless it has agreed to keep it.
import { dismissNotice, notice, notify, showError } from "../ui/notices";
import { exportAll } from "./allMaps";

const TOLD_KEY = "trilha.told-of-eviction";
export const MAY_BE_EVICTED =
  "This browser may clear My maps if it runs short of space, or after a long time without a visit.";

let asked = false;

/** Without HTTPS there is no `navigator.storage`, and no promise from the browser. */
export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

async function ask(): Promise<void> {
  if ((await isPersistent()) || (await navigator.storage?.persist?.())) return;
  // Said once in each browser, and never over other news. My maps goes on saying it.
  if (localStorage.getItem(TOLD_KEY) || notice.peek()) return;
  localStorage.setItem(TOLD_KEY, "yes");
  const act = (): void => {
    dismissNotice();
    exportAll().catch(showError);
  };
  notify(`Saved. ${MAY_BE_EVICTED}`, { label: "Export all", act }, true);
}

/** Call after each save. It asks once a visit, and nothing waits for the answer, which may be up to the user. */
export function askForPersistence(): void {
  if (!asked) ask().catch(() => {});
  asked = true;
}
