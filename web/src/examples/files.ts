import { engine } from "../engine/client";
import type { Scenario } from "../engine/types";
import { asNew } from "../state/methods";

/** Each is a saved scenario or a link, which users could have made themselves. It is fetched when opened. */
const FILES = import.meta.glob<string>("./*.{json,link}", { query: "?raw", import: "default" });

export async function readExample(name: string): Promise<Scenario> {
  const [json, link] = await Promise.all([FILES[`./${name}.json`]?.(), FILES[`./${name}.link`]?.()]);
  if (json) return asNew(await engine.call("readJson", json));
  if (link) return asNew(await engine.call("readLink", link));
  throw new Error(`there is no example called "${name}"`);
}
