use std::sync::{Arc, OnceLock};

use super::curves::{self, MOST_RUNS_SAMPLED, Sample};
use super::design::{Case, Design, Maps, check_runs};
use super::table::overall_success;
use super::{ExperimentName, Row, Table, ablation, chases, paper, sweep, tours};
use crate::scenario::{END, Pane, Position, View};
use crate::{Method, Scenario, Settings};
use trilha_core::tactics::{Behaviour, chase};
use trilha_core::tour::{Legs, MAX_EXACT_STOPS, Ordering, TourMethod, scatter_stops};
use trilha_core::{
    Cell, Error, Evolution, Graph, GraphView, Grid, Outcome, Query, Result, Search, check_range, check_seed,
};

report! {
    /// What one run found.
    #[derive(serde::Deserialize)]
    pub struct Trial {
        /// Its number in the plan.
        pub index: usize,
        /// The row of the table that it counts in.
        pub row: usize,
        /// Its seed, which also fixes a generated map.
        pub seed: u64,
        pub found: bool,
        /// The cost of its route, if so.
        pub cost: Option<f64>,
        /// The cheapest route's cost under the moves that the method uses; `None` if there is no route.
        pub optimal: Option<f64>,
        /// The method's own time, without drawing the map or finding the optimum.
        pub milliseconds: f64,
        /// The evaluations spent, by a method that scores routes.
        #[serde(default)]
        pub evaluations: Option<u64>,
        /// Its progress, at up to a hundred moments.
        #[serde(default)]
        pub samples: Vec<Sample>,
    }
}

const SEEDS: u64 = 1 << 53;
/// Keeps a map's random numbers apart from those of the runs on it.
const MAP_SEED_OFFSET: u64 = 1_000_000_000;

/// The runs of an experiment, numbered so that each row gets one before any gets another.
pub struct Plan {
    design: Design,
    base: Scenario,
    /// The tour on the scenario's own map, which is the same for every run.
    own_tour: OnceLock<Result<TourProblem>>,
}

/// A tour's legs, and its optimum if it has few enough stops.
#[derive(Clone)]
struct TourProblem {
    legs: Arc<Legs>,
    optimal: Option<f64>,
}

impl TourProblem {
    fn new(graph: &Graph, settings: &Settings) -> Result<Self> {
        let legs = settings.tour_legs(graph)?;
        let solve = || Ordering::new(legs.clone(), TourMethod::Exact, &Default::default());
        let exact = (legs.stops() <= MAX_EXACT_STOPS).then(solve).transpose()?;
        Ok(Self { legs, optimal: exact.map(|it| it.stats().best) })
    }
}

impl Plan {
    /// Plans a scenario's experiment, or says why it cannot be run.
    pub fn new(scenario: &Scenario) -> Result<Self> {
        let options = &scenario.settings.experiment;
        check_seed(options.seed)?;
        check_range("the optimum", options.optimum.unwrap_or_default(), 0.0..=1e15)?;
        let mut design = match options.name {
            ExperimentName::Sweep => {
                return Ok(Self::on(sweep::design(scenario)?, scenario.clone()));
            }
            ExperimentName::Table1 => paper::table_1(),
            ExperimentName::Obstacles => paper::obstacles(),
            ExperimentName::Table2 => paper::table_2(),
            ExperimentName::Figure14 => paper::figure_14(),
            ExperimentName::Distances => paper::distances(),
            ExperimentName::Cuts => paper::cuts(),
            ExperimentName::Chase => chases::design(),
            ExperimentName::Ablation => ablation::design(),
            ExperimentName::Tours => tours::comparison(scenario),
            ExperimentName::TourAblation => tours::ablation(scenario),
        };
        design.runs = options.runs.unwrap_or(design.runs);
        check_runs(design.cases.len() as u128, design.runs)?;
        if matches!(design.cases[0].maps, Maps::Current) {
            return Ok(Self::on(design, scenario.clone()));
        }
        // The other experiments take nothing from the user's map or rules.
        let base = Scenario::new(Grid::new(1, 1)?, Settings::default().experiment(options.clone()))?;
        Ok(Self::on(design, base))
    }

