// Each method as a few lines of pseudocode. They follow the core's loop, with the parts that each method puts in it.

import { isSearch, isTreeSearch, METHODS, testsEarly, uses, usesHeuristic } from "../engine/methods";
import type { Method, Pane } from "../engine/types";
import { CROSSINGS, evolutionListing } from "./evolutionListing";

export type LineName =
  | "begin"
  | "loop"
  | "round"
  | "pop"
  | "goal"
  | "each"
  | "weigh"
  | "skip"
  | "beyond"
  | "take"
  | "drop"
  | "end"
  | "elite"
  | "breed"
  | "select"
  | "cross"
  | "mutate"
  | "score";

export type CodeLine = [name: LineName, depth: number, text: string];

const BEST_FIRST = {
  begin: "open the start, with g = 0",
  loop: "while a cell is open:",
  pop: "c ← the open cell of lowest g + h; close it",
  goal: "if c is the goal: return the way to it",
  each: "for each neighbour n of c:",
  weigh: "new ← g(c) + cost(c, n)",
  skip: "if n is closed or new ≥ g(n): skip n",
  take: "g(n) ← new; parent(n) ← c; open n",
  drop: "",
  end: "return no route",
};

type Wording = typeof BEST_FIRST;

const FIRST_WAY_IN = { skip: "if n has been seen: skip n" };
const CHEAPEST = { pop: "c ← the open cell of lowest g; close it" };
const BOTH_ENDS = {
  begin: "open the start and the goal, one on each side",
  loop: "while both sides have an open cell:",
  goal: "if no cheaper meeting is left: return the best",
  take: "g(n) ← new; open n; note if the sides meet",
  end: "return the best meeting, or no route",
};

const SEARCHES: Partial<Record<Method, Partial<Wording>>> = {
  astar: {},
  dijkstra: CHEAPEST,
  bfs: {
    ...FIRST_WAY_IN,
    begin: "queue the start, with g = 0",
    loop: "while the queue has a cell:",
    pop: "c ← the oldest in the queue; close it",
    take: "g(n) ← new; parent(n) ← c; queue n",
  },
  dfs: {
    ...FIRST_WAY_IN,
    begin: "push the start, with g = 0",
    loop: "while the stack has a cell:",
    pop: "c ← the newest on the stack; close it",
    take: "g(n) ← new; parent(n) ← c; push n",
  },
  greedy: { ...FIRST_WAY_IN, pop: "c ← the open cell of lowest h; close it" },
  jps: { each: "for each jump point n found from c:", weigh: "new ← g(c) + the length of the jump" },
  theta: {
    weigh: "p ← parent(c) if it sees n, or else c;\nnew ← g(p) + distance(p, n)",
    take: "g(n) ← new; parent(n) ← p; open n",
  },
  "bi-dijkstra": { ...BOTH_ENDS, pop: "on the side with fewer open cells,\nc ← the one of lowest g; close it" },
  "bi-astar": {
    ...BOTH_ENDS,
    pop: "on the side with fewer open cells, c ← the one\nof lowest g + (h ahead − h behind) / 2; close it",
  },
  flow: {
    ...CHEAPEST,
    begin: "open the goal, with g = 0",
    goal: "",
    weigh: "new ← g(c) + cost(n, c)",
    take: "g(n) ← new; point n at c; open n",
    end: "follow the arrows from the start, if it has one",
  },
};

const beam = (width: number): Partial<Wording> => ({
  begin: "beam ← the start, with g = 0",
  loop: "while the beam has a cell:",
  pop: "c ← the one of lowest h in the beam; close it",
  skip: "if n is open or closed: skip n",
  take: "g(n) ← new; parent(n) ← c;\nopen n in the next level",
  drop: `if the beam is empty: beam ← the ${width} of lowest h\nin the next level; forget the rest`,
  end: "give up",
});

/** With no closed set, nothing is closed and nothing is skipped. */
const asTree = (words: Wording): Wording => ({
  ...words,
  loop: words.loop.replace("cell", "path"),
  pop: words.pop.replace("cell", "path").replace("close it", "remove it"),
  goal: "if c ends at the goal: return c",
  each: words.each.replace("of c", "of c's end"),
  skip: "",
  take: "add the path of c and then n, with g = new",
});

const LATE = { begin: 0, loop: 0, pop: 1, goal: 1, each: 1, weigh: 2, skip: 2, take: 2, drop: 1, end: 0 };
const EARLY = { begin: 0, loop: 0, pop: 1, each: 1, weigh: 2, skip: 2, take: 2, goal: 2, drop: 1, end: 0 };

function searchListing(pane: Pane, changes: Partial<Wording>): CodeLine[] {
  const usual = { ...BEST_FIRST, ...changes };
  const words = isTreeSearch(pane) ? asTree(usual) : usual;
  if (testsEarly(pane)) words.goal = "if n is the goal: return the way to it";
  const depths = testsEarly(pane) ? EARLY : LATE;
  const names = Object.keys(depths) as (keyof Wording)[];
  return names.filter((name) => words[name]).map((name) => [name, depths[name], words[name]]);
}

