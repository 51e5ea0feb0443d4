// What can be done to the entries of My maps.

import { LIMITS } from "#capabilities";
import { isLessonLink, readExport } from "#wasm";

import { openDocument } from "../document/document";
import { changeSettings } from "../editing/actions";
import { engine } from "../engine/client";
import { asNew } from "../engine/methods";
import { enqueue } from "../engine/taskQueue";
import { describeLesson } from "../lessons/classroom";
import { revise } from "../lessons/draft";
import { allCards, allEntries, findEntry } from "../storage/allMaps";
import { contentsOf, saveNow, UNTITLED } from "../storage/autosave";
import { textOf } from "../storage/files";
import { writing } from "../storage/lessonLinks";
import { dropUnmoved } from "../storage/migration";
import { openEntry, openScenario, readLink } from "../storage/navigation";
import { askForPersistence } from "../storage/persistence";
import { addEntries, type Card, type Contents, type Entry, newId, removeEntry, saveEdit } from "../storage/savedMaps";
import { createState } from "../util/createState";

const BLANK = { width: 24, height: 17 };

export const isOnScreen = ({ id }: Card): boolean => openDocument.value.entry.id === id || writing.value?.id === id;

const isOpenDocument = ({ id, revision }: Entry): boolean =>
  openDocument.peek().entry.id === id && openDocument.peek().entry.revision === revision;

/** The list, with the last edit on screen in it. */
export async function currentCards(): Promise<Card[]> {
  await enqueue(saveNow);
  return allCards();
}

async function entryOf({ id }: Card): Promise<Entry> {
  const entry = await findEntry(id);
  if (!entry) throw new Error("that map was deleted in another tab");
  return entry;
}

export const open = (card: Card): Promise<void> =>
  enqueue(async () => {
    const entry = await entryOf(card);
    if (!isOpenDocument(entry)) await openEntry(entry);
  });

export const openBlank = (): Promise<void> =>
  enqueue(async () => {
    const [rows, middle] = [Array(BLANK.height).fill(".".repeat(BLANK.width)), Math.floor(BLANK.height / 2)];
    const settings = { start: [2, middle], goal: [BLANK.width - 3, middle] };
    const blank = JSON.stringify({ format: "trilha", version: 1, map: { rows }, settings });
    openScenario(asNew(await engine.call("readJson", blank)));
  });

async function retitled(entry: Entry, title: string): Promise<Entry> {
  const { link } = isLessonLink(entry.link)
    ? await describeLesson(entry.link, title)
    : { link: await engine.call("retitle", entry.link, title) };
  return { ...entry, title, link };
}

export async function rename(card: Card, title: string): Promise<void> {
  const entry = await entryOf(card);
  if (isOpenDocument(entry)) await changeSettings((draft) => Object.assign(draft, { title }));
  else if (writing.peek()?.id === entry.id) revise({ title });
  else await saveEdit(entry, await retitled(entry, title));
}

export async function duplicate(card: Card): Promise<void> {
  const [entry, ending] = [await entryOf(card), " (copy)"];
  const title = [...entry.title].slice(0, LIMITS.title - ending.length).join("") + ending;
  await addEntries([{ ...(await retitled(entry, title)), id: newId(), revision: 1, edited: Date.now() }]);
}

/** What this tab has deleted, with the latest last. */
const [deleted, setDeleted] = createState<Entry[]>([]);

export { deleted };

export const remove = (card: Card): Promise<void> =>
  enqueue(async () => {
    const entry = await entryOf(card);
    await removeEntry(entry.id);
    await dropUnmoved(entry);
    setDeleted([...deleted.peek(), entry]);
  });

export const undoRemove = (): Promise<void> =>
  enqueue(async () => {
    await addEntries(deleted.peek().slice(-1));
    setDeleted(deleted.peek().slice(0, -1));
  });

const describe = async (link: string, title: string): Promise<Contents> =>
  isLessonLink(link) ? describeLesson(link) : contentsOf(await readLink(link), link, title || UNTITLED);

/** Playing and looking change an entry's link, but neither its map nor the time of its last edit. */
async function isSameWork(stored: Entry, { title, edited, link }: Contents): Promise<boolean> {
  if (stored.title !== title || isLessonLink(stored.link) || isLessonLink(link)) return false;
  const essence = async (of: string): Promise<[map: string | undefined, settings: string]> => [
    (await engine.call("retitle", of, "")).split(".").at(-1),
    JSON.stringify({ ...(await readLink(of)).settings, position: null, chosen: null }),
  ];
  const [here, there] = await Promise.all([essence(stored.link), essence(link)]);
  return here[0] === there[0] && (stored.edited === edited || here[1] === there[1]);
}

/** Adds the maps of an exported file to those that are here, and says what came of it. */
export async function importAll(name: string, bytes: Uint8Array): Promise<string> {
  const known = await allEntries();
  const maps = readExport(name, await textOf(bytes));
  const [added, damaged]: [Entry[], string[]] = [[], []];
  for (const [place, { title, edited, link }] of maps.entries()) {
    const contents = await describe(link, title).catch(() => null);
    if (!contents) {
      damaged.push(`map ${place + 1}${title && ` (${title})`}`);
      continue;
    }
    const entry = { ...contents, edited: Date.parse(edited) || contents.edited, id: newId(), revision: 1 };
    let isKnown = known.some((stored) => stored.title === entry.title && stored.link === link);
    // A thumbnail shows the map and its ends, so few entries need to be unpacked.
    for (const stored of known.filter((one) => one.edited === entry.edited || one.thumbnail === entry.thumbnail))
      isKnown ||= await isSameWork(stored, entry).catch(() => false);
    if (!isKnown) added.push(entry);
  }
  await addEntries(added);
  askForPersistence();
  const present = maps.length - added.length - damaged.length;
  return [
    `Added ${added.length} ${added.length === 1 ? "map" : "maps"} to My maps.`,
    present > 0 && `${present} ${present === 1 ? "was" : "were"} here already.`,
    damaged.length > 0 && `Damaged, and left out: ${damaged.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
