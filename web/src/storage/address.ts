// The address bar and the browser's history, which has an entry for each document.
import type { OpenDocument } from "../document/document";
import { embedded, home } from "../ui/embedding";
import type { Place } from "./lessonLinks";

/** Browsers grow slow on longer addresses, and then refuse them. */
const LONGEST_ADDRESS = 200_000;
/** A longer link can still be kept out of sight, in the history's entry. */
const LONGEST_KEPT = 4_000_000;
/** Safari allows 100 history updates in 30 seconds. Short bursts go through at once, within that rate. */
const MILLISECONDS_AN_UPDATE = 400;
const BURST = 20;

/** What an entry of the history holds, besides its address. */
export interface Visited {
  /** Open tabs hold this key across a new release, so its name stays. */
  opening: OpenDocument;
  link?: string;
}

/** The document whose entry the browser is at. */
let shownId: string | undefined;
let waiting: (() => void) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let spentUntil = 0;

/** The address of a link or of a bundled lesson, or with neither of the page itself. */
export function addressOf({ name, link }: Place, embed = embedded): string {
  const query = [name && `lesson=${name}`, embed && "embed"].filter(Boolean).join("&");
  return `${home()}${query && `?${query}`}${link ? `#${link}` : ""}`;
}

export const visited = (): Partial<Visited> => history.state ?? {};

function update(method: "pushState" | "replaceState", state: Visited, address: string): void {
  spentUntil = Math.max(spentUntil, performance.now()) + MILLISECONDS_AN_UPDATE;
  try {
    history[method](state, "", address);
  } catch {
    // The address only lags until the next update: links and saving do not depend on it.
  }
}

/** Makes the update that was held back, if there is one. */
export function catchUp(): void {
  clearTimeout(timer);
  waiting?.();
  waiting = undefined;
}

/** Puts a document's link, or its lesson's, in the address, soon, unless the browser has moved on to another. */
export function showLink(own: OpenDocument, link: string, lesson: Place | null): void {
  if (own.id !== shownId) return;
  const place = lesson ?? { link };
  const fits = (place.link?.length ?? 0) <= LONGEST_ADDRESS;
  const unsaved = link.length <= LONGEST_ADDRESS || (link.length <= LONGEST_KEPT && own.entry.revision === 0);
  const state = { opening: { ...own }, link: (lesson || !fits) && unsaved ? link : undefined };
  waiting = () => update("replaceState", state, addressOf(fits ? place : {}));
  const wait = spentUntil - performance.now() - BURST * MILLISECONDS_AN_UPDATE;
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(catchUp, wait);
  else catchUp();
}

/** Gives a document an entry of its own. An embedded page shares its host's history, and so adds none. */
export function addEntry(own: OpenDocument): void {
  catchUp();
  shownId = own.id;
  update(embedded ? "replaceState" : "pushState", { opening: { ...own } }, location.href);
}

/** Takes the entry that the browser is at for this document, or for none until it is known. */
export function takeEntry(own: OpenDocument | null): void {
  clearTimeout(timer);
  [waiting, shownId] = [undefined, own?.id];
}
