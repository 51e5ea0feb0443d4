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
  jps: { name: "Jump point search", hint: "A* that leaps along straight lines.", guided: "weighted" },
  "bi-astar": { name: "Bidirectional A*", hint: "A* from both ends at once.", guided: "weighted" },
  "bi-dijkstra": { name: "Bidirectional Dijkstra", hint: "Two smaller circles in place of one." },
  ida: { name: "IDA*", hint: "Depth first, again and again, ever deeper.", guided: "weighted" },
  theta: { name: "Theta*", hint: "Straight lines at any angle.", guided: "weighted" },
  flow: { name: "Flow field", hint: "Every cell's best move towards the goal." },
  paper: { name: "Genetic (paper)", hint: "Evolves strings of moves, as the paper does.", genetic: true },
  modern: { name: "Genetic (modern)", hint: "Evolves whole routes, with no search inside.", genetic: true },
  hybrid: { name: "Genetic (hybrid)", hint: "Greedy search seeds it; evolution shortens.", genetic: true },
};

export const HEURISTICS: Record<Heuristic, string> = {
  auto: "Automatic",
  manhattan: "Manhattan",
  octile: "Octile",
  chebyshev: "Chebyshev",
  euclidean: "Euclidean",
};
