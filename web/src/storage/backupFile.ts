// The whole of My maps as one file.
import type { Contents } from "./savedMaps";

const [FORMAT, VERSION] = ["trilha-maps", 1];

interface Listed {
  title: string;
  edited: number | null;
  link: string;
}

export function writeBackupFile(entries: Contents[]): string {
  const maps = entries.map(({ title, edited, link }) => ({ title, edited: new Date(edited).toISOString(), link }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, maps }, null, 2)}\n`;
}

export const isBackupFile = (text: string): boolean => text.slice(0, 200).includes(`"${FORMAT}"`);

const fieldOf = (value: unknown, name: string): unknown => Reflect.get(Object(value), name);

function textOf(value: unknown, name: string): string {
  const field = fieldOf(value, name);
  return typeof field === "string" ? field : "";
}

/** A map whose link is missing comes with an empty one, which no reader accepts. */
export function readBackupFile(name: string, text: string): Listed[] {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    if (isBackupFile(text)) throw new Error(`${name}: the file is cut off or damaged`);
  }
  const maps = fieldOf(file, "maps");
  if (fieldOf(file, "format") !== FORMAT)
    throw new Error(`${name}: this is no export of My maps. For one map, use Open`);
  if (fieldOf(file, "version") !== VERSION) throw new Error(`${name}: the file is from a newer version of Trilha`);
  if (!Array.isArray(maps)) throw new Error(`${name}: the file has no list of maps`);
  return maps.map((map) => ({
    title: textOf(map, "title").slice(0, 400),
    edited: Date.parse(textOf(map, "edited")) || null,
    link: textOf(map, "link"),
  }));
}
