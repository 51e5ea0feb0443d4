// Moves what earlier releases stored into My maps' own database. Two databases share no transaction, so it copies
// and then deletes, and can be cut short at any point. It runs again and again, since an old tab may still be writing.
import { engine } from "../engine/client";
import { contentsOf, UNTITLED } from "./autosave";
import { dropLegacyData, readLegacyData } from "./legacyStore";
import { adoptEntries, type Entry, type LegacyEntry } from "./savedMaps";

const SINGLE_ID = "first-release";

/** The entries that could not be copied, as when storage is full. My maps lists them all the same. */
let unmoved: Entry[] = [];

export const unmovedEntries = (): Entry[] => unmoved;

async function arrivalOfSingle(link: string): Promise<LegacyEntry> {
  const contents = contentsOf(await engine.call("readLink", link), link, UNTITLED);
  // Each part of a link ends in its checksum.
  const stamp = link.split(".").map((part) => part.slice(-12));
  return { entry: { ...contents, id: SINGLE_ID, revision: 1 }, stamp: stamp.join() };
}

/** It never fails: whatever cannot be moved stays where it is, and is tried again. */
export async function migrate(): Promise<void> {
  const found = await readLegacyData().catch(() => null);
  if (!found) return;
  const single = found.single ? await arrivalOfSingle(found.single).catch(() => null) : null;
  const arrivals = found.entries.map((entry) => ({ entry, stamp: `${entry.revision} ${entry.edited}` }));
  if (single) arrivals.push(single);
  try {
    if (arrivals.length > 0) await adoptEntries(arrivals, single ? SINGLE_ID : found.latest);
    unmoved = [];
  } catch {
    unmoved = arrivals.map(({ entry }) => entry);
    return;
  }
  if (arrivals.length > 0) await dropLegacyData({ ...found, single: single?.entry.link }).catch(() => {});
}

/** Deletes an entry that could not be copied, if this is one. */
export async function dropUnmoved(entry: Entry): Promise<void> {
  if (!unmoved.includes(entry)) return;
  await dropLegacyData({ entries: [entry], single: entry.id === SINGLE_ID ? entry.link : undefined });
  unmoved = unmoved.filter((other) => other !== entry);
}