function deepeningListing(informed: boolean, each: string): CodeLine[] {
  return [
    ["begin", 0, informed ? "bound ← h(start)" : "bound ← 0"],
    ["round", 0, "each round: forget every g; push the start"],
    ["loop", 1, "while the stack has a cell:"],
    ["pop", 2, "c ← the newest on the stack; close it"],
    ["goal", 2, BEST_FIRST.goal],
    ["each", 2, each],
    ["weigh", 3, informed ? BEST_FIRST.weigh : "new ← g(c) + 1"],
    ["skip", 3, informed ? "if new ≥ g(n): skip n" : "if new ≥ g(n), or n was ever reached sooner: skip n"],
    ["beyond", 3, `if ${informed ? "new + h(n)" : "new"} > bound: leave n out`],
    ["take", 3, "g(n) ← new; parent(n) ← c; push n"],
    ["end", 1, "bound ← the least left out; if none, no route"],
  ];
}

const climbing = (keep: string, end: string): CodeLine[] => [
  ["begin", 0, "route ← a random walk"],
  ["loop", 0, "for each try:"],
  ["mutate", 1, "new ← route, with one stretch walked again\nor, if it falls short, with a new tail"],
  ["score", 1, keep],
  ["elite", 1, "or else keep route"],
  ["end", 0, end],
];

const nsga = (first: string): CodeLine[] => [
  ["begin", 0, `population ← ${first}`],
  ["loop", 0, "for each generation:"],
  ["breed", 1, "for as many children as there are parents:"],
  ["select", 2, "select parents A and B, by tournament"],
  ["cross", 2, CROSSINGS["shared-cell"]],
  ["mutate", 2, "try six detours, each judged by\nthe child's own balance of the objectives"],
  ["score", 1, "sort parents and children into fronts"],
  ["elite", 1, "keep the first fronts, and of the last\nthe least crowded"],
  ["end", 0, "return the first front"],
];

const OWN_LISTINGS: Partial<Record<Method, CodeLine[]>> = {
  "hill-climbing": climbing("if new is no worse: route ← new", "return route"),
  annealing: climbing(
    "route ← new if it is no worse, or else\nwith chance exp(−loss / T), as T cools",
    "return the best route met",
  ),
  "random-search": [
    ["loop", 0, "for each try:"],
    ["begin", 1, "new ← a random walk; score it"],
    ["elite", 1, "keep the best so far"],
    ["end", 0, "return the best"],
  ],
  "tour-nearest": [
    ["begin", 0, "tour ← the start"],
    ["loop", 0, "while a stop is left:"],
    ["take", 1, "go on to the one that is cheapest to reach"],
    ["end", 0, "close the tour, and return it"],
  ],
  "tour-exact": [
    ["begin", 0, "best({s}, s) ← the leg from the start to s"],
    ["loop", 0, "for each larger set S of stops, and s in S:"],
    ["weigh", 1, "best(S, s) ← the least, over r in S − s,\nof best(S − s, r) + leg(r, s)"],
    ["end", 0, "return the cheapest way to close best(all, s)"],
  ],
  nsga2: nsga("random walks"),
  seeded: nsga("the weighted sum's routes, and random walks"),
  exact: [
    ["begin", 0, "open a label at the start"],
    ["loop", 0, "while a label is open:"],
    ["pop", 1, "take the one of lowest cost + h"],
    ["skip", 1, "if an earlier one at its cell, or at the goal, had\nno more of the second objective: skip it"],
    ["goal", 1, "if it is at the goal: add its route to the front"],
    ["take", 1, "or else open a label for each neighbour"],
  ],
  weighted: [
    ["begin", 0, "by A*, find the best route in each objective"],
    ["loop", 0, "for each two neighbours on the front:"],
    ["weigh", 1, "choose the weights under which they tie"],
    ["goal", 1, "if A* then finds a better route: add it"],
  ],
};

/** `reopens` is whether the search lets closed cells open again. A method with no wording here gets the loop that all share. */
export function listingOf(pane: Pane, reopens: boolean): CodeLine[] {
  const { method } = pane;
  if (!isSearch(method)) return OWN_LISTINGS[method] ?? evolutionListing(pane);
  // A stack gives back first what was pushed last.
  const each =
    METHODS[method].stack && !pane.search.push_order ? "for each neighbour n of c, in reverse order:" : BEST_FIRST.each;
  if (uses(method, "deepening")) return deepeningListing(usesHeuristic(method), each);
  if (uses(method, "beam")) return searchListing(pane, beam(pane.search.beam_width));
  const own = SEARCHES[method] ?? {
    pop: "c ← the first in the open list; close it",
    skip: "if this way to n is not wanted: skip n",
  };
  return searchListing(pane, { each, ...own, ...(reopens && { skip: "if new ≥ g(n): skip n" }) });
}
