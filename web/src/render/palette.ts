import { computed, type Signal, signal } from "@preact/signals";
import { map } from "../document/document";
import { METHODS } from "../engine/methods";
import type { Method } from "../engine/types";

function followMedia(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const dark = followMedia("(prefers-color-scheme: dark)");
export const reducedMotion = followMedia("(prefers-reduced-motion: reduce)");

/** Light, then dark. Things that appear together differ in lightness or shape, and not in hue alone. */
const COLORS = {
  card: ["#ffffff", "#171b26"],
  backdrop: ["#ffffff", "#171b26"],
  ink: ["#1b2233", "#e7ebf5"],
  muted: ["#566079", "#9ca6bd"],
  rule: ["#e1e5ee", "#2b3244"],
  ground: ["#f1f3f8", "#232938"],
  wall: ["#2b3245", "#aab3c9"],
  ledge: ["#8a4b08", "#e0a860"],
  portal: ["#8a4b08", "#e0a860"],
  smoke: ["#6b7285", "#8d95a8"],
  glass: ["#a9cdff", "#1f4f9e"],
  clearance: ["#55627f", "#c3cbe0"],
  // The scale of costs, on which `cheap` is 0.5 and `expensive` is 5.
  cheapest: ["#5ba578", "#74b877"],
  cheap: ["#91c19e", "#4b894e"],
  cost2: ["#f3e48f", "#453a08"],
  cost3: ["#dcb862", "#6b4e0a"],
  cost4: ["#b58c91", "#7f5a5f"],
  expensive: ["#9a657b", "#ca6789"],
  cost10: ["#68448d", "#c584ec"],
  cost100: ["#5c1438", "#f3cdf5"],
  open: ["#6fd0e3", "#2fa7bf"],
  reopened: ["#f2c14e", "#b08a1e"],
  heat: ["#1fae9b", "#1a8f80"],
  inconsistent: ["#94389a", "#dd9be0"],
  start: ["#0b8f68", "#2fc99a"],
  goal: ["#c42d6b", "#ff6fa5"],
  astar: ["#2f55dd", "#7c9bff"],
  dijkstra: ["#7a3fd1", "#b794ff"],
  bfs: ["#55627f", "#c3cbe0"],
  greedy: ["#997400", "#e8c547"],
  jps: ["#0b7a70", "#3fd0c0"],
  "bi-astar": ["#1668a8", "#6fbcf5"],
  "bi-dijkstra": ["#94389a", "#dd9be0"],
  ida: ["#a3471a", "#f2a071"],
  theta: ["#b8325a", "#ff8fb0"],
  flow: ["#4c6f1c", "#abd46a"],
  modern: ["#b02fb5", "#ec8cf0"],
  hybrid: ["#2e7d32", "#7fd684"],
  plain: ["#a3471a", "#f2a071"],
  "hill-climbing": ["#0b7a70", "#3fd0c0"],
  annealing: ["#7a3fd1", "#b794ff"],
  "random-search": ["#55627f", "#c3cbe0"],
  nsga2: ["#0b7a70", "#3fd0c0"],
  seeded: ["#2e7d32", "#7fd684"],
  exact: ["#2f55dd", "#7c9bff"],
  weighted: ["#7a3fd1", "#b794ff"],
  "tour-genetic": ["#b02fb5", "#ec8cf0"],
  "tour-annealing": ["#dd6b00", "#ff9d42"],
  "tour-hill-climbing": ["#0b7a70", "#3fd0c0"],
  "tour-nearest": ["#997400", "#e8c547"],
  "tour-exact": ["#2f55dd", "#7c9bff"],
  firstParent: ["#3d7be0", "#6ea3ff"],
  secondParent: ["#0f9b8e", "#3fd0c0"],
  paper: ["#dd6b00", "#ff9d42"],
  threat: ["#d1342f", "#ff7a70"],
  walker: ["#2f55dd", "#7c9bff"],
  vehicle: ["#0b7a70", "#3fd0c0"],
  archer: ["#b02fb5", "#ec8cf0"],
  scout: ["#dd6b00", "#ff9d42"],
  claims: ["#7a3fd1", "#b794ff"],
  sectors: ["#55627f", "#c3cbe0"],
  traffic: ["#dd6b00", "#ff9d42"],
} as const satisfies Record<string, readonly [string, string]>;

/** For the methods that have no colour above, in turn. */
const SPARE = [
  ["#7d5a3c", "#d9b38c"],
  ["#3f6f7a", "#9fcbd6"],
  ["#5b4b9e", "#b3a8e8"],
] as const;

const unlisted = Object.keys(METHODS).filter((method) => !(method in COLORS));
const pairs = [...Object.entries(COLORS), ...unlisted.map((name, turn) => [name, SPARE[turn % SPARE.length]] as const)];

export type ColorName = keyof typeof COLORS | Method;
export type Palette = Record<ColorName, string>;

const [DAY, NIGHT] = [0, 1].map((mode) => Object.fromEntries(pairs.map(([name, pair]) => [name, pair?.[mode]]))) as [
  Palette,
  Palette,
];

export const palette = computed(() => (dark.value ? NIGHT : DAY));

const hasTerrain = computed(() => map.value.levels !== null);

/** The colours of what is drawn on the map. Terrain is light in both modes, so it takes the day's. */
export const mapPalette = computed(
  (): Palette => (hasTerrain.value ? { ...DAY, backdrop: palette.value.backdrop } : palette.value),
);

const TEAM: ColorName[] = ["astar", "paper", "secondParent", "modern", "greedy", "hybrid", "dijkstra", "bfs"];

/** Agents also carry their numbers, so the colours may repeat. */
export const teamColor = (agent: number, colors: Palette): string => colors[TEAM[agent % TEAM.length] ?? "ink"];
