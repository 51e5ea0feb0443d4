import { engine } from "../engine/client";
import { asNew } from "../engine/methods";
import type { Scenario } from "../engine/types";

/** Each is a saved scenario or a link, which users could have made themselves. It is fetched when opened. */
const FILES = import.meta.glob<string>("./data/*.{json,link}", { query: "?raw", import: "default" });

export async function readExample(name: string): Promise<Scenario> {
  const [json, link] = await Promise.all([FILES[`./data/${name}.json`]?.(), FILES[`./data/${name}.link`]?.()]);
  if (json) return asNew(await engine.call("readJson", json));
  if (link) return asNew(await engine.call("readLink", link));
  throw new Error(`there is no example called "${name}"`);
}
