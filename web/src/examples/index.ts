import { uses } from "../engine/methods";
import { enqueue } from "../engine/taskQueue";
import { reducedMotion } from "../render/palette";
import { finish, play } from "../runs/playback";
import { openScenario } from "../storage/navigation";
import { readExample } from "./files";

const CREDIT = "Appolinario and Pereira, 2007";

export const FIRST_EXAMPLE = "pocket";
export const TERRAIN_EXAMPLE = "archer";

export const EXAMPLES = [
  { name: "pocket", title: "The pocket", hint: "A* floods it; the GA finds a way round, and then a shorter one." },
  { name: "detour", title: "The detour", hint: `The same map, with the exact GA of ${CREDIT}.` },
  { name: "greedy-trap", title: "A trap for greedy search", hint: "Always heading for the goal is the long way." },
  { name: "hybrid", title: "Modern against hybrid", hint: "Two GAs with local search, in the same caves." },
  { name: "guards", title: "Sneak past the guards", hint: "Every trade between being quick and being seen." },
  { name: "gems", title: "Collect every gem", hint: "A tour of 40 stops: annealing beside a GA." },
  { name: "swamp", title: "The road and the swamp", hint: "The fewest moves are not the cheapest route." },
  { name: "maze", title: "A maze", hint: "Where a heuristic has little to offer." },
  { name: "jump-points", title: "Jump point search against A*", hint: "The same route, from a handful of expansions." },
  { name: "any-angle", title: "Theta* and a flow field", hint: "A route at any angle; a best move for every cell." },
  { name: "hexagons", title: "Hexagons", hint: "Six neighbours each, and forests that cost 3." },
  { name: "floors", title: "Three floors and their stairs", hint: "Portals join floors that lie side by side." },
  {
    name: "romania",
    title: "Romania: a graph",
    hint: "From Russell and Norvig's Artificial Intelligence: A Modern Approach.",
  },
  { name: "traffic", title: "Traffic: the ambush spot", hint: "Scouts find the passes that most routes take." },
  { name: "flee", title: "Flee: a wide berth", hint: "Drag a threat, and the route bends round it." },
  { name: "spread", title: "Spread: four ways in", hint: "Each agent shuns the routes before it." },
  { name: "surround", title: "Surround: closing the ring", hint: "Four agents from one side." },
  { name: "chase", title: "Chase: teamwork wins", hint: "Direct pursuers against those who surround." },
  { name: "doorway", title: "Crowd: a doorway", hint: "Two groups change rooms through one door." },
  { name: "crossing", title: "Crowd: a crossing", hint: "Four groups meet, and a bystander steps aside." },
  { name: "patrol", title: "Crowd: guards on patrol", hint: "Two teams, vision cones, and a large, slow unit." },
  { name: "valley", title: "Terrain: the valley", hint: "Among mountains, traffic finds the ambush spot." },
  { name: "archer", title: "Terrain: archer and walker", hint: "One takes the ridge, the other the plain." },
  { name: "ramp", title: "Terrain: a cliff with one ramp", hint: "The way up is the long way round." },
  { name: "figure-6", title: "Figure 6: 10 obstacles", hint: CREDIT },
  { name: "figure-5", title: "Figure 5: 18 obstacles", hint: CREDIT },
  { name: "figure-10", title: "Figure 10: 34 obstacles", hint: CREDIT },
  { name: "figure-14", title: "Figure 14: GA against best-first", hint: CREDIT },
];

export const openExample = (name: string): Promise<void> =>
  enqueue(async () => {
    const scenario = await readExample(name);
    openScenario(scenario, {
      name: EXAMPLES.find((example) => example.name === name)?.title ?? name,
      source: "example",
    });
    const { view, tactics } = scenario.settings;
    // These make their point with their finished routes.
    const still = view === "terrain" || (view === "tactics" && !uses(tactics.behaviour, "ticks"));
    if (still || reducedMotion.peek()) finish();
    else play();
  });
