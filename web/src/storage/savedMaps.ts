// My maps, in IndexedDB. An entry's card is apart from its link, so that a list reads no map.
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { Version } from "../document/document";

export interface Card extends Version {
  title: string;
  /** When it was last edited, in milliseconds since 1970. */
  edited: number;
  width: number;
  height: number;
  /** A data URL. */
  thumbnail: string;
  /** How many steps it has, if it is a lesson. */
  steps?: number;
  /** How many nodes it has, if it is a graph. */
  nodes?: number;
}

export interface Entry extends Card {
  link: string;
}

export type Contents = Omit<Entry, keyof Version>;

const [CARD, LINK, LATEST, MOVED] = ["card.", "link.", "latest", "moved."];

const transact = createStore("trilha", "maps");

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Makes every change or none, and resolves once they are stored. */
const change = async <T>(make: (store: IDBObjectStore) => Promise<T>, options?: IDBTransactionOptions): Promise<T> =>
  transact("readonly", async ({ name, transaction: { db } }) => {
    const store = db.transaction(name, "readwrite", options).objectStore(name);
    const made = make(store).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    return (await Promise.all([made, promisifyRequest(store.transaction)]))[0];
  });

const cardIn = (store: IDBObjectStore, id: string): Promise<Card | undefined> => promisifyRequest(store.get(CARD + id));

function put(store: IDBObjectStore, { link, ...card }: Entry): Version {
  store.put(card, CARD + card.id);
  store.put(link, LINK + card.id);
  return { id: card.id, revision: card.revision };
}

/** The newest first. */
export async function listCards(): Promise<Card[]> {
  const range = IDBKeyRange.bound(CARD, `${CARD}\uffff`);
  const cards: Card[] = await transact("readonly", (store) => promisifyRequest(store.getAll(range)));
  return cards.sort((a, b) => b.edited - a.edited);
}

export const readEntry = async (id: string): Promise<Entry | undefined> =>
  transact("readonly", async (store) => {
    const [card, link] = await Promise.all([cardIn(store, id), promisifyRequest<string>(store.get(LINK + id))]);
    return card && { ...card, link };
  });

export async function latestEntry(): Promise<Entry | undefined> {
  const edited = await readEntry((await get<string>(LATEST, transact)) ?? "");
  return edited ?? readEntry((await listCards())[0]?.id ?? "");
}

/** Stores an edit of `base`. If its entry has changed since, that stays, and this becomes a new one. */
export const saveEdit = (base: Version, contents: Contents): Promise<Version> =>
  change(async (store) => {
    const stored = await cardIn(store, base.id);
    const id = stored && stored.revision !== base.revision ? newId() : base.id;
    store.put(id, LATEST);
    return put(store, { ...contents, id, revision: base.revision + 1 });
  });

/** Stores where a version was left playing, unless its entry has changed since or is gone. */
export const savePlace = ({ id, revision }: Version, link: string): Promise<void> =>
  change(async (store) => {
    if ((await cardIn(store, id))?.revision === revision) store.put(link, LINK + id);
  });

/** Adds entries, each under a new id if its own is taken. */
export const addEntries = (entries: Entry[]): Promise<void> =>
  change(async (store) => {
    for (const entry of entries) put(store, (await cardIn(store, entry.id)) ? { ...entry, id: newId() } : entry);
  });

export const removeEntry = (id: string): Promise<void> =>
  change(async (store) => {
    for (const key of [CARD + id, LINK + id]) store.delete(key);
  });

/** An entry from another database. `stamp` tells this state of it from any other. */
export interface LegacyEntry {
  entry: Entry;
  stamp: string;
}

/** The state of an entry that was copied last, and the copy. */
interface Moved {
  stamp: string;
  revision: number;
  copy: Version;
}

async function adopt(store: IDBObjectStore, { entry, stamp }: LegacyEntry): Promise<Version | undefined> {
  const moved: Moved | undefined = await promisifyRequest(store.get(MOVED + entry.id));
  if (moved?.stamp === stamp) return undefined;
  const id = moved?.copy.id ?? entry.id;
  const [stored, namesake] = [await cardIn(store, id), await cardIn(store, entry.id)];
  const isUpdate = !stored || (stored.revision === moved?.copy.revision && entry.revision > moved.revision);
  const copy = put(store, { ...entry, id: isUpdate ? id : newId() });
  // The tab that wrote it still knows it by its first id and revision, and must not take another map for it.
  if (copy.id !== entry.id && namesake && namesake.revision <= entry.revision)
    store.put({ ...namesake, revision: entry.revision + 1 }, CARD + entry.id);
  store.put({ stamp, revision: entry.revision, copy } satisfies Moved, MOVED + entry.id);
  return copy;
}

/** Copies each state once, however often it is offered. If an entry was edited in both databases, both versions stay. */
export const adoptEntries = (entries: LegacyEntry[], latest?: string): Promise<void> =>
  change(
    async (store) => {
      for (const legacy of entries) {
        const copy = await adopt(store, legacy);
        if (!copy || legacy.entry.id !== latest) continue;
        const newest = await cardIn(store, (await promisifyRequest(store.get(LATEST))) ?? "");
        if (!newest || newest.edited <= legacy.entry.edited) store.put(copy.id, LATEST);
      }
    },
    // The originals are deleted next, so the copies must be on the disk.
    { durability: "strict" },
  );
