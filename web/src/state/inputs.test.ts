import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { experimentInputs, raceInputs, sameInputs } from "./inputs";

const DEFAULTS = readFileSync(new URL("../../../crates/formats/src/link/defaults-v1.json", import.meta.url), "utf8");

function scenario(name, change = () => {}) {
  const map = { width: 2, height: 1, walls: Uint8Array.of(0, 0), costs: null, levels: null };
  const made = { map, settings: JSON.parse(DEFAULTS) };
  made.settings.experiment.name = name;
  change(made);
  return made;
}

/** Each change, and whether it outdates a race, a sweep and Table 1. */
const CHANGES = [
  ["a wall", ({ map }) => map.walls.fill(1, 1), [true, true, false]],
  ["the weight", ({ settings }) => (settings.left.search.weight = 3), [true, true, false]],
  ["a waypoint", ({ settings }) => settings.route.waypoints.push([1, 0]), [true, true, false]],
  ["the population", ({ settings }) => (settings.right.genetic.population = 9), [true, true, false]],
  ["the seed of experiments", ({ settings }) => (settings.experiment.seed = 2), [false, true, true]],
  ["the title", ({ settings }) => (settings.title = "Week 3"), [false, false, false]],
  ["another search in a pane", ({ settings }) => (settings.left.method = "bfs"), [false, false, false]],
];

test.each(CHANGES)("%s outdates just the results that it bears on", (_, change, expected) => {
  const outdates = (inputs, name) => !sameInputs(inputs(scenario(name)), inputs(scenario(name, change)));
  expect([
    outdates(raceInputs, "sweep"),
    outdates(experimentInputs, "sweep"),
    outdates(experimentInputs, "table1"),
  ]).toEqual(expected);
});
