// Every saved map, with those that could not yet be migrated.
import { writeExport } from "#wasm";

import { enqueue } from "../engine/taskQueue";
import { saveNow } from "./autosave";
import { download } from "./files";
import { migrate, unmovedEntries } from "./migration";
import { type Card, type Entry, listCards, readEntry } from "./savedMaps";

export async function allCards(): Promise<Card[]> {
  await migrate();
  const cards = await listCards();
  const unmoved = unmovedEntries().filter(({ id }) => !cards.some((card) => card.id === id));
  return [...cards, ...unmoved].sort((a, b) => b.edited - a.edited);
}

export const findEntry = async (id: string): Promise<Entry | undefined> =>
  (await readEntry(id)) ?? unmovedEntries().find((entry) => entry.id === id);

export async function allEntries(): Promise<Entry[]> {
  const entries = await Promise.all((await allCards()).map(({ id }) => findEntry(id)));
  return entries.filter((entry) => entry !== undefined);
}

export async function exportAll(): Promise<void> {
  await enqueue(saveNow);
  const maps = (await allEntries()).map(({ title, edited, link }) => ({
    title,
    edited: new Date(edited).toISOString(),
    link,
  }));
  download("trilha-my-maps.json", writeExport(maps), "application/json");
}
