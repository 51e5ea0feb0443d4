import { engine } from "../engine/client";
import type { MapData } from "../engine/types";
import { inTurn, openScenario } from "./actions";
import { moveCrew } from "./crew";
import { changed } from "./document";
import { tell } from "./notices";
import { finish, play } from "./playback";
import { settingsWithPosition } from "./runs";
import { flush } from "./sync";

const MOST_FILE_BYTES = 256 * 2 ** 20;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name}: the file is past the limit of 256 MB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Shows the finished route over terrain that was just opened. */
export function welcomeTerrain({ width, height }: MapData): void {
  finish();
  if (width * height > 100 * 100)
    tell("Terrain this large does not fit in a link. Share it as a file: Export, then Save scenario.");
}

export const openFile = (file: File): Promise<void> =>
  inTurn(async () => {
    const { scenario, whole } = await engine.call("readFile", file.name, await bytesOf(file));
    if (!whole) {
      // A bare map leaves the user's algorithms as they were.
      const { left, right, tactics, view } = changed((draft) =>
        Object.assign(draft.tactics, { agents: [], threats: [] }),
      );
      Object.assign(scenario.settings, {
        left,
        right,
        tactics,
        view: scenario.map.levels ? "terrain" : view === "experiments" ? "compare" : view,
      });
      moveCrew(scenario.settings, scenario.map);
      await engine.call("checkScenario", scenario);
    }
    openScenario(scenario, { own: true });
    if (whole) return;
    if (scenario.map.levels) welcomeTerrain(scenario.map);
    else play();
  });

export const openLink = (link: string): Promise<void> =>
  inTurn(async () => openScenario(await engine.call("readLink", link), { own: false }));

export function download(name: string, content: BlobPart, type: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export async function saveScenario(): Promise<void> {
  flush();
  download("trilha-scenario.json", await engine.call("json", settingsWithPosition()), "application/json");
}