    fn on(design: Design, base: Scenario) -> Self {
        Self { design, base, own_tour: OnceLock::new() }
    }

    /// The number of runs.
    #[expect(clippy::len_without_is_empty, reason = "a plan is never empty")]
    pub fn len(&self) -> usize {
        self.design.cases.len() * self.design.runs as usize
    }

    /// A run's row, case and seed.
    fn locate(&self, index: usize) -> Result<(usize, &Case, u64)> {
        if index >= self.len() {
            return Err(Error::invalid(format!("there is no run {index}; they are 0 to {}", self.len() - 1)));
        }
        let (row, round) = (index % self.design.cases.len(), index / self.design.cases.len());
        Ok((row, &self.design.cases[row], (self.base.settings.experiment.seed + round as u64) % SEEDS))
    }

    /// One run, played to its end in the right pane beside A* or the nearest neighbour. Figure 14 always has its own two methods. It fails on an
    /// index past the last, or if the run's map cannot be generated.
    pub fn scenario(&self, index: usize) -> Result<Scenario> {
        let (_, case, seed) = self.locate(index)?;
        let mut settings = self.base.settings.clone().route(case.route.clone()).chosen(Default::default());
        (settings.left, settings.right) = (Pane::default(), case.pane.clone());
        let is_tour = matches!(case.pane.method, Method::Tour(_));
        if is_tour {
            (settings.left.method, settings.right.tour.seed) = (Method::Tour(TourMethod::Nearest), seed);
        } else {
            (settings.right.genetic.seed, settings.tour) = (seed, Default::default());
        }
        if settings.experiment.name == ExperimentName::Figure14 {
            (settings.left.method, settings.right.method) = (paper::GREEDY, paper::PAPER);
        }
        let (map_seed, mut view) = ((seed + MAP_SEED_OFFSET) % SEEDS, View::Compare);
        let (grid, start, goal) = match case.maps {
            Maps::Arena(ref rules) => {
                let (grid, centre) = settings.generator.seed(map_seed).draw_arena(chases::SIDE)?;
                let pursuers = chases::pursuers(&grid);
                settings.tactics =
                    settings.tactics.behaviour(Behaviour::Chase).agents(pursuers).chase(rules.clone());
                view = View::Tactics;
                (grid, Cell::new(0, 0), centre)
            }
            Maps::Current => (self.base.grid.clone(), settings.start, settings.goal),
            Maps::Figure(rows) => {
                let grid = Grid::from_rows(rows)?;
                let last = grid.cell(grid.area() - 1);
                (grid, Cell::new(0, 0), last)
            }
            Maps::Generated { generator, width, height } => {
                // Watchers were placed on another map.
                (settings.generator, settings.watch) = (generator.seed(map_seed), Default::default());
                let is_own = settings.experiment.name == ExperimentName::Sweep;
                settings.generator.draw_on(self.base.grid.hex().filter(|_| is_own), width, height)?
            }
        };
        if is_tour && !matches!(case.maps, Maps::Current) {
            let count = Some(settings.tour.stops.len()).filter(|&count| count > 0).unwrap_or(tours::STOPS);
            settings.tour.stops = scatter_stops(&settings.prepare(grid.clone()), start, count, map_seed)?;
        }
        let ended = Position::default().left(END).right(END).tactic(END);
        Scenario::new(grid, settings.start(start).goal(goal).position(ended).view(view))
    }

