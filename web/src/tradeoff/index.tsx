// The ways in to this folder. The rest of it is fetched when one of them is used.

import { settings } from "../document/document";
import { tool } from "../editing/tools";
import { onDemand } from "../kit/onDemand";

export const FrontCard = onDemand(async () => (await import("./FrontCard")).FrontCard);
export const TradeoffSettings = onDemand(async () => (await import("./TradeoffSettings")).TradeoffSettings);
const WatcherFields = onDemand(async () => (await import("./WatcherFields")).WatcherFields);

export function WatcherSettings() {
  const { watchers, exposure } = settings.value.watch;
  return watchers.length > 0 || exposure || tool.value === "watcher" ? <WatcherFields /> : null;
}
