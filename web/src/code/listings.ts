// Each method as a few lines of pseudocode. They follow the core's loop, with the parts that each method puts in it.
import type { Method, Pane } from "../engine/types";
import { estimates, METHODS } from "../state/methods";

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

function searchListing(changes: Partial<Wording>): CodeLine[] {
  const words = { ...BEST_FIRST, ...changes };
  const depths = { begin: 0, loop: 0, pop: 1, goal: 1, each: 1, weigh: 2, skip: 2, take: 2, end: 0 };
  const names = Object.keys(depths) as (keyof Wording)[];
  return names.filter((name) => words[name]).map((name) => [name, depths[name], words[name]]);
}

function deepeningListing(estimated: boolean): CodeLine[] {
  return [
    ["begin", 0, estimated ? "bound ← h(start)" : "bound ← 0"],
    ["round", 0, "each round: forget every g; push the start"],
    ["loop", 1, "while the stack has a cell:"],
    ["pop", 2, "c ← the newest on the stack; close it"],
    ["goal", 2, BEST_FIRST.goal],
    ["each", 2, BEST_FIRST.each],
    ["weigh", 3, estimated ? BEST_FIRST.weigh : "new ← g(c) + 1"],
    ["skip", 3, estimated ? "if new ≥ g(n): skip n" : "if new ≥ g(n), or n was ever reached sooner: skip n"],
    ["beyond", 3, `if ${estimated ? "new + h(n)" : "new"} > bound: leave n out`],
    ["take", 3, "g(n) ← new; parent(n) ← c; push n"],
    ["end", 1, "bound ← the least left out; if none, no route"],
  ];
}

const ROUTES = {
  cross: "child ← A up to a cell that both pass, then B",
  mutate: "walk stretches again, and keep those no worse;\nif it falls short, regrow its tail",
};

const BREEDERS: Partial<Record<Method, { begin: string; cross: string; mutate: string }>> = {
  paper: {
    begin: "strings of random moves",
    cross: "child ← A's bits up to a cut, then B's",
    mutate: "flip each bit, with a small chance",
  },
  modern: { ...ROUTES, begin: "random walks" },
  hybrid: { ...ROUTES, begin: "routes from greedy searches" },
};

function geneticListing({ method, genetic: { selection } }: Pane): CodeLine[] {
  const own = BREEDERS[method];
  const rule = selection ?? (own && (method === "paper" ? "roulette" : "tournament"));
  return [
    ["begin", 0, `population ← ${own?.begin ?? "the founders"}`],
    ["loop", 0, "for each generation:"],
    ["elite", 1, "keep the elite unchanged"],
    ["breed", 1, "until the new population is full:"],
    ["select", 2, `select parents A and B${rule ? `, by ${rule}` : ""}`],
    ["cross", 2, `${own?.cross ?? "child ← part of A, then part of B"};\nor, by chance, a copy of A`],
    ["mutate", 2, own?.mutate ?? "mutate the child"],
    ["score", 2, "score the child, and add it"],
    ["end", 0, "return the fittest"],
  ];
}

/** `reopens` is whether the search lets closed cells open again. A method with no wording here gets the loop that all share. */
export function listingOf(pane: Pane, reopens: boolean): CodeLine[] {
  const { method } = pane;
  if (METHODS[method].genetic) return geneticListing(pane);
  if (method === "ida" || method === "iddfs") return deepeningListing(estimates(method));
  const own = SEARCHES[method] ?? {
    pop: "c ← the first in the open list; close it",
    skip: "if this way to n is not wanted: skip n",
  };
  return searchListing(reopens ? { ...own, skip: "if new ≥ g(n): skip n" } : own);
}
