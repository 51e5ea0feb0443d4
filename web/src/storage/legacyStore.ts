// What earlier releases kept in idb-keyval's default store, which every app on the origin shares. Only our keys are touched.
import { promisifyRequest } from "idb-keyval";
import type { Card, Entry } from "./savedMaps";

const [DATABASE, STORE] = ["keyval-store", "keyval"];
const [CARD, LINK, LATEST, SINGLE_SLOT] = ["trilha.card.", "trilha.link.", "trilha.latest", "trilha.work"];

export interface LegacyData {
  entries: Entry[];
  /** The id of the entry that was edited last. */
  latest?: string;
  /** The link to the first release's one map. */
  single?: string;
}

/** Gives nothing if there is no such store. It neither creates the database nor holds it open, which could hinder its other users. */
async function transact<T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  const request = indexedDB.open(DATABASE);
  let absent = false;
  request.onupgradeneeded = () => {
    absent = true;
    request.transaction?.abort();
  };
  request.addEventListener("error", (event) => event.preventDefault());
  const database = await promisifyRequest<IDBDatabase>(request).catch((error) =>
    absent ? null : Promise.reject(error),
  );
  try {
    if (!database?.objectStoreNames.contains(STORE)) return undefined;
    const transaction = database.transaction(STORE, mode);
    return (await Promise.all([use(transaction.objectStore(STORE)), promisifyRequest(transaction)]))[0];
  } finally {
    database?.close();
  }
}

const read = <T>(store: IDBObjectStore, key: string): Promise<T | undefined> => promisifyRequest(store.get(key));

export async function readLegacyData(): Promise<LegacyData> {
  const found = await transact("readonly", async (store) => {
    const cards: Card[] = await promisifyRequest(store.getAll(IDBKeyRange.bound(CARD, `${CARD}\uffff`)));
    const links = await Promise.all(cards.map(({ id }) => read<string>(store, LINK + id)));
    return {
      entries: cards.map((card, place) => ({ ...card, link: links[place] ?? "" })),
      latest: await read<string>(store, LATEST),
      single: await read<string>(store, SINGLE_SLOT),
    };
  });
  return found ?? { entries: [] };
}

/** Deletes each of these, unless a tab of an earlier release has changed it since it was read. */
export const dropLegacyData = ({ entries, latest, single }: LegacyData): Promise<void> =>
  transact("readwrite", async (store) => {
    for (const { id, revision, edited } of entries) {
      const card = await read<Card>(store, CARD + id);
      if (card?.revision === revision && card.edited === edited) for (const key of [CARD, LINK]) store.delete(key + id);
    }
    if ((await read(store, LATEST)) === latest) store.delete(LATEST);
    if ((await read(store, SINGLE_SLOT)) === single) store.delete(SINGLE_SLOT);
  });
