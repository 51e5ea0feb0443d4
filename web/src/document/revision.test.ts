import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { documentJob, experimentJob, sameRevision } from "./revision";

const DEFAULTS = readFileSync(new URL("../../../crates/formats/src/link/defaults-v1.json", import.meta.url), "utf8");
const MAP = { width: 2, height: 1, walls: Uint8Array.of(0, 0) };

/** Whether a change outdates a race, a sweep and Table 1. */
function outdates(change) {
  return [
    [documentJob, "sweep"],
    [experimentJob, "sweep"],
    [experimentJob, "table1"],
  ].map(([jobOf, name]) => {
    const [before, after] = [0, 1].map(() => ({ map: MAP, settings: JSON.parse(DEFAULTS) }));
    for (const { settings } of [before, after]) settings.experiment.name = name;
    change(after);
    const [first, second] = [jobOf(before), jobOf(after)];
    const same = sameRevision(first.revision, second.revision);
    // A result is called current only if its job would be sent the very same thing.
    if (same) expect(second.scenario).toEqual(first.scenario);
    return !same;
  });
}

test("any edit of the map outdates a race and a sweep", () => {
  expect(outdates((it) => (it.map = { ...MAP, edges: Uint8Array.of(1, 4) }))).toEqual([true, true, false]);
});

test("so does every setting, even one that is yet to be invented, but for labels and the way of looking", () => {
  const names = [...Object.keys(JSON.parse(DEFAULTS)), "invented"].filter((name) => name !== "experiment");
  const harmless = names.filter((name) => {
    const [race, sweep, table] = outdates(({ settings }) => (settings[name] = "changed"));
    expect([sweep, table]).toEqual([race, false]);
    return !race;
  });
  expect(harmless.sort()).toEqual(["chosen", "note", "position", "title", "view"]);
});

test("an experiment's own settings outdate only experiments", () => {
  expect(outdates(({ settings }) => settings.experiment.seed++)).toEqual([false, true, true]);
});
