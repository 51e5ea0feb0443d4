import { LIMITS } from "#capabilities";
import { settings } from "../document/document";
import { engine, filer } from "../engine/client";
import type { MapData } from "../engine/types";
import { finish } from "../runs/playback";
import { settingsWithPosition } from "../runs/runs";
import { flush } from "../runs/sync";
import { notify } from "../ui/notices";

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes)
    throw new Error(`${file.name}: the file is past the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Every text file goes through the readers' decoder, which also knows UTF-16. */
export const textOf = (bytes: Uint8Array): Promise<string> => filer.call("toText", bytes);

/** Shows the finished route over terrain that was just opened. */
export function showOpenedTerrain({ width, height }: MapData): void {
  finish();
  if (width * height > 100 * 100)
    notify("Terrain this large does not fit in a link. Share it as a file: Export, then Save scenario.");
}

export function download(name: string, content: BlobPart, type = ""): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** A file name that begins with a title, by default the scenario's, as far as any system allows it. */
export function fileName(ending: string, title = settings.peek().title): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "trilha";
  return `${[...words.toLowerCase()].slice(0, 50).join("")}-${ending}`;
}

export async function saveScenario(): Promise<void> {
  flush();
  download(fileName("scenario.json"), await engine.call("json", settingsWithPosition()), "application/json");
}
