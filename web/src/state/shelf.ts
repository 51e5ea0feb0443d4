// My maps, in IndexedDB. An entry's card is apart from its link, so that a list reads no map.
import { createStore, get, promisifyRequest } from "idb-keyval";
import type { Version } from "./document";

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
}

export interface Entry extends Card {
  link: string;
}

export type Contents = Omit<Entry, keyof Version>;

const [CARD, LINK, LATEST] = ["trilha.card.", "trilha.link.", "trilha.latest"];
/** Where the first release kept its one map. The shelf shares its store, so that one transaction can move it. */
const SINGLE_SLOT = "trilha.work";

const transact = createStore("keyval-store", "keyval");

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Makes every change or none, and resolves once they are stored. */
const change = async <T>(make: (store: IDBObjectStore) => Promise<T>): Promise<T> =>
  transact("readwrite", async (store) => {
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

/** Turns the first release's one map into an entry. If that fails, the map stays where it was. */
export async function adoptSingleSlot(describe: (link: string) => Promise<Contents>): Promise<void> {
  const link = await singleSlot();
  if (!link) return;
  const contents = await describe(link);
  await change(async (store) => {
    // Another tab may have got there first.
    if ((await promisifyRequest(store.get(SINGLE_SLOT))) !== link) return;
    store.put(put(store, { ...contents, id: newId(), revision: 1 }).id, LATEST);
    store.delete(SINGLE_SLOT);
  });
}

export const singleSlot = async (): Promise<string | undefined> => get<string>(SINGLE_SLOT, transact);
