// Opens scenarios, and moves between those that have been opened. None ever takes the place of another.
import { batch } from "@preact/signals";
import { engine } from "../engine/client";
import type { Scenario } from "../engine/types";
import { addEntry, catchUp, takeEntry, visited } from "./address";
import { camera, WHOLE_MAP } from "./camera";
import { lesson, map, type Opening, opening, show } from "./document";
import { embedded } from "./embedding";
import { contentsOf, inOrder, isUnkept, keepNow } from "./keeping";
import { isLessonLink, lessons } from "./lessonLinks";
import { complain, notice } from "./notices";
import { pause } from "./playback";
import { placeRuns, settingsWithPosition } from "./runs";
import { adoptSingleSlot, type Entry, latestEntry, newId, readEntry, singleSlot } from "./shelf";
import { inspected } from "./tools";
import { inTurn } from "./turns";
import { endGesture, future, past, tooMany } from "./undo";

const MOST_HELD = 20;
export const UNTITLED = "Untitled map";

/** An opening as it was left, which Back or Forward resumes with its undo history. */
interface Held {
  own: Opening;
  scenario: Scenario;
  past: Scenario[];
  future: Scenario[];
}

let held: Held[] = [];
/** Counts the moves back and forward. */
let travels = 0;

type About = Partial<Pick<Opening, "name" | "source" | "lesson" | "entry">>;

function afresh(scenario: Scenario, about: About | Opening): Held {
  const id = newId();
  const blank = { name: UNTITLED, source: "other", lesson: null, entry: { id, revision: 0 } } as const;
  return { own: { id, edits: 0, keptEdits: 0, ...blank, ...about }, scenario, past: [], future: [] };
}

function leave(): void {
  if (!opening.peek()) return;
  endGesture();
  pause();
  keepNow();
  const [own, scenario] = [opening.peek(), { map: map.peek(), settings: settingsWithPosition() }];
  held = [
    ...held.filter((other) => other.own.id !== own.id),
    { own, scenario, past: past.peek(), future: future.peek() },
  ];
  const groups = held.map((one) => [one.scenario, ...one.past, ...one.future]);
  const surplus = Math.max(tooMany(groups), held.length - MOST_HELD);
  held = held.filter((one, age) => age >= surplus || isUnkept(one.own));
}

function enter(next: Held): void {
  batch(() => {
    leave();
    held = held.filter(({ own }) => own.id !== next.own.id);
    show(next.scenario);
    [opening.value, lesson.value, past.value, future.value] = [next.own, next.own.lesson, next.past, next.future];
    [notice.value, inspected.value, camera.value] = [null, null, WHOLE_MAP];
    placeRuns(next.scenario.settings);
  });
}

/** Opens a whole scenario, paused where it says. The one before it is a step back in the browser's history, unless `inPlace`. */
export function openScenario(scenario: Scenario, about: About = {}, inPlace = false): void {
  const [first, next] = [!opening.peek(), afresh(scenario, about)];
  enter(next);
  if (first || inPlace) takeEntry(next.own);
  else inOrder(async () => addEntry(next.own));
}

export const readLink = (link: string): Promise<Scenario> => engine.call("readLink", link);

export async function openEntry(entry: Entry): Promise<void> {
  const { id, revision, title, link } = entry;
  if (isLessonLink(link)) return (await lessons.load()).edit(entry);
  openScenario(await readLink(link), { name: title, entry: { id, revision } });
}

/** What the browser's present entry stands for, if anything. Of a map's versions it takes the newest. */
async function fromHistory(): Promise<Held | undefined> {
  const { opening: noted, link = isLessonLink(location.hash) ? "" : location.hash.slice(1) } = visited();
  if (!noted) return link ? afresh(await readLink(link), { name: "Shared map" }) : undefined;
  const kept = held.find(({ own }) => own.id === noted.id);
  const own = kept?.own ?? noted;
  const stored = await readEntry(own.entry.id).catch(() => undefined);
  const newer = stored && stored.revision > own.entry.revision && !(kept && isUnkept(own));
  if (kept && !newer) return kept;
  if (stored && (newer || !link)) {
    const entry = { id: stored.id, revision: stored.revision };
    return afresh(await readLink(stored.link), { ...own, name: stored.title, entry, keptEdits: own.edits });
  }
  if (!link) throw new Error("that map is too large for the browser's history; open its file again");
  return afresh(await readLink(link), own);
}

/** Opens what the address holds, and tells whether it held anything. */
export async function openAddress(): Promise<boolean> {
  if (!visited().opening && isLessonLink(location.hash)) {
    await (await lessons.load()).open(location.hash, true);
    return true;
  }
  const [seen, next] = [travels, await fromHistory()];
  if (!next) return false;
  // The browser has moved on again, and that move is next in turn.
  if (seen !== travels) return true;
  enter(next);
  takeEntry(next.own);
  return true;
}

/** Puts the first release's one stored map on the shelf. */
export const migrate = (): Promise<void> =>
  adoptSingleSlot(async (link) => contentsOf(await readLink(link), link, UNTITLED));

/** Opens the map that was edited last, and tells whether there was one. */
export async function openLatest(): Promise<boolean> {
  if (embedded) return false;
  const [unmoved, latest] = await Promise.all([singleSlot(), latestEntry()]).catch(() => []);
  if (latest) await openEntry(latest);
  else if (unmoved) openScenario(await readLink(unmoved));
  return Boolean(latest ?? unmoved);
}

export function followHistory(): void {
  addEventListener("popstate", () => {
    const seen = ++travels;
    takeEntry(null);
    inTurn(async () => {
      await keepNow();
      if (seen !== travels) return;
      takeEntry(null);
      const stays = visited().opening?.id === opening.peek().id;
      if (!stays && (await openAddress().catch(complain))) return;
      if (seen === travels) takeEntry(opening.peek());
      keepNow();
    });
  });
  addEventListener("beforeunload", (event) => {
    catchUp();
    if (![opening.peek(), ...held.map(({ own }) => own)].some(isUnkept)) return;
    keepNow();
    event.preventDefault();
  });
}
