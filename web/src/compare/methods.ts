import type { Heuristic, Method } from "../engine/types";

interface MethodFacts {
  name: string;
  hint: string;
  genetic?: true;
  /** Whether it has a heuristic to choose, and whether that has a weight. */
  guided?: "weighted" | "plain";
}

export const METHODS: Record<Method, MethodFacts> = {
  astar: { name: "A*", hint: "Cost so far plus an estimate of the rest.", guided: "weighted" },
  dijkstra: { name: "Dijkstra", hint: "Cheapest first, in every direction." },
  bfs: { name: "Breadth-first", hint: "Fewest moves, whatever they cost." },
  greedy: { name: "Greedy best-first", hint: "Follows the estimate alone: quick, not exact.", guided: "plain" },
  paper: { name: "Genetic (paper)", hint: "Evolves strings of moves, as the paper does.", genetic: true },
};

export const HEURISTICS: Record<Heuristic, string> = {
  auto: "Automatic",
  manhattan: "Manhattan",
  octile: "Octile",
  chebyshev: "Chebyshev",
  euclidean: "Euclidean",
};

/** The entries of a table of names, as the choices of a field. */
export const choicesOf = <Key extends string>(names: Record<Key, string | { name: string }>): [Key, string][] =>
  (Object.keys(names) as Key[]).map((key) => {
    const entry: string | { name: string } = names[key];
    return [key, typeof entry === "string" ? entry : entry.name];
  });
