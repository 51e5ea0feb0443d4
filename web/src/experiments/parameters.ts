// What a sweep can vary, and the values that it tries at first.
import { choicesOf } from "#wasm";
import { isTour, METHODS, TOUR_METHODS } from "../engine/methods";
import { CROSSOVERS, ENCODINGS, MUTATIONS, REPLACEMENTS, suitedTo } from "../engine/operators";
import type { Parameter, Settings } from "../engine/types";

export type Axis = Settings["experiment"]["sweep"]["axes"][number];

/** One with no values is a choice, whose names the core gives. */
export const PARAMETERS: Record<Parameter, { name: string; values?: number[]; percent?: true; whole?: true }> = {
  population: { name: "Population", values: [20, 40, 80], whole: true },
  generations: { name: "Generations", values: [25, 50, 100], whole: true },
  evaluations: { name: "Evaluations", values: [500, 2000, 8000], whole: true },
  mutation: { name: "Mutation, %", values: [0.005, 0.015, 0.05], percent: true },
  elite: { name: "Elite, %", values: [0, 0.03, 0.2], percent: true },
  crossover: { name: "Crossover, %", values: [0, 0.5, 1], percent: true },
  encoding: { name: "Encoding" },
  selection: { name: "Selection" },
  tournament_size: { name: "Tournament size", values: [2, 4, 8], whole: true },
  crossover_operator: { name: "Crossover operator" },
  mutation_operator: { name: "Mutation operator" },
  replacement: { name: "Replacement" },
  children: { name: "Children", values: [1, 5, 20], whole: true },
  without: { name: "Switch off" },
  temperature: { name: "Temperature", values: [0.1, 1, 10] },
  bits: { name: "Bits", values: [60, 120, 240], whole: true },
  cut: { name: "Cut" },
  founders: { name: "Founders" },
  distance: { name: "Distance" },
  equation: { name: "Move score" },
  heuristic: { name: "Heuristic" },
  weight: { name: "Heuristic weight", values: [1, 1.5, 3] },
  ties: { name: "Ties" },
  goal_test: { name: "Goal test" },
  beam_width: { name: "Beam width", values: [1, 4, 16], whole: true },
  size: { name: "Map size", values: [10, 20, 30], whole: true },
  density: { name: "Wall density, %", values: [0.1, 0.2, 0.3], percent: true },
};

export const sweepsTours = ({ experiment }: Settings): boolean => experiment.sweep.methods.some(isTour);

/** A sweep of tours is offered none of the options that only routes have. */
export function canVary(parameter: Parameter, all: Settings): boolean {
  const isHonoured = (methods: { honours: string[] }[]): boolean =>
    methods.some(({ honours }) => honours.includes(parameter));
  return (
    !sweepsTours(all) || parameter === "size" || parameter === "density" || isHonoured(Object.values(TOUR_METHODS))
  );
}

const NAMES: Record<string, string | { name: string }> = { ...ENCODINGS, ...CROSSOVERS, ...MUTATIONS, ...REPLACEMENTS };

function titleOf(choice: string): string {
  const known = NAMES[choice] ?? choice.charAt(0).toUpperCase() + choice.slice(1).replaceAll("-", " ");
  return typeof known === "string" ? known : known.name;
}

/** The choices that suit some method of the sweep, and any that are ticked already. A number has none. */
export function choicesToTry(parameter: Parameter, all: Settings, ticked: string[] = []): [string, string][] {
  const suited = all.experiment.sweep.methods.flatMap((method) => {
    const panes = [all.left, all.right];
    const pane =
      panes.find((each) => each.method === method) ??
      panes.find((each) => METHODS[each.method].family === METHODS[method].family);
    const { crossovers = [], mutations = [] } = suitedTo({ ...(pane ?? all.left), method }) ?? {};
    return parameter === "crossover_operator"
      ? crossovers
      : parameter === "mutation_operator"
        ? mutations
        : ([] as string[]);
  });
  const suits = (choice: string): boolean =>
    suited.length > 0 ? suited.includes(choice) : !(sweepsTours(all) && choice === "local-search");
  return [...new Set([...choicesOf(parameter).filter(suits), ...ticked])].map((choice) => [choice, titleOf(choice)]);
}

export const firstAxis = (parameter: Parameter, all: Settings): Axis => ({
  parameter,
  values: PARAMETERS[parameter].values ?? [],
  choices: choicesToTry(parameter, all).map(([choice]) => choice),
});