    /// Does one run. `clock` tells the time in milliseconds; all else follows from the index. It fails where
    /// [`scenario`](Self::scenario) does, or the algorithm refuses the run.
    pub fn run(&self, index: usize, clock: impl Fn() -> f64) -> Result<Trial> {
        let (row, case, seed) = self.locate(index)?;
        let scenario = self.scenario(index)?;
        let (graph, Settings { start, goal, right, .. }) = (scenario.graph(), &scenario.settings);
        let trial = |began: f64, cost: Option<f64>, optimal, evaluations| {
            let (found, milliseconds) = (cost.is_some(), clock() - began);
            Trial { index, row, seed, found, cost, optimal, evaluations, milliseconds, samples: Vec::new() }
        };
        let sampled =
            |trial, samples| if index < MOST_RUNS_SAMPLED { Trial { samples, ..trial } } else { trial };
        if let Method::Tour(method) = right.method {
            let (find, is_own) =
                (|| TourProblem::new(&graph, &scenario.settings), matches!(case.maps, Maps::Current));
            let TourProblem { legs, optimal } =
                if is_own { self.own_tour.get_or_init(find).clone() } else { find() }?;
            let optimal = optimal.or(scenario.settings.experiment.optimum.filter(|_| is_own));
            let (began, mut ordering) = (clock(), Ordering::new(legs, method, &right.tour)?);
            ordering.seek(END);
            let trial = trial(began, Some(ordering.stats().best), optimal, Some(ordering.evaluations()));
            return Ok(sampled(trial, curves::of_tour(&ordering.history())));
        }
        if let Maps::Arena(_) = case.maps {
            let (began, game) = (clock(), chase(&graph, *goal, &scenario.settings.tactics)?);
            return Ok(trial(began, game.captured.then_some(f64::from(game.ticks)), None, None));
        }
        let view = match case.pane.runs_as() {
            Method::Genetic(preset) => preset.view(&graph),
            _ => GraphView::from(&graph),
        };
        let mut search = Search::new();
        // A route to the nearest cell has a cost too, and is no arrival.
        let cost_of = |outcome: Outcome| outcome.cost.filter(|_| outcome.found);
        let optimal =
            cost_of(search.solve(
                view,
                &Query::optimal(&graph, *start, *goal).route(case.route.clone().smooth(false)),
            )?);
        let (began, mut evaluations, mut samples) = (clock(), None, Vec::new());
        let cost = match case.pane.method {
            Method::Search(algorithm) => {
                cost_of(search.solve(&graph, &scenario.settings.query(algorithm, &right.search))?)
            }
            Method::Genetic(preset) if optimal.is_some() => {
                let mut evolution =
                    Evolution::new(&graph, *start, *goal, preset, &scenario.settings.genetic(right))?;
                evolution.finish(&graph)?;
                samples = curves::of_route(evolution.history(), preset.breeds());
                evaluations = evolution.history().last().map(|stats| stats.evaluations);
                evolution.history().last().and_then(|stats| stats.cost)
            }
            _ => None,
        };
        Ok(sampled(trial(began, cost, optimal, evaluations), samples))
    }

    /// Sums up any of this plan's trials, in any order. One given twice counts once.
    pub fn table(&self, trials: &[Trial]) -> Table {
        let Design { title, axis, notes, cases, .. } = &self.design;
        // The order of a sum changes its last digits.
        let mut ordered: Vec<&Trial> = trials.iter().filter(|trial| trial.index < self.len()).collect();
        ordered.sort_unstable_by_key(|trial| trial.index);
        ordered.dedup_by_key(|trial| trial.index);
        let mut by_row = vec![Vec::new(); cases.len()];
        ordered.into_iter().for_each(|trial| by_row[trial.index % cases.len()].push(trial));
        let rows: Vec<Row> = cases.iter().zip(&by_row).map(|(case, trials)| Row::new(case, trials)).collect();
        let notes = overall_success(&rows).into_iter().chain(notes.iter().cloned()).collect();
        let measure =
            if self.base.settings.experiment.name == ExperimentName::Chase { "Ticks" } else { "Cost" };
        Table { title: (*title).into(), measure: measure.into(), axis: axis.clone(), notes, rows }
    }
}
