use crate::Method;
use trilha_core::Preset;

choice! {
    /// One of the paper's experiments, or a sweep.
    ExperimentName {
        /// Success by population, generations and chromosome length.
        Table1 = "table1",
        /// The maps with 10, 18 and 34 obstacles.
        Obstacles = "obstacles",
        /// Cost and time by the size of the map.
        Table2 = "table2",
        /// The genetic algorithm against best-first search on one map.
        Figure14 = "figure14",
        /// The three distances to the goal.
        Distances = "distances",
        /// The three kinds of cut.
        Cuts = "cuts",
        /// Capture rates, by the pursuers' strategy.
        Chase = "chase",
        /// Methods and parameters of your own choosing.
        Sweep = "sweep",
        /// Each part of a genetic algorithm switched off in turn, and its baselines, on one budget of evaluations.
        Ablation = "ablation",
        /// The crossovers and replacements for tours, beside the baselines.
        Tours = "tours",
        /// Each part of the genetic algorithm for tours switched off in turn.
        TourAblation = "tour-ablation",
    }
}

choice! {
    /// What a sweep can vary.
    Parameter {
        Population = "population",
        Generations = "generations",
        /// The mutation rate, from 0 to 1.
        Mutation = "mutation",
        /// The elite's share, from 0 to 1.
        Elite = "elite",
        /// The crossover rate, from 0 to 1.
        Crossover = "crossover",
        /// The length of the paper's chromosome.
        Bits = "bits",
        /// The weight of A*'s heuristic.
        Weight = "weight",
        /// The side of a square generated map.
        Size = "size",
        /// A generated map's share of walls, from 0 to 1.
        Density = "density",
        /// The budget of evaluations.
        Evaluations = "evaluations",
        TournamentSize = "tournament_size" | "tournament-size",
        /// How many children compete with each parent.
        Children = "children",
        /// Annealing's, at the beginning.
        Temperature = "temperature",
        BeamWidth = "beam_width" | "beam-width",
        Encoding = "encoding",
        Selection = "selection",
        CrossoverOperator = "crossover_operator" | "crossover-operator",
        MutationOperator = "mutation_operator" | "mutation-operator",
        Replacement = "replacement",
        /// The part that is switched off, or `nothing`.
        Without = "without",
        Cut = "cut",
        Founders = "founders",
        Distance = "distance",
        Equation = "equation",
        Heuristic = "heuristic",
        Ties = "ties",
        GoalTest = "goal_test" | "goal-test",
    }
}

choice! {
    /// The maps that a sweep runs on.
    SweepMaps {
        /// The scenario's own.
        Current = "current",
        /// A fresh one for each seed, from the scenario's generator and at its map's size.
        Generated = "generated",
    }
}

options! {
    /// A parameter, and the values to try.
    Axis {
        parameter: Parameter = Parameter::Population,
        /// If it is a number.
        values: Vec<f64> = vec![20.0, 40.0, 80.0],
        /// If it is a choice: some of the names that [`Parameter::choices`] gives.
        choices: Vec<String> = Vec::new(),
    }
}

options! {
    /// Every method at every combination of values. Other options come from its own pane, or one of its family.
    Sweep {
        methods: Vec<Method> = vec![Method::Genetic(Preset::Paper), Method::Genetic(Preset::Modern)],
        /// Up to two parameters.
        axes: Vec<Axis> = vec![Axis::default()],
        /// The runs in each row.
        seeds: u32 = 10,
        maps: SweepMaps = SweepMaps::Current,
    }
}

options! {
    /// Which experiment to run. [`Plan::new`](crate::experiment::Plan::new) checks these, so a draft can be kept.
    ExperimentOptions {
        name: ExperimentName = ExperimentName::Table1,
        /// The runs in each row of a paper's experiment; by default 10 in Table 1 and 30 in the others.
        runs: Option<u32> = None,
        /// The seed of each row's first run. Later runs count on from it.
        seed: u64 = 1,
        /// The cost of the best tour of the scenario's stops, if it is known, as it is for TSPLIB's problems.
        optimum: Option<f64> = None,
        sweep: Sweep = Sweep::default(),
    }
}
